#include "model/edit/prefabs/copy_contents.h"

#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/project/change.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

Project projectHolding(Level level) {
    Project project;
    project.levels.append(std::move(level));
    return project;
}

Project projectHolding(const Object& object) {
    ObjectLayer content;
    content.objects.append(object);
    Layer layer;
    layer.content = content;
    Level level;
    level.layers.append(layer);
    return projectHolding(level);
}

Level emptyLevelLike(const Level& level) {
    Level empty;
    empty.id = level.id;
    empty.size = level.size;
    empty.tileSize = level.tileSize;
    return empty;
}

enum class LinkDirection { IntoLevel, IntoPrefab };

template <class Kind, class Link>
NewNames<Kind> namesOfLinks(const SharedList<Link>& links, Id<Kind> Link::*inLevel, LinkDirection direction) {
    NewNames<Kind> names;
    for (const Link& link : links)
        if (const Id<Kind> part(link.id.text()); part != link.*inLevel && !(link.*inLevel).empty())
            names.insert(direction == LinkDirection::IntoLevel ? std::pair(part, link.*inLevel)
                                                               : std::pair(link.*inLevel, part));
    return names;
}

/// Renames the layers and objects of a level that holds only the copy, and with them the wiring.
void renameAlongLinks(Level& alone, const PrefabCopy& copy, LinkDirection direction) {
    Project holder = projectHolding(alone);
    if (const NewNames<Layer> names = namesOfLinks(copy.layers, &PrefabLayerLink::layer, direction);
        !names.empty())
        renameAll(holder, alone.id, names);
    if (const NewNames<Object> names = namesOfLinks(copy.objects, &PrefabObjectLink::object, direction);
        !names.empty())
        renameAll(holder, alone.id, names);
    alone = holder.levels[0];
    editObjects(
        alone, [](const Object& object) { return object.as<Area>() || !object.iid.empty(); },
        [](Object& object) { takeIdentityOf(Object(), object); });
}

/// Returns a level that holds only the copy's own tiles and its objects, under the names that the prefab uses.
Level levelOfCopy(const Project& project, const Level& level, std::size_t index, const Piece& oriented) {
    PrefabCopy copy = level.prefabCopies[index];
    const std::vector<ObjectId> ids = linkedObjectsOf(copy);
    const std::set<ObjectId> linked(ids.begin(), ids.end());
    Level alone = emptyLevelLike(level);
    for (const Layer& stored : level.layers) {
        Layer layer = resolved(level, stored);
        layer.group = {};
        if (ObjectLayer* content = layer.as<ObjectLayer>())
            content->objects =
                content->objects.filtered([&](const Object& object) { return linked.contains(object.id); });
        const auto link = std::ranges::find(copy.layers, layer.id, &PrefabLayerLink::layer);
        if (TileLayer* tiles = layer.as<TileLayer>(); tiles && link != copy.layers.end()) {
            const TileLayer own =
                CopyTiles(project, level, index, *link).own(level, tilesOfPart(oriented, link->id));
            tiles->cells = {};
            own.cells.forEachFilled([&](Vec2i cell, Cell) { copyCell(own, cell, *tiles, cell + copy.cell); });
        }
        if (link != copy.layers.end())
            alone.layers.append(layer);
    }
    renameAlongLinks(alone, copy, LinkDirection::IntoPrefab);
    return alone;
}

} // namespace

std::vector<ObjectId> linkedObjectsOf(const PrefabCopy& copy) {
    std::vector<ObjectId> ids;
    for (const PrefabObjectLink& link : copy.objects)
        ids.push_back(link.object);
    return ids;
}

Region regionOf(const Level& level, const PrefabCopy& copy) {
    Region region{{}, CellSet(copy.cells().clippedTo(level.cells()))};
    for (const PrefabLayerLink& link : copy.layers)
        region.layers.push_back(link.layer);
    return region;
}

Level expectedObjectsOf(const Project& project, const Level& level, const PrefabCopy& copy,
                        const Piece& oriented) {
    Piece piece{oriented.size, oriented.tileSize, {}};
    Level alone = emptyLevelLike(level);
    for (Layer layer : oriented.layers) {
        const PrefabLayerLink* link = copy.layers.find(PrefabPartId(layer.id.text()));
        const Layer* target = link ? level.layers.find(link->layer) : nullptr;
        layer.locked = false;
        layer.group = {};
        if (TileLayer* tiles = layer.as<TileLayer>())
            tiles->cells = {};
        piece.layers.append(layer);
        if (ObjectLayer* content = layer.as<ObjectLayer>())
            content->objects = {};
        else if (holdsTiles(layer) && target && holdsTiles(*target))
            layer.as<TileLayer>()->tilesets = target->as<TileLayer>()->tilesets;
        layer.offset = target ? resolved(level, *target).offset : Vec2{};
        alone.layers.append(layer);
    }
    placePiece(project, alone, piece, copy.cell);
    renameAlongLinks(alone, copy, LinkDirection::IntoLevel);
    return alone;
}

Prefab prefabFromCopy(const Project& project, const Level& level, std::size_t copy, Prefab prefab) {
    const PrefabCopy& links = level.prefabCopies[copy];
    const Level alone = levelOfCopy(project, level, copy, orientedPiece(project, prefab, links));
    Region whole{{}, CellSet(links.cells())};
    for (const Layer& layer : alone.layers)
        whole.layers.push_back(layer.id);
    std::vector<ObjectId> objects;
    alone.forEachObject([&](const Object& object) { objects.push_back(object.id); });
    const Piece piece = uprightPiece(project, capturePiece(project, alone, whole, objects), links);

    prefab.size = piece.size;
    prefab.tileSize = piece.tileSize;
    // An object layer that the copy lacks has lost its objects, or passed them to another layer.
    prefab.layers.removeIf(
        [&](const Layer& layer) { return layer.as<ObjectLayer>() && !piece.layers.find(layer.id); });
    std::size_t next = 0;
    for (const Layer& layer : piece.layers) {
        const std::optional<std::size_t> known = prefab.layers.indexOf(layer.id);
        if (!known) {
            prefab.layers.insert(next++, layer);
            continue;
        }
        next = *known + 1;
        // A known layer keeps its settings, so that hiding a layer while one works does not change the prefab.
        LayerContent& content = prefab.layers.editAt(*known).content;
        if (TileLayer* tiles = std::get_if<TileLayer>(&content); tiles && holdsTiles(layer)) {
            tiles->tilesets = layer.as<TileLayer>()->tilesets;
            tiles->cells = layer.as<TileLayer>()->cells;
        } else {
            content = layer.content;
        }
    }
    return prefab;
}

Object withOverridesOf(const Object& actual, const Object& from, const Object& to) {
    if (actual == from)
        return to;
    Project result = projectHolding(to);
    applyChange(result, projectHolding(from), projectHolding(actual));
    return allObjects(result.levels[0])[0];
}

void takeIdentityOf(const Object& owner, Object& object) {
    object.iid = owner.iid;
    if (Area* area = object.as<Area>())
        area->stream = owner.as<Area>() ? owner.as<Area>()->stream : std::string();
}

} // namespace diorama
