#include "model/edit/tiles/stamps.h"

#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/tilesets.h"

#include <map>
#include <numeric>
#include <set>

namespace diorama {
namespace {

Cell onLayer(TileLayer& layer, const Stamp& stamp, Cell cell) {
    return cellFor(layer, stamp.tilesets[cell.slot()], cell.tile(), cell.flips()).value_or(Cell());
}

} // namespace

Stamp stampOf(const TilesetId& tileset, int tile) {
    return rowOfTiles(tileset, std::array{tile});
}

Stamp rowOfTiles(const TilesetId& tileset, std::span<const int> tiles) {
    Stamp stamp{1, {0, 1}, {tileset}, {}, {}};
    for (const int tile : tiles.first(std::min<std::size_t>(tiles.size(), limits::levelSide)))
        stamp.cells.set({stamp.size.x++, 0}, Cell(0, tile));
    return stamp;
}

Stamp captureStamp(const TileLayer& layer, const CellSet& cells) {
    const CellRange bounds = cells.bounds();
    TileLayer taken;
    for (const CellRange& range : cells.runs())
        layer.cells.forEachRun(range, [&](const CellRange& run, Cell cell) {
            if (!cell.empty())
                taken.cells.fill(run.movedBy(Vec2i{} - bounds.min),
                                 *cellFor(taken, layer.tilesets[cell.slot()], cell.tile(), cell.flips()));
        });
    return {1, cells.empty() ? Vec2i{1, 1} : bounds.size(), taken.tilesets, taken.cells, {}};
}

Flips transformedFlips(Flips flips, StampTransform transform) {
    if (rotates(transform))
        flips = {flips.vertical, flips.horizontal, !flips.diagonal};
    const bool mirrorsX = transform == StampTransform::FlipHorizontal || transform == StampTransform::Clockwise;
    bool& flip = mirrorsX ? flips.horizontal : flips.vertical;
    flip = !flip;
    return flips;
}

bool canAddTilesetsOf(const TileLayer& layer, const Stamp& stamp) {
    TileLayer trial{true, layer.tilesets, {}};
    return std::ranges::all_of(stamp.tilesets,
                               [&](const TilesetId& id) { return cellFor(trial, id, 0).has_value(); });
}

void paintPattern(TileLayer& layer, const Stamp& stamp, Vec2i origin, std::span<const CellRange> cells) {
    const auto wrapped = [](int value, int side) { return (value % side + side) % side; };
    for (const CellRange& range : cells) {
        if (range.empty())
            continue;
        if (const Cell only = stamp.cells.at({}); stamp.size == Vec2i{1, 1} && !only.empty()) {
            layer.cells.fill(range, onLayer(layer, stamp, only));
            continue;
        }
        range.forEach([&](Vec2i at) {
            const Cell cell =
                stamp.cells.at({wrapped(at.x - origin.x, stamp.size.x), wrapped(at.y - origin.y, stamp.size.y)});
            if (!cell.empty())
                layer.cells.set(at, onLayer(layer, stamp, cell));
        });
    }
}

std::size_t pickWeighted(std::span<const double> weights, Seed seed, Vec2i cell) {
    if (weights.size() == 1)
        return 0;
    const double draw =
        RandomStream(Hasher().word(static_cast<std::uint64_t>(seed)).number(cell.x).number(cell.y).value()).next();
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (total == 0)
        return static_cast<std::size_t>(draw * static_cast<double>(weights.size()));
    std::size_t index = 0;
    for (double left = draw * total; index + 1 < weights.size() && left >= weights[index]; ++index)
        left -= weights[index];
    return index;
}

void paintRandom(const Project& project, TileLayer& layer, const Stamp& stamp, Seed seed,
                 std::span<const CellRange> cells) {
    std::vector<Cell> choices;
    std::vector<double> weights;
    std::set<std::uint32_t> seen;
    stamp.cells.forEachFilled([&](Vec2i, Cell cell) {
        if (!seen.insert(cell.bits()).second)
            return;
        const Tileset* tileset = project.tilesets.find(stamp.tilesets[cell.slot()]);
        choices.push_back(cell);
        weights.push_back(tileset ? tileEntry(*tileset, cell.tile()).weight : 1);
    });
    if (choices.empty())
        return;
    for (const CellRange& range : cells)
        range.forEach([&](Vec2i at) {
            layer.cells.set(at, onLayer(layer, stamp, choices[pickWeighted(weights, seed, at)]));
        });
}

} // namespace diorama
