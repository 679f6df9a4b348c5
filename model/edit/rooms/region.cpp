#include "model/edit/rooms/region.h"

#include "model/edit/layers.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/edit/rooms/room_path.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

/// The origin of a polygon or line may be anywhere, so the centre of its points counts.
Vec2 middleOfObject(const Object& object) {
    return pointsOf(object) && !sizeOf(object) ? frameOf(object).map(Box::around(*pointsOf(object)).centre())
                                               : aimPoint(object);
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
    rearrangeAlong(project, level, region, objects, RoomPath{map.source, map.source.min}.followedBy(map));
}

} // namespace diorama
