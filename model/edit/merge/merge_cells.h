#pragma once

#include "model/edit/merge/versions.h"

namespace diorama {

/// Those that show another tile, whatever place its tileset has in each layer's list.
std::vector<Vec2i> changedCells(const TileLayer& before, const TileLayer& after);

/// Brings their cells and tilesets into `merged`, which starts as ours.
void mergeCells(const TileLayer& base, TileLayer& merged, const TileLayer& theirs, const ConflictSite& site,
                Conflicts& conflicts);

/// Marks count terrains by their place in the set, so this numbers them for another list.
TerrainSet withTerrains(TerrainSet set, const SharedList<Terrain>& terrains);

} // namespace diorama
