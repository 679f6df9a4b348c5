#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>

namespace diorama {

/// Identifies one rule of a project.
struct RuleAddress {
    /// What the rule stands on: the project, a level, an entity type, an agent type, a tile or one object.
    Place owner{};
    /// The rule's index in its owner's list.
    std::size_t index = 0;

    bool operator==(const RuleAddress&) const = default;
};

/// Calls `visit(owner, rules)` for each list of rules in the project that is not empty.
void forEachRuleList(const Project& project, const std::function<void(const Place&, const Rules&)>& visit);

/// Returns the address of a rule from its number, which counts from 0 in the order of `forEachRuleList`. Returns
/// nothing if the project has fewer rules.
std::optional<RuleAddress> ruleAddressOf(const Project& project, std::uint32_t number);

/// Returns the rules that stand on a place, or null if the place does not exist or cannot have rules. A place
/// with several objects gives those of the first.
const Rules* rulesAt(const Project& project, const Place& owner);

/// Returns the enabled rules that can run in a level: those of the project, the level and its objects, those of
/// its tilesets' tiles, and those of the types that any of these place, spawn or shoot. The pointers are valid
/// until the project changes.
std::vector<const Rule*> rulesUsedIn(const Project& project, const Level& level);

/// Returns the entity types and agent types that can appear in a level, because the level places them, or because
/// one of its waves or rules spawns them.
std::vector<TypeId> typesUsedIn(const Project& project, const Level& level);

} // namespace diorama
