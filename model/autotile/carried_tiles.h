#pragma once

#include "model/project/project.h"

// Stored changes and merges leave out drawn tiles (see `withoutDrawnTiles`). These functions put them back.
namespace diorama {

/// Gives each auto-layer of `target` the drawn tiles of the auto-layer in `source` that has the same level and id.
void copyDrawnTiles(const Project& source, Project& target);

/// Returns `after` with the tiles that it would show if `before` had been edited into it.
Project withTilesCarriedFrom(const Project& before, Project after);

} // namespace diorama
