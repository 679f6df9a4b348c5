#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/completing_field.h"
#include "model/rig/rule_rigs.h"

#include <set>

namespace diorama {

/// Knows which names the rules of the selection can use. It reads the workspace on each call.
class RuleScope {
public:
    /// What is wrong with an expression.
    struct Error {
        QString message;
        /// If the expression uses a variable that does not exist, this is its name.
        VariableId missingVariable{};
    };

    explicit RuleScope(const Workspace& workspace) : workspace_(&workspace) {}

    /// Returns whether the rules stand on the project or a level, and so have no owner to act on.
    bool isOwnerless() const;
    bool isTile() const;

    /// Returns the entity types, and then the agent types.
    std::vector<TypeId> types() const;
    /// Returns the first objects of the current level. A longer list would not be useful.
    std::vector<ObjectId> objects() const;
    /// Returns the owner's own numbers and booleans.
    std::set<PropertyId> ownFields() const;
    /// Returns the numbers and booleans of all entity types, and of the objects in the current level.
    std::set<PropertyId> allFields() const;
    /// Returns the owner's fields that refer to objects.
    std::set<PropertyId> links() const;
    /// Returns the signals that any rule of the project sends or waits for.
    std::set<SignalId> signalNames() const;

    /// Returns the clips, events or points of the rigs that a rule's target can be drawn as.
    std::vector<std::string> namesInRigs(RigName kind, const Rule& rule, const RuleTarget& target = {}) const;

    std::optional<Error> findError(const Expression& expression) const;
    /// Returns what keeps a rule from working, or an empty text.
    QString findError(const Rule& rule) const;
    /// Returns the completions for the part of an expression that is before the cursor.
    Completions complete(const QString& typed) const;

private:
    Properties ownProperties() const;
    bool exists(const ExpressionName& name) const;
    QString findError(const RuleAction& action) const;
    QString findErrorInRigNames(const Rule& rule) const;
    void addFieldCompletions(const QString& owner, std::vector<Completions::Entry>& entries) const;

    const Workspace* workspace_;
};

} // namespace diorama
