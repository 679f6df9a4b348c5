#pragma once

#include "model/project/resolve.h"

namespace diorama {

/// Where the cells of an auto-layer's rules lie in the level.
struct RuleCellGrid {
    /// `layer` must be a tile layer.
    RuleCellGrid(const Level& level, const Layer& layer) : offset(resolved(level, layer).offset) {
        const int span = layer.as<TileLayer>()->tiling.span;
        cellSize = {level.tileSize.x * span, level.tileSize.y * span};
        cells = cellsUnder(level.bounds(), cellSize);
    }

    Vec2i cellAt(Vec2 point) const { return diorama::cellAt(point - offset, cellSize); }
    Box moved(const Box& inLayer) const { return {inLayer.min + offset, inLayer.max + offset}; }
    Box boxOf(const CellRange& range) const { return moved(diorama::boxOf(range, cellSize)); }
    CellRange cellsIn(const Box& box) const {
        return cellsUnder({box.min - offset, box.max - offset}, cellSize).clippedTo(cells);
    }

    Vec2 offset;
    Vec2i cellSize;
    CellRange cells;
};

} // namespace diorama
