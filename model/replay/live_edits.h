#pragma once

#include "model/project/project.h"

namespace diorama {

/// Returns the live edit (an edit made during play) that turns `before` into `after`. It leaves out what cannot
/// affect the game being played: the project's name, seed, game settings, stamps, prefabs and merge conflicts.
/// It also leaves out the tiles that auto-layers drew.
LiveEdit editBetween(const Project& before, const Project& after);

/// Returns the project with the edit applied and its auto-layers redrawn. A patch for a layer that does not exist
/// is skipped.
Project withEdit(const Project& project, const LiveEdit& edit);

/// Removes the prefabs and the links to them, which no run needs. The copies' tiles and objects stay.
void removePrefabLinks(Project& project);

} // namespace diorama
