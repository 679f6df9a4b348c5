#pragma once

#include "model/sim/rules/rule_runner.h"

// These functions run the rules that the designer wrote, together with damage and projectiles. Each returns the
// level that a rule has asked to go to.
namespace diorama {

/// Why a level's start rules run.
enum class LevelVisit { RunStarts, First, Return };

/// Runs the rules for entering a level. `spawnedBefore` is the number of spawned entities that have already had
/// their start rules, because they are left over from an earlier visit.
std::optional<LevelExit> runEntryRules(State& state, LevelVisit visit, std::uint32_t spawnedBefore);

/// Runs the rules for everything that has happened in this tick. `spawnedBefore` is `State::spawnedEntities` at
/// the start of the tick.
std::optional<LevelExit> runTickRules(State& state, Input input, const Moves& moves, std::uint32_t spawnedBefore);

/// Runs the start rules of placed entities that the user has added during play.
void runStartRules(State& state, const std::vector<EntityId>& entities);

} // namespace diorama
