#pragma once

#include "model/project/project.h"

namespace diorama {

/// Adds a door that leads back from the level that `door` leads to, and makes each of the two arrive at the other.
/// That level must exist. The new door stands on the free cell that is nearest to where the player arrived before.
/// Returns its id.
ObjectId addDoorBack(Project& project, const LevelId& level, const ObjectId& door);

/// Returns the door that `door` arrives at, if that one leads back to `level`. Returns null otherwise.
const Object* findDoorBack(const Project& project, const LevelId& level, const Door& door);

} // namespace diorama
