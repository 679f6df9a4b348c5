#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>
#include <set>

namespace diorama {

// A rule names things both in its keys and inside its expressions. These functions treat the two alike, so that
// renaming, copying and checking cannot miss a name.

/// One use of a name in a rule.
struct RuleName {
    /// A `Field` holds a number or a boolean, and a `Link` is a field that refers to objects.
    enum class Kind { Variable, Field, Link, Type, Object, Layer };

    Kind kind = Kind::Variable;
    std::string text{};
    /// The index of the action that has the name, or nothing if the name is in the rule's event or condition.
    std::optional<std::size_t> action{};
    /// The YAML key whose value has the name.
    std::string_view key{};
    /// False if the event or the action ignores that key.
    bool isUsed = true;
    /// For a field or a link: the entity that has it. With no member set, that is the rule's owner.
    RuleTarget holder{};
};

/// Returns the new text for a name, or nothing to keep the name.
using NameChange = std::function<std::optional<std::string>(const RuleName&)>;

/// Returns every name in the rule. An expression that cannot be parsed has no names.
std::vector<RuleName> namesIn(const Rule& rule);
/// Returns the names of one kind in all the project's rules.
std::set<std::string> namesInRulesOf(const Project& project, RuleName::Kind kind);

/// Returns the rules with their names changed. All names change at the same time, so two can be swapped. The rest
/// of each expression stays as the user typed it.
Rules withChangedNames(const Rules& rules, const NameChange& change);
Rule withChangedNames(Rule rule, const NameChange& change);
Expression withChangedNames(const Expression& expression, const NameChange& change);

/// Replaces each list of rules that is not empty with `change(owner, rules)`. The records around a list that
/// stays equal stay shared with other copies of the project.
void changeRuleLists(Project& project, const std::function<Rules(const Place&, const Rules&)>& change);

/// Returns the level that a rule's owner belongs to. The id is empty for the owners that all levels share: the
/// project, a type and a tile.
LevelId levelOfOwner(const Place& owner);
/// Returns whether the rules that stand on `owner` can run in a level.
bool runsIn(const Project& project, const Place& owner, const Level& level);

/// Returns the text that messages use for a rule's owner, such as `entity type "lock"`.
std::string describeRuleOwner(const Place& owner);
/// Returns the text that messages use for an item of a list, such as "rule 2 (Touched)". `index` counts from 0.
std::string describeItem(const Rule& rule, std::size_t index);
std::string describeItem(const RuleAction& action, std::size_t index);
std::string describeItem(const HudItem& item, std::size_t index);

} // namespace diorama
