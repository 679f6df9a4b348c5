#include "model/edit/prefabs/prefab_size.h"

#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/edit/prefabs/copy_updates.h"
#include "model/edit/prefabs/originals.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

/// Returns where some cells of one copy, or near it, lie in another copy of the same prefab.
CellRange correspondingCells(CellRange cells, const PrefabCopy& from, const PrefabCopy& to) {
    CellRange outline = from.cells();
    const auto transformIf = [&](bool isNeeded, StampTransform transform) {
        const RoomMap map{outline, to.cell, isNeeded ? std::optional(transform) : std::nullopt};
        cells = map.map(cells);
        outline = map.target();
    };
    transformIf(from.isRotated, StampTransform::Anticlockwise);
    transformIf(from.flipX != to.flipX, StampTransform::FlipHorizontal);
    transformIf(from.flipY != to.flipY, StampTransform::FlipVertical);
    transformIf(to.isRotated, StampTransform::Clockwise);
    return cells;
}

/// Returns the prefab laid out where its original lies, but with the prefab's own names.
Level laidOutLike(const Project& project, const Level& level, const PrefabCopy& original, const Prefab& prefab) {
    const Piece piece = orientedPiece(project, prefab, original);
    Level alone = levelOf(piece);
    alone.size = level.size;
    alone.tileSize = level.tileSize;
    for (std::size_t index = 0; index < alone.layers.size(); ++index)
        if (Layer& layer = alone.layers.editAt(index); holdsTiles(layer))
            layer.as<TileLayer>()->cells = {};
        else
            layer.content = ObjectLayer();
    placePiece(project, alone, piece, original.cell);
    return alone;
}

/// Returns the part of a prefab that lies in a region, with these objects.
Prefab croppedPrefab(const Project& project, const Level& laidOut, const PrefabCopy& original,
                     const Region& region, const std::vector<ObjectId>& objects) {
    const Piece piece = uprightPiece(project, capturePiece(project, laidOut, region, objects), original);
    return {original.prefab, piece.size, piece.tileSize, piece.layers,
            project.prefabs.find(original.prefab)->source};
}

/// Changes a copy's outline. It covers the tiles in the cells that it gains, unless `takesThem` is true.
void reframeCopy(const Project& project, Level& level, std::size_t index, const CellRange& cells, bool takesThem) {
    const PrefabCopy old = level.prefabCopies[index];
    const CellRange allowed = CellRange{}.grown(limits::levelSide);
    level.prefabCopies.editAt(index).cell = allowed.contains(cells.min) ? cells.min : old.cell;
    level.prefabCopies.editAt(index).size = cells.size();
    for (std::size_t number = 0; number < old.layers.size(); ++number) {
        const PrefabLayerLink& link = old.layers[number];
        PrefabLayerLink now = takesThem ? PrefabLayerLink{link.id, link.layer}
                                        : coveringLink(project, level, index, link.id, link.layer);
        cells.clippedTo(old.cells()).forEach([&](Vec2i cell) {
            putNamedTile(now, cell - cells.min, namedTileAt(link, cell - old.cell));
        });
        level.prefabCopies.editAt(index).layers.editAt(number) = std::move(now);
    }
}

} // namespace

bool resizePrefab(Project& project, const PrefabCopyPlace& original, const CellRange& cells) {
    const Project before = project;
    const Level& level = *before.levels.find(original.level);
    const PrefabCopy& old = *findCopy(before, original);
    const Prefab* prefab = before.prefabs.find(old.prefab);
    if (!prefab || !liesInLevel(level, old))
        return false;
    Level laidOut = laidOutLike(before, level, old, *prefab);
    Region gained = regionOf(level, old);
    gained.cells = CellSet(cells);
    gained.cells.remove(old.cells());
    Region lost{{}, CellSet(old.cells())};
    lost.cells.remove(cells);
    for (const Layer& layer : laidOut.layers)
        lost.layers.push_back(layer.id);
    const Region outline{lost.layers, CellSet(cells)};
    const std::vector<ObjectId> staying = objectsIn(before, laidOut, outline);
    std::vector<ObjectId> leaving = objectsIn(before, laidOut, lost);
    std::erase_if(leaving, [&](const ObjectId& id) { return std::ranges::count(staying, id) > 0; });
    removeObjects(laidOut, leaving);
    std::vector<ObjectId> objects;
    laidOut.forEachObject([&](const Object& object) { objects.push_back(object.id); });
    const Prefab resized = croppedPrefab(before, laidOut, old, outline, objects);
    if (isBlank(pieceOf(resized)))
        return false;

    // The copies first lose what is cut off, while their outlines still hold it.
    for (const CellRange& run : lost.cells.runs())
        changeValues<TileLayer>(laidOut, [&](TileLayer& tiles) { tiles.cells.fill(run, Cell()); });
    updateCopies(project, *prefab,
                 croppedPrefab(before, laidOut, old, {lost.layers, CellSet(old.cells())}, objects),
                 [&](const Level& holder, const PrefabCopy& copy) {
                     return PrefabCopyPlace{holder.id, copy.id} != original;
                 });
    *project.prefabs.edit(prefab->id) = resized;
    for (const PrefabCopyPlace& place : copiesOf(before, prefab->id)) {
        Level& holder = *project.levels.edit(place.level);
        reframeCopy(before, holder, holder.prefabCopies.indexOf(place.copy).value(),
                    correspondingCells(cells, old, *findCopy(before, place)), place == original);
    }
    project.levels.edit(level.id)->prefabCopies.edit(old.id)->objects.removeIf(
        [&](const PrefabObjectLink& link) { return std::ranges::count(leaving, ObjectId(link.id.text())) > 0; });
    for (const Layer& layer : level.layers)
        if (layer.as<ObjectLayer>())
            gained.layers.push_back(layer.id);
    std::vector<ObjectId> joining = objectsIn(before, level, gained);
    std::erase_if(joining, [&](const ObjectId& id) { return isPlayer(*level.findObject(id)); });
    addToPrefab(project, original, joining);
    return true;
}

void updateAndResizeCopies(Project& project, const Prefab& from, const Prefab& to, const CopyFilter& isWanted) {
    const auto resizeTo = [&](Vec2i size) {
        const Project before = project;
        for (const PrefabCopyPlace& place : copiesOf(before, to.id)) {
            const Level& level = *before.levels.find(place.level);
            if (const PrefabCopy* copy = findCopy(before, place); copy && isWanted(level, *copy))
                reframeCopy(before, *project.levels.edit(level.id), level.prefabCopies.indexOf(copy->id).value(),
                            {copy->cell, copy->cell + (copy->isRotated ? Vec2i{size.y, size.x} : size)}, false);
        }
    };
    // During the update, the outlines must hold both the old tiles and the new ones.
    if (from.size != to.size)
        resizeTo({std::max(from.size.x, to.size.x), std::max(from.size.y, to.size.y)});
    updateCopies(project, from, to, isWanted);
    if (from.size != to.size)
        resizeTo(to.size);
}

} // namespace diorama
