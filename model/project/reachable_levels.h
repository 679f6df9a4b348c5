#pragma once

#include "model/project/project.h"

// The solver and the key hints both use these functions, so that they always agree about a game's buttons.
namespace diorama {

/// A level that a player enters by walking off another level's edge.
struct Neighbour {
    const Level* level = nullptr;
    /// The neighbour's box, in the coordinates of the level that the player leaves.
    Box bounds{};
};

/// Returns the box of another level in the coordinates of `level`. Returns nothing unless both levels have a
/// position in the same world.
std::optional<Box> boundsSeenFrom(const Level& level, const Level& other);

/// Returns the levels that touch this one in the world view. The list is empty unless the level has room edges.
/// The pointers are valid until the project changes.
std::vector<Neighbour> neighboursOf(const Project& project, const Level& level);

/// Returns the levels that this level's doors, room edges and rules lead to.
std::vector<LevelId> exitsOf(const Project& project, const Level& level);

/// Returns the level `start`, and then every level that can be entered from there. The list is empty if the
/// project has no such level. The pointers are valid until the project changes.
std::vector<const Level*> levelsReachableFrom(const Project& project, const LevelId& start);

/// Returns the buttons that can have an effect in a level, or in any level that can be entered from there.
Input buttonsUsedFrom(const Project& project, const LevelId& start);

} // namespace diorama
