#include "model/project/autotile/drawn_tiles.h"

#include <algorithm>

namespace diorama {

void DrawnChunkBuilder::set(std::size_t index, DrawnStack stack) {
    if (stack.empty())
        return;
    if (index > 0 && std::ranges::equal(chunk_.at(index - 1), stack)) {
        chunk_.stackOfCell_[index] = chunk_.stackOfCell_[index - 1];
        return;
    }
    std::uint64_t hash = 0;
    for (const DrawnTile& drawn : stack)
        for (const int part : {static_cast<int>(drawn.tile.bits()), drawn.rule, drawn.offset.x, drawn.offset.y})
            hash = hash * 0x100000001b3U + static_cast<std::uint32_t>(part);
    for (auto [known, end] = stacksByHash_.equal_range(hash); known != end; ++known)
        if (std::ranges::equal(chunk_.stack(known->second), stack)) {
            chunk_.stackOfCell_[index] = known->second;
            return;
        }
    const auto number = static_cast<std::uint16_t>(chunk_.starts_.size() - 1);
    chunk_.tiles_.insert(chunk_.tiles_.end(), stack.begin(), stack.end());
    chunk_.starts_.push_back(static_cast<std::uint32_t>(chunk_.tiles_.size()));
    chunk_.stackOfCell_[index] = number;
    stacksByHash_.emplace(hash, number);
}

Shared<DrawnChunk> DrawnChunkBuilder::take() {
    stacksByHash_.clear();
    return chunk_.tiles_.empty() ? Shared<DrawnChunk>() : Shared<DrawnChunk>(std::exchange(chunk_, {}));
}

DrawnTiles DrawnTiles::none() {
    DrawnTiles tiles;
    tiles.isKnown_ = true;
    return tiles;
}

DrawnStack DrawnTiles::at(Vec2i cell) const {
    if (cell.x < 0 || cell.y < 0)
        return {};
    return chunk({cell.x / TileGrid::chunkSide, cell.y / TileGrid::chunkSide})->at(TileGrid::indexInChunk(cell));
}

const Shared<DrawnChunk>& DrawnTiles::chunk(Vec2i position) const {
    static const Shared<DrawnChunk> blank;
    const auto row = static_cast<std::size_t>(position.y);
    const auto column = static_cast<std::size_t>(position.x);
    return row < rows_.size() && column < rows_[row]->size() ? (*rows_[row])[column] : blank;
}

void DrawnTiles::setChunk(Vec2i position, const Shared<DrawnChunk>& stacks) {
    isKnown_ = true;
    if (chunk(position) == stacks)
        return;
    const auto rowIndex = static_cast<std::size_t>(position.y);
    const auto column = static_cast<std::size_t>(position.x);
    rows_.resize(std::max(rows_.size(), rowIndex + 1));
    std::vector<Shared<DrawnChunk>>& row = rows_[rowIndex].edit();
    row.resize(std::max(row.size(), column + 1));
    // The inside of a large shape repeats one chunk many times.
    row[column] = column > 0 && row[column - 1] == stacks ? row[column - 1] : stacks;
}

Vec2i DrawnTiles::chunkCount() const {
    std::size_t columns = 0;
    for (const Shared<std::vector<Shared<DrawnChunk>>>& row : rows_)
        columns = std::max(columns, row->size());
    return {static_cast<int>(columns), static_cast<int>(rows_.size())};
}

std::vector<Vec2i> DrawnTiles::chunksNotSharedWith(const DrawnTiles& other) const {
    const Vec2i ours = chunkCount();
    const Vec2i theirs = other.chunkCount();
    std::vector<Vec2i> unshared;
    for (int y = 0; y < std::max(ours.y, theirs.y); ++y) {
        const auto row = static_cast<std::size_t>(y);
        if (row < rows_.size() && row < other.rows_.size() && rows_[row].sharesWith(other.rows_[row]))
            continue;
        for (int x = 0; x < std::max(ours.x, theirs.x); ++x)
            if (!chunk({x, y}).sharesWith(other.chunk({x, y})))
                unshared.push_back({x, y});
    }
    return unshared;
}

bool DrawnTiles::operator==(const DrawnTiles& other) const {
    return isKnown_ == other.isKnown_ && std::ranges::all_of(chunksNotSharedWith(other), [&](Vec2i position) {
               return chunk(position) == other.chunk(position);
           });
}

void DrawnTilesBuilder::set(Vec2i cell, DrawnStack stack) {
    if (stack.empty())
        return;
    if (cell.y / TileGrid::chunkSide != chunkRow_) {
        finishRowOfChunks();
        chunkRow_ = cell.y / TileGrid::chunkSide;
    }
    const auto column = static_cast<std::size_t>(cell.x / TileGrid::chunkSide);
    if (column >= chunks_.size())
        chunks_.resize(column + 1);
    chunks_[column].set(TileGrid::indexInChunk(cell), stack);
}

DrawnTiles DrawnTilesBuilder::take() {
    finishRowOfChunks();
    return std::exchange(tiles_, DrawnTiles::none());
}

void DrawnTilesBuilder::finishRowOfChunks() {
    for (std::size_t column = 0; column < chunks_.size(); ++column)
        tiles_.setChunk({static_cast<int>(column), chunkRow_}, chunks_[column].take());
}

} // namespace diorama
