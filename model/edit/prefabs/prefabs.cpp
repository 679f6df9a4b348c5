#include "model/edit/prefabs/prefabs.h"

#include "model/edit/naming.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/edit/prefabs/copy_updates.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {
namespace {

/// A copy that is being edited, with the project as it was before.
struct EditedCopy {
    const Project before;
    Level& level;
    const std::size_t index;
    const PrefabCopy copy;
    /// It is null if the link is broken.
    const Prefab* prefab;

    EditedCopy(Project& project, const PrefabCopyPlace& place)
        : before(project),
          level(*project.levels.edit(place.level)),
          index(level.prefabCopies.indexOf(place.copy).value()),
          copy(level.prefabCopies[index]),
          prefab(before.prefabs.find(copy.prefab)) {}
};

/// Links a new original to a tile layer if it has tiles there, or if it is an auto-layer that draws the original.
/// The tiles in the original's corners that were not selected count as covered.
void linkSelectedTiles(const Project& project, Level& level, const Region& region, const Layer& layer) {
    PrefabLayerLink link = coveringLink(project, level, 0, PrefabPartId(layer.id.text()), layer.id);
    const std::size_t count = link.cells.filledCount();
    for (const CellRange& run : region.cells.runs())
        link.cells.fill(run.movedBy(Vec2i{} - region.cells.bounds().min), Cell());
    const bool hasTiles = link.cells.filledCount() < count;
    if (link.cells.filledCount() == 0)
        link = {link.id, link.layer};
    if (hasTiles || isAutoLayer(layer))
        level.prefabCopies.editAt(0).layers.append(std::move(link));
}

/// Returns the level with nothing but the copy's own tiles on the copy's tile layers, and no other copies.
Level withOnlyOwnTiles(const EditedCopy& edited) {
    const Piece piece = edited.prefab ? orientedPiece(edited.before, *edited.prefab, edited.copy) : Piece();
    Level alone = edited.level;
    alone.prefabCopies = {};
    alone.prefabCopies.append(edited.copy);
    for (const PrefabLayerLink& link : edited.copy.layers)
        if (TileLayer* target = editTiles(alone, link.layer)) {
            const CopyTiles tiles(edited.before, edited.level, edited.index, link);
            const TileLayer own = tiles.own(edited.level, tilesOfPart(piece, link.id));
            target->cells = {};
            tiles.cells().forEach([&](Vec2i cell) { copyCell(own, cell, *target, cell + edited.copy.cell); });
        }
    return alone;
}

} // namespace

PrefabCopyPlace savePrefab(Project& project, const LevelId& level, const PrefabId& id, const Region& region,
                           std::vector<ObjectId> objects) {
    const Project before = project;
    Level& edited = *project.levels.edit(level);
    unlinkCopiesWithin(before, edited, region);
    std::erase_if(objects, [&](const ObjectId& object) { return copyHolding(edited, object) != nullptr; });
    Prefab prefab{id, region.cells.bounds().size(), edited.tileSize};
    PrefabCopy original = unplacedCopyOf(prefab);
    original.id = freeId(edited.prefabCopies, id.text());
    original.cell = region.cells.bounds().min;
    original.isOriginal = true;
    // The original goes under the copies that overlap it, so that their tiles do not become part of it.
    edited.prefabCopies.insert(0, original);
    for (const Layer* layer : layersOf(*before.levels.find(level), region))
        if (holdsTiles(*layer))
            linkSelectedTiles(before, edited, region, *layer);
    adoptObjects(prefab, edited, 0, objects);
    project.prefabs.append(prefabFromCopy(before, edited, 0, prefab));
    return {level, original.id};
}

void removePrefab(Project& project, const PrefabId& id) {
    for (const PrefabCopyPlace& place : copiesOf(project, id))
        project.levels.edit(place.level)->prefabCopies.remove(place.copy);
    project.prefabs.remove(id);
}

void removeTilesetFromPrefabs(Project& project, const TilesetId& tileset) {
    const auto usesIt = [&](const auto& holder) { return std::ranges::count(holder.tilesets, tileset) > 0; };
    changeValuesIf<TileLayer>(project.prefabs, usesIt,
                              [&](TileLayer& tiles) { removeTilesetFrom(tiles, tileset); });
    changeValuesIf<PrefabLayerLink>(project.levels, usesIt, [&](PrefabLayerLink& link) {
        TileLayer covered{false, link.tilesets, link.cells};
        removeTilesetFrom(covered, tileset);
        link.tilesets = covered.tilesets;
        link.cells = covered.cells;
    });
}

PrefabCopy unplacedCopyOf(const Prefab& prefab) {
    return {.prefab = prefab.id, .size = prefab.size};
}

PrefabCopy unplacedCopyLike(const Prefab& prefab, PrefabCopy model) {
    model.size = model.isRotated ? Vec2i{prefab.size.y, prefab.size.x} : prefab.size;
    model.layers = {};
    model.objects = {};
    return model;
}

PrefabCopyPlace placeCopy(Project& project, const LevelId& level, PrefabCopy copy,
                          const SharedList<Prefab>& overrides) {
    SharedList<PrefabCopy>& copies = project.levels.edit(level)->prefabCopies;
    copy.id = freeId(copies, copy.prefab.text());
    PrefabCopyPlace place{level, copy.id};
    copies.append(std::move(copy));
    revertCopy(project, place);
    if (overrides.size() == 2)
        updateCopies(project, overrides[0], overrides[1], [&](const Level& holder, const PrefabCopy& other) {
            return PrefabCopyPlace{holder.id, other.id} == place;
        });
    return place;
}

SharedList<Prefab> overridesAsPrefabs(const Project& project, const PrefabCopyPlace& place) {
    Level level = *project.levels.find(place.level);
    const std::size_t index = level.prefabCopies.indexOf(place.copy).value();
    SharedList<Prefab> versions;
    if (const Prefab* prefab = project.prefabs.find(level.prefabCopies[index].prefab);
        prefab && liesInLevel(level, level.prefabCopies[index]) && !overridesOf(project, place).empty()) {
        adoptObjects(*prefab, level, index, {});
        versions.append(*prefab);
        versions.append(prefabFromCopy(project, level, index, *prefab));
    }
    return versions;
}

bool hidesTiles(const Project& project, const PrefabCopyPlace& place) {
    const PrefabCopy& copy = *findCopy(project, place);
    const Piece piece = orientedPiece(project, *project.prefabs.find(copy.prefab), copy);
    bool hides = false;
    for (const PrefabLayerLink& link : copy.layers)
        tilesOfPart(piece, link.id).cells.forEachFilled([&](Vec2i cell, Cell) {
            hides = hides || !link.cells.at(cell).empty();
        });
    return hides;
}

void moveCopy(Project& project, const PrefabCopyPlace& place, const RoomMap& map) {
    if (!map.transform && map.corner == map.source.min)
        return;
    const EditedCopy edited(project, place);
    Level& level = edited.level;
    Level moved = withOnlyOwnTiles(edited);
    Region region = regionOf(level, edited.copy);
    for (const Layer& layer : level.layers)
        if (layer.as<ObjectLayer>())
            region.layers.push_back(layer.id);
    rearrange(edited.before, moved, region, linkedObjectsOf(edited.copy), map);
    // Actions follow the cells that they name, but an overlapping copy means its own tiles there.
    for (const PrefabCopy& other : level.prefabCopies)
        if (other.id != place.copy && !other.cells().clippedTo(map.source).empty())
            for (const ObjectId& id : linkedObjectsOf(other))
                if (const Object* object = level.findObject(id); object && !object->rules.empty())
                    moved.editObject(id)->rules = object->rules;

    liftCopyTiles(edited.before, level, edited.index);
    level.prefabCopies.removeAt(edited.index);
    level.prefabCopies.append(moved.prefabCopies[0]);
    level.rules = moved.rules;
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (level.layers[index].as<ObjectLayer>() && level.layers[index] != moved.layers[index])
            level.layers.editAt(index) = moved.layers[index];
    const std::size_t top = level.prefabCopies.size() - 1;
    for (std::size_t index = 0; index < edited.copy.layers.size(); ++index) {
        const PrefabLayerLink& link = edited.copy.layers[index];
        PrefabLayerLink covering = coveringLink(edited.before, level, top, link.id, link.layer);
        level.prefabCopies.editAt(top).layers.editAt(index) = std::move(covering);
        if (const TileLayer* own = findTiles(moved, link.layer))
            own->cells.forEachFilled([&, &target = *editTiles(level, link.layer)](Vec2i cell, Cell) {
                copyCell(*own, cell, target, cell);
            });
    }
}

PrefabCopyPlace duplicateCopy(Project& project, const PrefabCopyPlace& place, Vec2i cell) {
    PrefabCopy copy = *findCopy(project, place);
    copy.cell = cell;
    copy.isOriginal = false;
    copy.objects = {};
    copy.layers = {};
    return placeCopy(project, place.level, copy, overridesAsPrefabs(project, place));
}

void deleteCopy(Project& project, const PrefabCopyPlace& place) {
    const EditedCopy edited(project, place);
    liftCopyTiles(edited.before, edited.level, edited.index);
    edited.level.prefabCopies.removeAt(edited.index);
    deleteObjects(edited.level, linkedObjectsOf(edited.copy));
}

void unlinkCopy(Project& project, const PrefabCopyPlace& place) {
    project.levels.edit(place.level)->prefabCopies.remove(place.copy);
}

void revertCopy(Project& project, const PrefabCopyPlace& place) {
    if (const EditedCopy edited(project, place); edited.prefab)
        resetCopy(edited.before, edited.level, edited.index, *edited.prefab);
}

bool applyToPrefab(Project& project, const PrefabCopyPlace& place) {
    const Project before = project;
    const EditedCopy edited(project, place);
    if (!edited.prefab || !liesInLevel(edited.level, edited.copy))
        return false;
    adoptObjects(*edited.prefab, edited.level, edited.index, {});
    const Prefab prefab = prefabFromCopy(before, edited.level, edited.index, *edited.prefab);
    if (isBlank(pieceOf(prefab))) {
        project = before;
        return false;
    }
    changePrefab(project, prefab);
    // Undoing a flip can change a field in a way that does not show, and that would remain as an override.
    revertCopy(project, place);
    return true;
}

const Layer* lockedLayerOf(const Level& level, const PrefabCopy& copy) {
    for (const PrefabLayerLink& link : copy.layers)
        if (const Layer* layer = level.layers.find(link.layer); layer && resolved(level, *layer).locked)
            return layer;
    return nullptr;
}

Vec2i cornerInside(const Level& level, Vec2i cell, Vec2i size) {
    return {std::max(0, std::min(cell.x, level.size.x - size.x)),
            std::max(0, std::min(cell.y, level.size.y - size.y))};
}

} // namespace diorama
