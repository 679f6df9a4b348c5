#include "model/edit/rooms/region.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/layers.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

/// The origin of a polygon or line may be anywhere, so the centre of its points counts.
Vec2 middleOfObject(const Object& object) {
    return pointsOf(object) && !sizeOf(object) ? frameOf(object).map(Box::around(*pointsOf(object)).centre())
                                               : aimPoint(object);
}

void rearrangeTiles(const Project& project, TileLayer& layer, const CellSet& cells, const RoomMap& map,
                    const CellRange& room) {
    const TileGrid before = layer.cells;
    const std::vector<CellRange> runs = cells.runs();
    for (const CellRange& run : runs)
        layer.cells.fill(run, Cell());
    for (const CellRange& range : runs)
        before.forEachRun(range, [&](const CellRange& run, Cell cell) {
            if (!cell.empty())
                layer.cells.fill(map.map(run).clippedTo(room),
                                 map.transform ? transformedCell(project, layer.tilesets, cell, *map.transform)
                                               : cell);
        });
}

} // namespace

std::vector<LayerId> layersTakenWith(const Level& level, const std::vector<LayerId>& selected) {
    Region taken;
    for (const Layer& layer : level.layers)
        if (std::ranges::any_of(selected, [&](const LayerId& id) { return isWithin(level, layer, id); }))
            taken.layers.push_back(layer.id);
    for (std::size_t index = 0; index < taken.layers.size(); ++index)
        if (const TileLayer* tiles = findTiles(level, taken.layers[index]); tiles && isAutoLayer(*tiles))
            for (const LayerId& source : tiles->tiling.sources)
                if (std::ranges::count(taken.layers, source) == 0)
                    taken.layers.push_back(source);
    std::vector<LayerId> ids;
    for (const Layer* layer : layersOf(level, taken))
        ids.push_back(layer->id);
    return ids;
}

std::vector<const Layer*> layersOf(const Level& level, const Region& region) {
    std::set<LayerId> wanted(region.layers.begin(), region.layers.end());
    std::vector<const Layer*> layers;
    // If a file uses a layer id twice, edits always find the first layer, so the second is skipped.
    for (const Layer& layer : level.layers)
        if (wanted.erase(layer.id) > 0 && (holdsTiles(layer) || layer.as<ObjectLayer>()))
            layers.push_back(&layer);
    return layers;
}

std::vector<ObjectId> objectsIn(const Project& project, const Level& level, const Region& region) {
    std::vector<ObjectId> objects;
    for (const Layer* layer : layersOf(level, region)) {
        const ObjectLayer* content = layer->as<ObjectLayer>();
        if (!content)
            continue;
        const Vec2 offset = resolved(level, *layer).offset;
        for (const Object& object : content->objects) {
            const Vec2 middle = offset + (object.player.empty() ? middleOfObject(object)
                                                                : middleOfObject(resolved(project, object)));
            // All four edges count, so that a flip cannot put an object out of the region.
            bool isInside = false;
            cellsUnder(Box{middle, middle}.grown(0.001), level.tileSize).forEach([&](Vec2i cell) {
                isInside = isInside || region.cells.contains(cell);
            });
            if (isInside)
                objects.push_back(object.id);
        }
    }
    return objects;
}

void clearRegion(const Project& project, Level& level, const Region& region) {
    unlinkCopiesWithin(project, level, region);
    deleteObjects(level, objectsIn(project, level, region));
    eraseTiles(level, region);
}

void eraseTiles(Level& level, const Region& region) {
    for (const LayerId& id : region.layers)
        if (TileLayer* tiles = editTiles(level, id))
            for (const CellRange& run : region.cells.runs())
                tiles->cells.fill(run, Cell());
}

void rearrange(const Project& project, Level& level, const Region& region, const std::vector<ObjectId>& objects,
               const RoomMap& map) {
    const Level before = level;
    std::set<ObjectId> moved(objects.begin(), objects.end());
    const std::vector<std::size_t> copies = copiesWithin(project, level, region);
    for (const std::size_t copy : copies)
        for (const PrefabObjectLink& link : before.prefabCopies[copy].objects)
            moved.insert(link.object);
    for (const Layer* layer : layersOf(before, region)) {
        if (holdsTiles(*layer)) {
            rearrangeTiles(project, *editTiles(level, layer->id), region.cells, map, level.cells());
            if (!map.transform)
                moveDrawnTiles(project, level, layer->id, region.cells.runs(), map.corner - map.source.min);
            continue;
        }
        const Vec2 offset = resolved(before, *layer).offset;
        const SharedList<Object>& held = layer->as<ObjectLayer>()->objects;
        for (std::size_t index = 0; index < held.size(); ++index)
            if (moved.contains(held[index].id))
                mapObject(project, level.layers.edit(layer->id)->as<ObjectLayer>()->objects.editAt(index), map,
                          level.tileSize, offset);
    }
    const auto namesMovedCell = [&](const RuleAction& action) {
        return namesCell(action) && region.cells.contains(action.cell) &&
               std::ranges::count(region.layers, action.layer) > 0;
    };
    changeValuesIf<RuleAction>(level, namesMovedCell, [&](RuleAction& action) {
        action.cell = storableCell(level, map.map(action.cell));
        if (const TileLayer* tiles = findTiles(before, action.layer); tiles && map.transform)
            action.tile = transformedCell(project, tiles->tilesets, action.tile, *map.transform);
    });
    for (const std::size_t copy : copies)
        carryCopy(project, before, level, copy, map);
}

} // namespace diorama
