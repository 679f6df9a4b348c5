#pragma once

#include "model/project/tiles/tile_grid.h"

#include <span>
#include <unordered_map>

namespace diorama {

/// A tile that an auto-layer's rule drew. It belongs to the cell that the rule matched, wherever it is shown.
struct DrawnTile {
    /// The tile and its flips. Its slot is 0.
    Cell tile;
    /// The id of the `AutoRule`.
    int rule = 0;
    /// How many pixels the tile lies from where a tile of its cell would be.
    Vec2i offset{};

    bool operator==(const DrawnTile&) const = default;
};

/// The tiles of one cell, from back to front.
using DrawnStack = std::span<const DrawnTile>;

/// The stacks of a square of cells that has the size of a `TileGrid`'s chunk. Equal stacks are stored once.
class DrawnChunk {
public:
    static constexpr std::size_t cellCount = std::tuple_size_v<TileGrid::Chunk>;

    /// `index` is a result of `TileGrid::indexInChunk`.
    DrawnStack at(std::size_t index) const { return stack(stackOfCell_[index]); }
    /// Returns the tiles of all the different stacks.
    std::span<const DrawnTile> distinctTiles() const { return tiles_; }

    bool operator==(const DrawnChunk&) const = default;

private:
    friend class DrawnChunkBuilder;

    DrawnStack stack(std::size_t number) const {
        return DrawnStack(tiles_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
    }

    /// Stack 0 is the empty one. The others are numbered in the order of their first cells, so that chunks with
    /// the same tiles are equal.
    std::array<std::uint16_t, cellCount> stackOfCell_{};
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<DrawnTile> tiles_;
};

class DrawnChunkBuilder {
public:
    /// Sets the stack of one cell. Call it in rising order of `index`, and at most once for each cell.
    void set(std::size_t index, DrawnStack stack);
    /// Returns the chunk, and leaves the builder empty.
    Shared<DrawnChunk> take();

private:
    DrawnChunk chunk_;
    std::unordered_multimap<std::uint64_t, std::uint16_t> stacksByHash_;
};

/// What the rules of an auto-layer drew, cell by cell. It is stored, and not just computed, for two reasons: a
/// game can show it without the rules, and imported tiles stay as they were until an edit touches them.
/// Edits leave it alone, and `updateAutoLayers` brings it up to date.
class DrawnTiles {
public:
    /// Returns tiles of rules that have run and drawn nothing.
    static DrawnTiles none();
    /// Returns false for a default value, which says that the rules have yet to run.
    bool isKnown() const { return isKnown_; }

    DrawnStack at(Vec2i cell) const;
    /// `position` is measured in chunks.
    const Shared<DrawnChunk>& chunk(Vec2i position) const;
    void setChunk(Vec2i position, const Shared<DrawnChunk>& stacks);
    /// Returns a size in chunks, outside which every cell is empty.
    Vec2i chunkCount() const;
    /// Returns the position of each chunk that does not share its memory with the same chunk of `other`.
    std::vector<Vec2i> chunksNotSharedWith(const DrawnTiles& other) const;

    bool operator==(const DrawnTiles& other) const;

private:
    std::vector<Shared<std::vector<Shared<DrawnChunk>>>> rows_;
    bool isKnown_ = false;
};

/// Makes `DrawnTiles` from cells that arrive row by row, from the top left.
class DrawnTilesBuilder {
public:
    void set(Vec2i cell, DrawnStack stack);
    DrawnTiles take();

private:
    void finishRowOfChunks();

    DrawnTiles tiles_ = DrawnTiles::none();
    std::vector<DrawnChunkBuilder> chunks_;
    int chunkRow_ = 0;
};

} // namespace diorama
