#pragma once

#include "model/project/level.h"

namespace diorama {

/// The cell that shows a tile on this layer, listing its tileset there if need be. Empty if the list is full.
std::optional<Cell> cellFor(TileLayer& layer, const TilesetId& tileset, int tile, Flips flips = {});

/// The cells of a straight stroke, both ends included, with no gaps.
std::vector<Vec2i> cellsOnLine(Vec2i from, Vec2i to);

/// The cells that equal the one at `start` and join it by their sides, as runs one row high.
std::vector<CellRange> floodRegion(const TileGrid& grid, const CellRange& bounds, Vec2i start);

/// Takes a tileset off the layer, with its cells.
void removeTilesetFrom(TileLayer& layer, const TilesetId& tileset);

/// The ellipse that fills a range, as runs.
std::vector<CellRange> cellsInEllipse(const CellRange& range);

/// Every cell that shows the tile at `like`, however it is flipped, as runs.
std::vector<CellRange> sameTileRegion(const TileGrid& grid, const CellRange& bounds, Vec2i like);

} // namespace diorama
