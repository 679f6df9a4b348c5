#pragma once

#include "model/project/tiles/tileset.h"

namespace diorama {

/// Returns the pixels of each tile in a block, row by row. `tile` is the block's top-left tile. The list is empty
/// if the block reaches beyond the tileset's image.
inline std::vector<CellRange> blockRegions(const Tileset& tileset, Vec2i imageSize, int tile, Vec2i block) {
    const int columns = atlasGrid(tileset, imageSize).x;
    if (columns == 0 || tile % columns + block.x > columns)
        return {};
    std::vector<CellRange> regions;
    CellRange{{}, block}.forEach(
        [&](Vec2i cell) { regions.push_back(atlasRegion(tileset, imageSize, tile + cell.y * columns + cell.x)); });
    return regions.empty() || regions.back().empty() ? std::vector<CellRange>() : regions;
}

} // namespace diorama
