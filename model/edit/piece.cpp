#include "model/edit/piece.h"

#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/rooms/room_map.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

using LayerMatches = std::map<LayerId, LayerId>;

bool holdsNothing(const Layer& layer) {
    if (const TileLayer* tiles = layer.as<TileLayer>())
        return tiles->cells.filledCount() == 0;
    return !layer.as<ObjectLayer>() || layer.as<ObjectLayer>()->objects.empty();
}

/// How far to the right a piece stores the cells that its rules name outside it. Rotating does not change this.
int outsideShiftOf(const Piece& piece) {
    return std::max(piece.size.x, piece.size.y);
}

Region regionOfAllLayers(const Piece& piece, const CellSet& cells) {
    Region region{{}, cells};
    for (const Layer& layer : piece.layers)
        region.layers.push_back(layer.id);
    return region;
}

/// Calls `change(LevelId&, ArrivalId&)` for each way in which the object sends a player somewhere.
template <class Change>
void changeDestinations(Object& object, const Change& change) {
    if (Door* door = object.as<Door>())
        change(door->level, door->arrival);
    changeValuesIf<RuleAction>(
        object, [](const RuleAction& action) { return !action.arrival.empty(); },
        [&](RuleAction& action) { change(action.level, action.arrival); });
}

/// Spells an action's tile, which is one of `from`, for the layer `to`.
void respellFor(RuleAction& action, const TileLayer* from, TileLayer* to) {
    if (const Cell tile = action.tile; from && to && !tile.empty() && tile.slot() < from->tilesets.size())
        action.tile = cellFor(*to, from->tilesets[tile.slot()], tile.tile(), tile.flips()).value_or(Cell());
}

Layer capturedLayer(const Project& project, const Level& level, const Layer& original, const CellSet& cells) {
    Layer layer = resolved(level, original);
    layer.group = {};
    layer.locked = false;
    layer.source = {};
    if (const TileLayer* tiles = original.as<TileLayer>()) {
        // The set of values stays first in the list even if no cell uses it, because it makes the layer's kind.
        TileLayer taken{tiles->collides, {}, {}, tiles->order, tiles->tiling};
        if (isAutoLayer(taken))
            taken.tiling.origin = taken.tiling.origin - cells.bounds().min;
        if (const Tileset* values = valueSetOf(project, original))
            taken.tilesets = {values->id};
        const Stamp stamp = captureStamp(*tiles, cells);
        paintPattern(taken, stamp, {}, std::array{CellRange{{}, stamp.size}});
        layer.content = taken;
    } else {
        layer.content = ObjectLayer();
        layer.offset = {};
    }
    return layer;
}

/// Returns whether a layer of a piece that has no match has to be added. An auto-layer with no tiles of its own
/// is added only if nothing else would draw its source.
bool needsAdding(const Level& before, const Layer& layer, const LayerMatches& matches) {
    if (!holdsNothing(layer) || !isAutoLayer(layer))
        return !holdsNothing(layer);
    const std::vector<LayerId>& sources = layer.as<TileLayer>()->tiling.sources;
    return !sources.empty() && matches.contains(sources[0]) &&
           std::ranges::none_of(before.layers, [&](const Layer& other) {
               return isAutoLayer(other) &&
                      std::ranges::count(other.as<TileLayer>()->tiling.sources, matches.at(sources[0])) > 0;
           });
}

/// Adds an empty copy of the piece's layer at `index`, in the same order to its neighbours as in the piece.
LayerId addLayerOfPiece(Level& level, const Piece& piece, std::size_t index, const LayerMatches& matches) {
    Layer layer = piece.layers[index];
    layer.id = freeId(level.layers, layer.id.text());
    layer.group = {};
    if (TileLayer* tiles = layer.as<TileLayer>())
        tiles->cells = {};
    else
        layer.content = ObjectLayer();
    level.layers.append(layer);
    const auto moveBeside = [&](std::size_t other, Drop drop) {
        const auto found = matches.find(piece.layers[other].id);
        if (found == matches.end())
            return false;
        // The new layer stays outside groups, whose offsets and locks are not meant for it.
        const std::vector<const Layer*> groups = parentGroupsOf(level, *level.layers.find(found->second));
        moveLayer(level, layer.id, groups.empty() ? found->second : LayerId(groups.back()->id), drop);
        return true;
    };
    for (std::size_t other = index; other-- > 0;)
        if (moveBeside(other, Drop::InFront))
            return layer.id;
    for (std::size_t other = index + 1; other < piece.layers.size(); ++other)
        if (moveBeside(other, Drop::Behind))
            break;
    return layer.id;
}

/// Makes an added auto-layer read the level's layers. If one of its sources is missing, it becomes a plain layer.
void connectAddedLayer(TileLayer& layer, const Level& before, const LayerMatches& matches, Vec2i corner) {
    const auto inLevel = [&](const LayerId& id) {
        return matches.contains(id) ? matches.at(id) : findTiles(before, id) ? id : LayerId();
    };
    std::ranges::transform(layer.tiling.sources, layer.tiling.sources.begin(), inLevel);
    layer.tiling.clearedUnder = inLevel(layer.tiling.clearedUnder);
    layer.tiling.origin = layer.tiling.origin + corner;
    if (!isAutoLayer(layer) || std::ranges::count(layer.tiling.sources, LayerId()) > 0)
        layer.tiling = {};
}

/// Returns an object of a piece as it stands in the level, but still with its old id.
Object placedObject(Object object, const Piece& piece, const Level& alone, Level& level, Vec2i corner,
                    const LayerMatches& matches) {
    shiftObject(object, boxOf({corner, corner}, level.tileSize).min);
    changeValuesIf<RuleAction>(object, namesCell, [&](RuleAction& action) {
        if (matches.contains(action.layer))
            respellFor(action, findTiles(alone, action.layer), editTiles(level, matches.at(action.layer)));
        const bool isInside = alone.cells().contains(action.cell);
        action.cell = storableCell(level, action.cell + (isInside ? corner : Vec2i{-outsideShiftOf(piece), 0}));
    });
    object.rules = withChangedNames(object.rules, [&](const RuleName& name) {
        const auto found = name.kind == RuleName::Kind::Layer ? matches.find(LayerId(name.text)) : matches.end();
        return found == matches.end() ? std::nullopt : std::optional(found->second.text());
    });
    return object;
}

} // namespace

bool isBlank(const Piece& piece) {
    return std::ranges::all_of(piece.layers, holdsNothing);
}

Piece capturePiece(const Project& project, const Level& level, const Region& region) {
    return capturePiece(project, level, region, objectsIn(project, level, region));
}

Piece capturePiece(const Project& project, const Level& level, const Region& region,
                   const std::vector<ObjectId>& ids) {
    const CellRange bounds = region.cells.bounds();
    Piece piece{region.cells.empty() ? Vec2i{1, 1} : bounds.size(), level.tileSize, {}};
    Level alone;
    for (const Layer* layer : layersOf(level, region))
        alone.layers.append(capturedLayer(project, level, *layer, region.cells));
    const std::set<ObjectId> taken(ids.begin(), ids.end());
    for (const Layer* layer : layersOf(level, region)) {
        const Vec2 offset = resolved(level, *layer).offset;
        for (Object object : layer->as<ObjectLayer>()
                                 ? layer->as<ObjectLayer>()->objects.filtered(
                                       [&](const Object& any) { return taken.contains(any.id); })
                                 : SharedList<Object>()) {
            object.at = object.at + offset;
            shiftObject(object, -boxOf(bounds, level.tileSize).min);
            changeValuesIf<RuleAction>(object, namesCell, [&](RuleAction& action) {
                respellFor(action, findTiles(level, action.layer), editTiles(alone, action.layer));
                action.cell =
                    region.cells.contains(action.cell)
                        ? action.cell - bounds.min
                        : Vec2i{std::min(action.cell.x + outsideShiftOf(piece), limits::levelSide), action.cell.y};
            });
            changeDestinations(object, [&](LevelId& to, const ArrivalId& arrival) {
                if (to == level.id && taken.contains(ObjectId(arrival.text())))
                    to = {};
            });
            editObjectsOn(alone, layer->id).append(std::move(object));
        }
    }
    piece.layers = alone.layers;
    return piece;
}

Piece transformedPiece(const Project& project, const Piece& piece, StampTransform transform) {
    Level alone = levelOf(piece);
    const Region whole = regionOfAllLayers(piece, CellSet(alone.cells()));
    std::vector<ObjectId> objects;
    alone.forEachObject([&](const Object& object) { objects.push_back(object.id); });
    const RoomMap map{alone.cells(), {}, transform};
    alone.size = map.target().size();
    rearrange(project, alone, whole, objects, map);
    return {alone.size, piece.tileSize, alone.layers};
}

Stamp transformedStamp(const Project& project, const Stamp& stamp, StampTransform transform) {
    Piece piece = pieceOf(stamp);
    Layer own;
    own.content = TileLayer{true, stamp.tilesets, stamp.cells};
    piece.layers.append(own);
    piece = transformedPiece(project, piece, transform);
    Stamp result = stamp;
    result.size = piece.size;
    result.cells = piece.layers[stamp.layers.size()].as<TileLayer>()->cells;
    piece.layers.removeAt(stamp.layers.size());
    result.layers = piece.layers;
    return result;
}

Piece croppedPiece(const Project& project, const Piece& piece, const CellSet& cells) {
    Level alone = levelOf(piece);
    CellSet rest(alone.cells());
    for (const CellRange& run : cells.runs())
        rest.remove(run);
    clearRegion(project, alone, regionOfAllLayers(piece, rest));
    return {piece.size, piece.tileSize, alone.layers};
}

Piece repeatedPiece(const Piece& piece, Vec2i origin, const CellSet& cells) {
    const CellRange bounds = cells.bounds();
    const std::vector<CellRange> runs = cells.movedBy(Vec2i{} - bounds.min, {{}, bounds.size()}).runs();
    Piece pattern{bounds.size(), piece.tileSize, piece.layers.filtered(holdsTiles)};
    for (std::size_t index = 0; index < pattern.layers.size(); ++index) {
        TileLayer& tiles = *pattern.layers.editAt(index).as<TileLayer>();
        const Stamp stamp{1, piece.size, tiles.tilesets, std::exchange(tiles.cells, {}), {}};
        paintPattern(tiles, stamp, origin - bounds.min, runs);
    }
    return pattern;
}

Level levelOf(const Piece& piece) {
    Level level;
    level.id = LevelId("piece");
    level.size = piece.size;
    level.tileSize = piece.tileSize;
    level.layers = piece.layers;
    return level;
}

LayerMatches matchLayers(const Project& project, const Level& level, const Piece& piece) {
    LayerMatches matches;
    std::set<LayerId> claimed;
    const auto matchIf = [&](const auto& fits) {
        for (const Layer& own : piece.layers)
            for (const Layer& other : level.layers)
                if (!matches.contains(own.id) && !claimed.contains(other.id) &&
                    level.layers.find(other.id) == &other && own.content.index() == other.content.index() &&
                    isAutoLayer(own) == isAutoLayer(other) &&
                    valueSetOf(project, own) == valueSetOf(project, other) && fits(own, other))
                    claimed.insert(matches[own.id] = other.id);
    };
    const auto servesAlike = [&](const Layer& own, const Layer& other) {
        const TileLayer* tiles = own.as<TileLayer>();
        const Layer shown = resolved(level, other);
        return !shown.locked && shown.parallax == own.parallax &&
               (shown.visible == own.visible || valueSetOf(project, own)) &&
               (!tiles || (tiles->collides == other.as<TileLayer>()->collides &&
                           tiles->tiling.rules == other.as<TileLayer>()->tiling.rules));
    };
    matchIf([](const Layer& own, const Layer& other) { return own.id == other.id; });
    // Layers that hold something choose first, so that an empty one does not take the only match.
    matchIf([&](const Layer& own, const Layer& other) { return servesAlike(own, other) && !holdsNothing(own); });
    matchIf(servesAlike);
    return matches;
}

void addMissingLayers(const Project& project, Level& level, const Piece& piece, Vec2i corner,
                      LayerMatches& matches) {
    const Level before = level;
    std::vector<LayerId> added;
    // An auto-layer may come before the layer that it reads, so this repeats until nothing more is added.
    for (std::size_t count = 0; std::exchange(count, added.size() + 1) != added.size() + 1;)
        for (std::size_t index = 0; index < piece.layers.size(); ++index)
            if (const Layer& layer = piece.layers[index];
                !matches.contains(layer.id) && needsAdding(before, layer, matches)) {
                added.push_back(addLayerOfPiece(level, piece, index, matches));
                matches[layer.id] = added.back();
            }
    for (const LayerId& id : added)
        if (TileLayer* tiles = editTiles(level, id))
            connectAddedLayer(*tiles, before, matches, corner);
    // Values that no auto-layer draws would be invisible.
    for (const LayerId& id : added)
        if (valueSetOf(project, *level.layers.find(id)) &&
            std::ranges::none_of(level.layers, [&](const Layer& other) {
                return isAutoLayer(other) && containsValue(other.as<TileLayer>()->tiling, id);
            }))
            level.layers.edit(id)->visible = true;
}

PlacedPiece placePiece(const Project& project, Level& level, const Piece& piece, Vec2i corner) {
    PlacedPiece placed{matchLayers(project, level, piece)};
    addMissingLayers(project, level, piece, corner, placed.layers);
    Level alone = levelOf(piece);
    if (alone.tileSize != level.tileSize)
        setTileSize(alone, level.tileSize);
    std::vector<std::pair<LayerId, Object>> objects;
    for (const Layer& layer : alone.layers) {
        if (holdsNothing(layer))
            continue;
        const Layer target = resolved(level, *level.layers.find(placed.layers.at(layer.id)));
        // A damaged file may give one id to layers of two kinds.
        if (target.content.index() != layer.content.index())
            continue;
        const TileLayer* tiles = layer.as<TileLayer>();
        const Stamp stamp = tiles ? Stamp{1, piece.size, tiles->tilesets, tiles->cells, {}} : Stamp();
        if (target.locked || (tiles && !canAddTilesetsOf(*target.as<TileLayer>(), stamp))) {
            placed.refused.push_back(target.id);
        } else if (tiles) {
            paintPattern(*editTiles(level, target.id), stamp, corner,
                         std::array{alone.cells().movedBy(corner).clippedTo(level.cells())});
        } else {
            for (const Object& object : layer.as<ObjectLayer>()->objects) {
                objects.emplace_back(target.id, placedObject(object, piece, alone, level, corner, placed.layers));
                objects.back().second.at = objects.back().second.at - target.offset;
            }
        }
    }
    const std::vector<ObjectId> ids = addCopies(level, objects);
    for (std::size_t index = 0; index < ids.size(); ++index)
        placed.objects[objects[index].second.id] = ids[index];
    const std::set<ObjectId> copies(ids.begin(), ids.end());
    editObjects(
        level, [&](const Object& object) { return copies.contains(object.id); },
        [&](Object& object) {
            changeDestinations(object, [&](LevelId& to, ArrivalId& arrival) {
                if (const auto found = placed.objects.find(ObjectId(arrival.text()));
                    to.empty() && found != placed.objects.end()) {
                    to = level.id;
                    arrival = ArrivalId(found->second.text());
                }
            });
        });
    return placed;
}

Stamp stampOf(const Piece& piece) {
    return {1, piece.size, {}, {}, {}, piece.tileSize, piece.layers};
}

Piece pieceOf(const Stamp& stamp) {
    return {stamp.size, stamp.tileSize, stamp.layers};
}

} // namespace diorama
