#include "model/edit/paint.h"

namespace diorama {

std::optional<Cell> cellFor(TileLayer& layer, const TilesetId& tileset, int tile, Flips flips) {
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(layer.tilesets, tileset) - layer.tilesets.begin());
    if (slot >= limits::tilesetsPerLayer)
        return std::nullopt;
    if (slot == layer.tilesets.size())
        layer.tilesets.push_back(tileset);
    return Cell(slot, tile, flips);
}

std::vector<Vec2i> cellsOnLine(Vec2i from, Vec2i to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Vec2i> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const Vec2 offset = toVec2(to - from) * step / steps;
        cells.push_back(from +
                        Vec2i{static_cast<int>(std::lround(offset.x)), static_cast<int>(std::lround(offset.y))});
    }
    return cells;
}

std::vector<CellRange> floodRegion(const TileGrid& grid, const CellRange& bounds, Vec2i start) {
    const Cell wanted = grid.at(start);
    const auto width = static_cast<std::size_t>(bounds.max.x);
    std::vector<bool> taken(width * static_cast<std::size_t>(bounds.max.y));
    const auto slot = [&](Vec2i cell) {
        return taken[static_cast<std::size_t>(cell.y) * width + static_cast<std::size_t>(cell.x)];
    };
    const auto isOpen = [&](Vec2i cell) {
        return bounds.contains(cell) && !slot(cell) && grid.at(cell) == wanted;
    };

    std::vector<CellRange> runs;
    const auto takeRunThrough = [&](Vec2i cell) {
        CellRange run{cell, {cell.x, cell.y + 1}};
        for (; isOpen({run.max.x, cell.y}); ++run.max.x)
            slot({run.max.x, cell.y}) = true;
        for (; isOpen({run.min.x - 1, cell.y}); --run.min.x)
            slot({run.min.x - 1, cell.y}) = true;
        runs.push_back(run);
    };

    if (isOpen(start))
        takeRunThrough(start);
    for (std::size_t next = 0; next < runs.size();) {
        const CellRange run = runs[next++];
        for (const int y : {run.min.y - 1, run.min.y + 1})
            for (int x = run.min.x; x < run.max.x; ++x)
                if (isOpen({x, y}))
                    takeRunThrough({x, y});
    }
    return runs;
}

void removeTilesetFrom(TileLayer& layer, const TilesetId& tileset) {
    const TileLayer before = layer;
    std::erase(layer.tilesets, tileset);
    if (layer.tilesets == before.tilesets)
        return;
    before.cells.forEachFilled([&](Vec2i at, Cell cell) {
        const TilesetId& own = before.tilesets[cell.slot()];
        layer.cells.set(at,
                        own == tileset ? Cell() : cellFor(layer, own, cell.tile(), cell.flips()).value_or(Cell()));
    });
}

std::vector<CellRange> cellsInEllipse(const CellRange& range) {
    std::vector<CellRange> runs;
    const Vec2i size = range.size();
    for (int y = 0; y < size.y; ++y) {
        const double height = (2.0 * y + 1) / size.y - 1;
        const int inset = std::min(
            (size.x - 1) / 2, static_cast<int>(std::lround(size.x / 2.0 * (1 - std::sqrt(1 - height * height)))));
        runs.push_back({range.min + Vec2i{inset, y}, range.min + Vec2i{size.x - inset, y + 1}});
    }
    return runs;
}

std::vector<CellRange> sameTileRegion(const TileGrid& grid, const CellRange& bounds, Vec2i like) {
    const Cell wanted = grid.at(like);
    std::vector<CellRange> runs;
    grid.forEachRun(bounds, [&](const CellRange& run, Cell cell) {
        if (cell.slot() == wanted.slot() && cell.tile() == wanted.tile())
            runs.push_back(run);
    });
    return runs;
}

} // namespace diorama
