#include "model/edit/rooms/room_path.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

StampTransform transformThatUndoes(StampTransform transform) {
    return transform == StampTransform::Clockwise       ? StampTransform::Anticlockwise
           : transform == StampTransform::Anticlockwise ? StampTransform::Clockwise
                                                        : transform;
}

void rearrangeTiles(const Project& project, TileLayer& layer, const CellSet& cells, const RoomPath& path,
                    const CellRange& room) {
    const TileGrid before = layer.cells;
    const std::vector<CellRange> runs = cells.runs();
    for (const CellRange& run : runs)
        layer.cells.fill(run, Cell());
    for (const CellRange& range : runs)
        before.forEachRun(range, [&](const CellRange& run, Cell cell) {
            if (!cell.empty())
                layer.cells.fill(path.map(run).clippedTo(room), path.map(project, layer.tilesets, cell));
        });
}

} // namespace

RoomPath RoomPath::followedBy(const RoomMap& step) const {
    RoomPath path{source, step.corner, transforms};
    if (!step.transform)
        return path;
    // Three rotations one way are stored as one the other way, so that a fourth leaves none.
    const std::size_t count = transforms.size();
    if (count >= 1 && transforms.back() == transformThatUndoes(*step.transform)) {
        path.transforms.pop_back();
    } else if (count >= 2 && transforms[count - 1] == step.transform && transforms[count - 2] == step.transform) {
        path.transforms.pop_back();
        path.transforms.back() = transformThatUndoes(*step.transform);
    } else {
        path.transforms.push_back(*step.transform);
    }
    return path;
}

std::vector<RoomMap> RoomPath::steps() const {
    if (transforms.empty())
        return {{source, corner}};
    std::vector<RoomMap> maps;
    for (const StampTransform transform : transforms)
        maps.push_back({maps.empty() ? source : maps.back().target(), corner, transform});
    return maps;
}

CellRange RoomPath::map(CellRange cells) const {
    CellRange from = source;
    for (const StampTransform transform : transforms) {
        const RoomMap step{from, source.min, transform};
        cells = step.map(cells);
        from = step.target();
    }
    return cells.movedBy(corner - source.min);
}

CellSet RoomPath::map(const CellSet& cells, const CellRange& room) const {
    // The transforms are made in the level's corner, because a set cannot hold cells that lie outside.
    CellSet result = cells;
    CellRange from = source;
    for (const StampTransform transform : transforms) {
        const RoomMap step{from, {}, transform};
        from = step.target();
        result = step.map(result, from);
    }
    return result.movedBy(corner - from.min, room);
}

Cell RoomPath::map(const Project& project, const std::vector<TilesetId>& tilesets, Cell cell) const {
    for (const StampTransform transform : transforms)
        cell = transformedCell(project, tilesets, cell, transform);
    return cell;
}

void rearrangeAlong(const Project& project, Level& level, const Region& region,
                    const std::vector<ObjectId>& objects, const RoomPath& path) {
    const std::vector<RoomMap> steps = path.steps();
    const Level before = level;
    std::set<ObjectId> moved(objects.begin(), objects.end());
    for (const std::size_t copy : copiesWithin(project, level, region))
        for (const PrefabObjectLink& link : before.prefabCopies[copy].objects)
            moved.insert(link.object);
    for (const Layer* layer : layersOf(before, region)) {
        if (holdsTiles(*layer)) {
            rearrangeTiles(project, *editTiles(level, layer->id), region.cells, path, level.cells());
            if (path.transforms.empty())
                moveDrawnTiles(project, level, layer->id, region.cells.runs(), path.corner - path.source.min);
            continue;
        }
        const Vec2 offset = resolved(before, *layer).offset;
        const SharedList<Object>& held = layer->as<ObjectLayer>()->objects;
        for (std::size_t index = 0; index < held.size(); ++index)
            if (moved.contains(held[index].id))
                for (const RoomMap& map : steps)
                    mapObject(project, level.layers.edit(layer->id)->as<ObjectLayer>()->objects.editAt(index), map,
                              level.tileSize, offset);
    }
    const auto namesMovedCell = [&](const RuleAction& action) {
        return namesCell(action) && region.cells.contains(action.cell) &&
               std::ranges::count(region.layers, action.layer) > 0;
    };
    changeValuesIf<RuleAction>(level, namesMovedCell, [&](RuleAction& action) {
        action.cell = storableCell(level, path.map(CellRange::between(action.cell, action.cell)).min);
        if (const TileLayer* tiles = findTiles(before, action.layer))
            action.tile = path.map(project, tiles->tilesets, action.tile);
    });
    carryCopies(project, before, level, region, path);
}

} // namespace diorama
