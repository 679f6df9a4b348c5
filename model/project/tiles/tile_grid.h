#pragma once

#include "model/core/box.h"
#include "model/core/shared.h"

#include <array>
#include <cstdint>
#include <vector>

namespace diorama {

/// How a tile is flipped. As in Tiled's TMX format, the diagonal flip is applied first.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    bool operator==(const Flips&) const = default;
};

/// One cell of a tile layer. It is either empty, or holds a tile from one of the layer's tilesets.
class Cell {
public:
    constexpr Cell() = default;

    /// `slot` is the index of the tileset in the layer's list of tilesets.
    constexpr Cell(std::size_t slot, int tile, Flips flips = {})
        : bits_(static_cast<std::uint32_t>(tile + 1) | static_cast<std::uint32_t>(slot) << slotShift |
                (flips.horizontal ? horizontalBit : 0) | (flips.vertical ? verticalBit : 0) |
                (flips.diagonal ? diagonalBit : 0)) {}

    constexpr bool empty() const { return bits_ == 0; }
    constexpr std::size_t slot() const { return (bits_ >> slotShift) & 0xffU; }
    constexpr int tile() const { return static_cast<int>(bits_ & ((1U << slotShift) - 1)) - 1; }
    constexpr std::uint32_t bits() const { return bits_; }

    constexpr Flips flips() const {
        return {(bits_ & horizontalBit) != 0, (bits_ & verticalBit) != 0, (bits_ & diagonalBit) != 0};
    }

    bool operator==(const Cell&) const = default;

private:
    static constexpr std::uint32_t slotShift = 21;
    static constexpr std::uint32_t horizontalBit = 1U << 31U;
    static constexpr std::uint32_t verticalBit = 1U << 30U;
    static constexpr std::uint32_t diagonalBit = 1U << 29U;

    std::uint32_t bits_ = 0;
};

/// A layer's cells, stored in square chunks that copies of the grid share. The grid has no fixed size, and cells
/// that were never set are empty.
class TileGrid {
public:
    static constexpr int chunkSide = 32;
    using Chunk = std::array<Cell, std::size_t{chunkSide} * chunkSide>;

    static constexpr std::size_t indexInChunk(Vec2i cell) {
        return static_cast<std::size_t>(cell.y % chunkSide) * chunkSide +
               static_cast<std::size_t>(cell.x % chunkSide);
    }

    Cell at(Vec2i cell) const {
        return cell.x < 0 || cell.y < 0 ? Cell()
                                        : (*chunk({cell.x / chunkSide, cell.y / chunkSide}))[indexInChunk(cell)];
    }

    /// Returns one chunk. `position` is measured in chunks, not in cells.
    const Shared<Chunk>& chunk(Vec2i position) const {
        static const Shared<Chunk> none;
        const auto row = static_cast<std::size_t>(position.y);
        const auto column = static_cast<std::size_t>(position.x);
        return row < rows_.size() && column < rows_[row]->size() ? (*rows_[row])[column] : none;
    }

    /// Replaces one chunk. If it holds these cells already, it stays shared with other grids.
    void setChunk(Vec2i position, const Chunk& cells);

    /// Sets one cell. Its coordinates must not be negative.
    void set(Vec2i cell, Cell value) { fill({cell, cell + Vec2i{1, 1}}, value); }
    void fill(const CellRange& cells, Cell value);
    /// Sets a row of cells, from `start` to the right. If the grid is filled from the top down, a chunk that
    /// equals its left or upper neighbour shares that neighbour's memory.
    void setRow(Vec2i start, std::span<const Cell> cells);
    void readRow(Vec2i start, std::span<Cell> cells) const;

    /// Returns a size in cells, outside which every cell is empty.
    Vec2i extent() const;
    std::size_t filledCount() const;

    /// Calls `visit(Vec2i, Cell)` for each cell that is not empty.
    template <class Visitor>
    void forEachFilled(Visitor&& visit) const {
        const Vec2i end = extent();
        for (int top = 0; top < end.y; top += chunkSide)
            for (int left = 0; left < end.x; left += chunkSide) {
                const Shared<Chunk>& cells = chunk({left / chunkSide, top / chunkSide});
                for (int index = 0; !cells.isBlank() && index < chunkSide * chunkSide; ++index)
                    if (const Cell cell = (*cells)[static_cast<std::size_t>(index)]; !cell.empty())
                        visit(Vec2i{left + index % chunkSide, top + index / chunkSide}, cell);
            }
    }

    /// Splits each row of `range` into runs, which are groups of adjacent equal cells. Calls `visit(CellRange,
    /// Cell)` for each run, including runs of empty cells.
    template <class Visitor>
    void forEachRun(const CellRange& range, Visitor&& visit) const {
        for (int y = range.min.y; y < range.max.y; ++y)
            for (int x = range.min.x; x < range.max.x;) {
                const Vec2i start{x, y};
                const Cell cell = at(start);
                while (x < range.max.x && at({x, y}) == cell)
                    ++x;
                visit(CellRange{start, {x, y + 1}}, cell);
            }
    }

    /// Returns the cell range of each chunk that does not share its memory with the same chunk of `other`.
    std::vector<CellRange> chunksNotSharedWith(const TileGrid& other) const;
    bool operator==(const TileGrid& other) const;

private:
    using ChunkRow = std::vector<Shared<Chunk>>;

    Shared<Chunk>& editChunk(Vec2i position);
    void shareWithNeighbour(Vec2i position);
    void fillWithinChunk(Vec2i position, const CellRange& cells, Cell value);

    // The chunks are stored in shared rows, so that an edit copies one row of pointers rather than all of them.
    std::vector<Shared<ChunkRow>> rows_;
};

} // namespace diorama
