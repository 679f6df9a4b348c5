#pragma once

#include "model/edit/prefabs/copy_links.h"

// The commands for prefabs and their copies. A `PrefabCopyPlace` must name a copy that exists.
namespace diorama {

/// Saves the tiles of a region and the given objects as a new prefab, whose size is that of the region's bounds.
/// They become its original. Copies that lie completely in the region are unlinked and become part of it, and
/// other copies are left out.
PrefabCopyPlace savePrefab(Project& project, const LevelId& level, const PrefabId& id, const Region& region,
                           std::vector<ObjectId> objects);

/// Deletes a prefab. Its copies stay in their levels as ordinary tiles and objects.
void removePrefab(Project& project, const PrefabId& id);

/// Erases the tiles of a tileset from all prefabs, and from what their copies cover.
void removeTilesetFromPrefabs(Project& project, const TilesetId& tileset);

/// Returns a copy that is not placed yet, for `placeCopy`. Use `transformOrientation` to flip or rotate it.
PrefabCopy unplacedCopyOf(const Prefab& prefab);
/// Returns a copy that is not placed yet, with the cell, flips and rotation of `model`. It is an original if
/// `model` is one.
PrefabCopy unplacedCopyLike(const Prefab& prefab, PrefabCopy model);
/// Places a copy on top of everything else, with its top-left corner in `copy.cell`. It gets `overrides`, which
/// come from `overridesAsPrefabs`.
PrefabCopyPlace placeCopy(Project& project, const LevelId& level, PrefabCopy copy,
                          const SharedList<Prefab>& overrides = {});
/// Returns a copy's overrides in a form that suits any place: its prefab, followed by the prefab as that copy has
/// it. The list is empty if the copy has none, or is partly outside its level.
SharedList<Prefab> overridesAsPrefabs(const Project& project, const PrefabCopyPlace& place);
/// Returns whether a tile of the copy's prefab lies over one of the level's.
bool hidesTiles(const Project& project, const PrefabCopyPlace& place);

/// Moves, flips or rotates a copy with its overrides. The tiles that it covered come back. `map.source` must be
/// the copy's cells.
void moveCopy(Project& project, const PrefabCopyPlace& place, const RoomMap& map);
/// Places another copy that has the same overrides. The duplicate of an original is an ordinary copy.
PrefabCopyPlace duplicateCopy(Project& project, const PrefabCopyPlace& place, Vec2i cell);
/// Deletes a copy's objects and tiles. The tiles that it covered come back.
void deleteCopy(Project& project, const PrefabCopyPlace& place);
void unlinkCopy(Project& project, const PrefabCopyPlace& place);

/// Removes all overrides of a copy.
void revertCopy(Project& project, const PrefabCopyPlace& place);
/// Makes the prefab match a copy, and updates the other copies. Returns false, and changes nothing, if part of the
/// copy is outside its level or nothing is left of it.
bool applyToPrefab(Project& project, const PrefabCopyPlace& place);

/// Returns a locked layer that holds part of a copy, or null if there is none.
const Layer* lockedLayerOf(const Level& level, const PrefabCopy& copy);
/// Returns the corner nearest to `cell` at which something of this size lies in the level.
Vec2i cornerInside(const Level& level, Vec2i cell, Vec2i size);

} // namespace diorama
