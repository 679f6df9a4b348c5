#pragma once

#include "model/edit/prefabs/copy_updates.h"
#include "model/project/place.h"

namespace diorama {

/// Gives a prefab's original a new outline, and the prefab and all its copies with it. Nothing moves. The tiles
/// that the outline gains on the prefab's layers join the prefab, and so do the objects there, except players.
/// What the outline loses stays in the original's level, and is removed from the copies.
///
/// `cells` must lie in the level. Returns false, and changes nothing, if nothing of the prefab would be left.
bool resizePrefab(Project& project, const PrefabCopyPlace& original, const CellRange& cells);

/// Does what `updateCopies` does, and also gives the copies the size of `to`. Their top-left corners stay.
void updateAndResizeCopies(Project& project, const Prefab& from, const Prefab& to, const CopyFilter& isWanted);

} // namespace diorama
