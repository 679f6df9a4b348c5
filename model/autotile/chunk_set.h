#pragma once

#include "model/project/tiles/tile_grid.h"

#include <algorithm>
#include <utility>

namespace diorama {

/// Returns the cells of a grid that is `factor` times coarser, which overlap the range.
inline CellRange coarserCells(const CellRange& cells, int factor) {
    return cells.empty() ? CellRange{} : cellsUnder(boxOf(cells, {1, 1}), {factor, factor});
}

/// Returns the positions of the chunks that overlap a range of cells.
inline CellRange chunksOver(const CellRange& cells) {
    return coarserCells(cells, TileGrid::chunkSide);
}

inline CellRange cellsOfChunk(Vec2i chunk) {
    const Vec2i corner{chunk.x * TileGrid::chunkSide, chunk.y * TileGrid::chunkSide};
    return {corner, corner + Vec2i{TileGrid::chunkSide, TileGrid::chunkSide}};
}

/// Collects the chunks that an edit touches.
class ChunkSet {
public:
    void add(const CellRange& cells) {
        chunksOver(cells).forEach([&](Vec2i chunk) { chunks_.push_back(chunk); });
    }

    /// Returns each chunk once, row by row.
    std::vector<Vec2i> take() {
        std::ranges::sort(chunks_, {}, [](Vec2i chunk) { return std::pair(chunk.y, chunk.x); });
        chunks_.erase(std::unique(chunks_.begin(), chunks_.end()), chunks_.end());
        return std::move(chunks_);
    }

private:
    std::vector<Vec2i> chunks_;
};

} // namespace diorama
