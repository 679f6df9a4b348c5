#pragma once

#include "model/project/project.h"

// The solver and the key hints both use these functions, so that they always agree about a game's buttons.
namespace diorama {

/// Returns the level `start`, and then every level that doors lead to from there. The list is empty if the project
/// has no such level. The pointers are valid until the project changes.
std::vector<const Level*> levelsReachableFrom(const Project& project, const LevelId& start);

/// Returns the buttons that can have an effect in a level, or in any level that its doors lead to.
Input buttonsUsedFrom(const Project& project, const LevelId& start);

} // namespace diorama
