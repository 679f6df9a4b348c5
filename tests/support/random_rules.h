#pragma once

#include "model/project/project.h"

#include <random>

// These functions generate games with rules. Call `pickRuledProject` only inside a property test.
namespace diorama::test {

enum class RuleVariety {
    /// Only variables, fields, signals, waits, removals, switched solids, changed tiles and teleports. Every
    /// number
    /// stays in a small range, so the game has few states.
    Finite,
    /// Every event and every action, with agents, projectiles, platforms, health and chance.
    Everything
};

/// Returns a game of two small rooms, `a` and `b`, with random rules on every kind of owner. All its names exist.
Project pickRuledProject(RuleVariety variety);

/// Returns inputs that mostly move and jump, so that they get somewhere. Each choice is held for a few ticks.
Inputs wanderingInputs(std::mt19937& random, std::size_t ticks);

} // namespace diorama::test
