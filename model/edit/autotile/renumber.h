#pragma once

#include "model/project/project.h"

#include <functional>

// A pattern names values and groups by their numbers. Which tileset those belong to depends on the sources of the
// auto-layers that use the pattern's rule set.
namespace diorama {

/// Returns the tilesets in which the set's patterns with this `AutoPattern::sourceIndex` look, in all levels.
std::vector<TilesetId> tilesetsReadBy(const Project& project, const AutoRuleSetId& set, int sourceIndex);

/// Changes the numbers of values or of groups in the patterns that read only this tileset. `whole` is explained
/// below.
void renumberInPatterns(Project& project, const Project& whole, const TilesetId& tileset, CellTest::Kind kind,
                        const std::function<int(int)>& newNumber);

/// Makes auto-layers follow a tileset whose tiles get the numbers `newNumber(old)`: its groups, the patterns that
/// read only this tileset, the variants and the drawn tiles. `whole` is the project that says which rules use the
/// tileset. It differs from `project` if that is part of a stored change.
void renumberTilesInAutoLayers(Project& project, const Project& whole, const TilesetId& tileset,
                               const std::function<int(int)>& newNumber);

/// Gives each of a tileset's groups the number `newNumber(old)`, also in the patterns that read only this tileset.
void renumberTileGroups(Project& project, const TilesetId& tileset, const std::function<int(int)>& newNumber);

} // namespace diorama
