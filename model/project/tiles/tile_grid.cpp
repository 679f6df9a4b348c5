#include "model/project/tiles/tile_grid.h"

namespace diorama {

Shared<TileGrid::Chunk>& TileGrid::editChunk(Vec2i position) {
    const auto rowIndex = static_cast<std::size_t>(position.y);
    const auto column = static_cast<std::size_t>(position.x);
    rows_.resize(std::max(rows_.size(), rowIndex + 1));
    ChunkRow& row = rows_[rowIndex].edit();
    row.resize(std::max(row.size(), column + 1));
    return row[column];
}

void TileGrid::fillWithinChunk(Vec2i position, const CellRange& cells, Cell value) {
    const int width = cells.size().x;
    for (int y = cells.min.y; y < cells.max.y; ++y) {
        const std::size_t start = indexInChunk({cells.min.x, y});
        const Cell* const present = &(*chunk(position))[start];
        // Writing values that are already there would copy a shared chunk for no reason.
        if (std::count(present, present + width, value) != width)
            std::fill_n(&editChunk(position).edit()[start], width, value);
    }
}

void TileGrid::fill(const CellRange& cells, Cell value) {
    if (cells.empty())
        return;
    Shared<Chunk> uniform;
    for (int y = cells.min.y / chunkSide; y * chunkSide < cells.max.y; ++y)
        for (int x = cells.min.x / chunkSide; x * chunkSide < cells.max.x; ++x) {
            const CellRange whole{{x * chunkSide, y * chunkSide}, {(x + 1) * chunkSide, (y + 1) * chunkSide}};
            const CellRange covered = cells.clippedTo(whole);
            if (covered != whole) {
                fillWithinChunk({x, y}, covered, value);
                continue;
            }
            if (uniform.isBlank() && !value.empty())
                uniform.edit().fill(value);
            if (chunk({x, y}) != uniform)
                editChunk({x, y}) = uniform;
        }
}

void TileGrid::shareWithNeighbour(Vec2i position) {
    if (chunk(position).isBlank())
        return;
    for (const Vec2i neighbour : {position - Vec2i{1, 0}, position - Vec2i{0, 1}})
        if (neighbour.x >= 0 && neighbour.y >= 0 && chunk(neighbour) == chunk(position)) {
            editChunk(position) = Shared<Chunk>(chunk(neighbour));
            return;
        }
}

void TileGrid::setChunk(Vec2i position, const Chunk& cells) {
    if (*chunk(position) == cells)
        return;
    editChunk(position) = std::ranges::all_of(cells, &Cell::empty) ? Shared<Chunk>() : Shared<Chunk>(cells);
    shareWithNeighbour(position);
}

void TileGrid::setRow(Vec2i start, std::span<const Cell> cells) {
    while (!cells.empty()) {
        const std::span<const Cell> piece =
            cells.first(std::min(cells.size(), static_cast<std::size_t>(chunkSide - start.x % chunkSide)));
        const Vec2i position{start.x / chunkSide, start.y / chunkSide};
        if (!chunk(position).isBlank() || !std::ranges::all_of(piece, &Cell::empty))
            std::ranges::copy(piece, &editChunk(position).edit()[indexInChunk(start)]);
        if (start.y % chunkSide == chunkSide - 1)
            shareWithNeighbour(position);
        start.x += static_cast<int>(piece.size());
        cells = cells.subspan(piece.size());
    }
}

void TileGrid::readRow(Vec2i start, std::span<Cell> cells) const {
    while (!cells.empty()) {
        const std::size_t count =
            std::min(cells.size(), static_cast<std::size_t>(chunkSide - start.x % chunkSide));
        std::copy_n(&(*chunk({start.x / chunkSide, start.y / chunkSide}))[indexInChunk(start)], count,
                    cells.begin());
        start.x += static_cast<int>(count);
        cells = cells.subspan(count);
    }
}

Vec2i TileGrid::extent() const {
    std::size_t columns = 0;
    for (const Shared<ChunkRow>& row : rows_)
        columns = std::max(columns, row->size());
    return {static_cast<int>(columns) * chunkSide, static_cast<int>(rows_.size()) * chunkSide};
}

std::size_t TileGrid::filledCount() const {
    std::size_t count = 0;
    forEachFilled([&](Vec2i, Cell) { ++count; });
    return count;
}

std::vector<CellRange> TileGrid::chunksNotSharedWith(const TileGrid& other) const {
    const Vec2i ours = extent();
    const Vec2i theirs = other.extent();
    std::vector<CellRange> unshared;
    for (int y = 0; y * chunkSide < std::max(ours.y, theirs.y); ++y) {
        const auto row = static_cast<std::size_t>(y);
        if (row < rows_.size() && row < other.rows_.size() && rows_[row].sharesWith(other.rows_[row]))
            continue;
        for (int x = 0; x * chunkSide < std::max(ours.x, theirs.x); ++x)
            if (!chunk({x, y}).sharesWith(other.chunk({x, y})))
                unshared.push_back({{x * chunkSide, y * chunkSide}, {(x + 1) * chunkSide, (y + 1) * chunkSide}});
    }
    return unshared;
}

bool TileGrid::operator==(const TileGrid& other) const {
    return std::ranges::all_of(chunksNotSharedWith(other), [&](const CellRange& cells) {
        const Vec2i position{cells.min.x / chunkSide, cells.min.y / chunkSide};
        return chunk(position) == other.chunk(position);
    });
}

} // namespace diorama
