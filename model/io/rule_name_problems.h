#pragma once

#include "model/io/field_names.h"
#include "model/io/problem_list.h"

namespace diorama {

/// Checks that the names in one list of rules exist.
class RuleNameChecker {
public:
    /// Says what a rule lacks in a level, or nothing if the rule works there.
    using LevelFault = std::function<std::optional<std::string>(const Level&)>;

    RuleNameChecker(ProblemList& list, const Project& project, const FieldIndex& fields, Place owner);

    void check(const ProblemSubject& subject, const Rule& rule, const RuleName& name);

    /// Checks something that depends on the level. The rules of the project, a type or a tile run in several
    /// levels. For them it is an error only if no level has what the rule needs, and otherwise a warning.
    void checkInLevels(const ProblemSubject& subject, std::string_view key, const LevelFault& faultIn);

    /// Returns the object that a target certainly means, or null if there is no single such object.
    const Object* objectOf(const RuleTarget& target) const;
    /// Returns the entity type or agent type that a target certainly has. The text is empty if that is not known.
    std::string typeOf(const Rule& rule, const RuleTarget& target) const;

private:
    void checkType(const ProblemSubject& subject, const RuleName& name);
    void checkField(const ProblemSubject& subject, const Rule& rule, const RuleName& name);

    ProblemList& list_;
    const Project& project_;
    const FieldIndex& fields_;
    Place owner_;
    /// The owner's level, or null if all levels share the owner.
    const Level* level_;
    std::optional<std::vector<const Level*>> levelsThatRunIt_;
};

/// Returns whether a target is the rule's owner.
inline bool meansOwner(const RuleTarget& target) {
    return target.count() == 0 || (target.count() == 1 && target.who == Who::Self);
}

/// Returns the cause of a problem about an object that a level lacks, or nothing if the level has the object.
std::optional<std::string> missingObjectCause(const Level& level, const std::string& id);

} // namespace diorama
