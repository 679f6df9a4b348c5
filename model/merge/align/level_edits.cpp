#include "model/merge/align/level_edits.h"

#include "model/core/text.h"
#include "model/edit/objects/objects.h"
#include "model/geometry/outline.h"
#include "model/merge/conflicts/cell_groups.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/project/tiles/layer_cells.h"

#include <unordered_map>

namespace diorama {

namespace {

std::unordered_map<ObjectId, Vec2> objectPositionsOf(const Level& level) {
    std::unordered_map<ObjectId, Vec2> positions;
    level.forEachObject([&](const Object& object) { positions.emplace(object.id, object.at); });
    return positions;
}

std::string describe(const LevelEdits& edits) {
    std::vector<Vec2i> cells;
    for (const Stroke& stroke : edits.strokes)
        cells.insert(cells.end(), stroke.cells.begin(), stroke.cells.end());
    std::string text = cells.empty() ? "" : "the paint at " + cellsText(cells);
    constexpr std::size_t maxNamed = 5;
    for (const Placement& placement :
         std::span(edits.placements).first(std::min(edits.placements.size(), maxNamed)))
        text += (text.empty() ? "object " : ", object ") + inQuotes(placement.object.text());
    return edits.placements.size() > maxNamed ? text + " and other objects" : text;
}

} // namespace

LevelEdits editsOf(const Versions<Level>& level, Side side) {
    const Level& own = level.of(side);
    const Level& other = level.of(opposite(side));
    LevelEdits edits;
    for (const Layer& layer : own.layers) {
        const TileLayer* tiles = layer.as<TileLayer>();
        if (!tiles)
            continue;
        const TileLayer* base = findTiles(level.base, layer.id);
        const TileLayer* others = findTiles(other, layer.id);
        std::vector<Vec2i> cells = changedCells(base ? *base : TileLayer(), *tiles);
        // Erasing a tile that the other side has moved away still counts as an edit.
        std::erase_if(cells, [&](Vec2i at) {
            return others && !tiles->cells.at(at).empty() && showSameTile(*tiles, *others, at);
        });
        for (std::vector<Vec2i>& group : groupsOfCells(cells))
            edits.strokes.push_back({layer.id, std::move(group)});
    }
    const std::array known{objectPositionsOf(level.base), objectPositionsOf(other)};
    own.forEachObject([&](const Object& object) {
        if (std::ranges::none_of(known, [&](const std::unordered_map<ObjectId, Vec2>& positions) {
                return positions.contains(object.id) && positions.at(object.id) == object.at;
            }))
            edits.placements.push_back({object.id, cellAt(aimPoint(object), own.tileSize)});
    });
    return edits;
}

void dropObjectsThatBothMoved(LevelEdits& edits, const Versions<Level>& level, Side side) {
    if (edits.placements.empty())
        return;
    const std::unordered_map<ObjectId, Vec2> before = objectPositionsOf(level.base);
    const std::unordered_map<ObjectId, Vec2> others = objectPositionsOf(level.of(opposite(side)));
    std::erase_if(edits.placements, [&](const Placement& placement) {
        const ObjectId& id = placement.object;
        return before.contains(id) && others.contains(id) && before.at(id) != others.at(id);
    });
}

Ambiguity ambiguityOfEdits(const Versions<Level>& level, Side side, const LevelEdits& edits,
                           const std::function<Vec2i(Vec2i)>& offsetAt, const std::string& reason) {
    const Level& own = level.of(side);
    Level from = own;
    Level to = own;
    for (const Stroke& stroke : edits.strokes) {
        const TileLayer* others = findTiles(level.of(opposite(side)), stroke.layer);
        for (const Vec2i at : stroke.cells)
            copyCell(others ? *others : TileLayer(), at, *editTiles(to, stroke.layer), at);
    }
    for (const Stroke& stroke : edits.strokes) {
        const TileLayer& painted = *findTiles(own, stroke.layer);
        const TileLayer* others = findTiles(level.of(opposite(side)), stroke.layer);
        for (const Vec2i at : stroke.cells)
            if (const Vec2i there = at + offsetAt(at); own.cells().contains(there)) {
                copyCell(painted, at, *editTiles(to, stroke.layer), there);
                // This side may already have that tile in the target cell, while the merged level has the other
                // side's tile there.
                if (others && showSameTile(painted, *findTiles(to, stroke.layer), there))
                    copyCell(*others, there, *editTiles(from, stroke.layer), there);
            }
    }
    std::unordered_map<ObjectId, Vec2i> offsets;
    for (const Placement& placement : edits.placements)
        offsets.emplace(placement.object, offsetAt(placement.cell));
    editObjects(
        to, [&](const Object& object) { return offsets.contains(object.id); },
        [&](Object& object) { object.at = object.at + scaled(toVec2(offsets[object.id]), toVec2(own.tileSize)); });
    return {"level " + inQuotes(own.id.text()) + ": " + describe(edits) +
                " may belong in either of two places, since " + nameOf(opposite(side)) + ' ' + reason,
            changeBetween(projectOf(from), projectOf(to))};
}

} // namespace diorama
