#include "model/edit/prefabs/carried_copies.h"

#include "model/edit/naming.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {
namespace {

/// What a `LineMap` does to the columns or the rows of a copy.
struct RemappedSpan {
    /// The shift of the first line that is kept, if there is one.
    std::optional<int> shift;
    bool isWhole = true;

    RemappedSpan(const LineMap& map, int first, int end) {
        for (int line = std::max(first, 0); line < std::min(end, map.oldSize()); ++line) {
            if (map.target(line) && !shift)
                shift = map.shift(line);
            isWhole = isWhole && map.target(line) && shift == map.shift(line);
        }
    }
};

/// The indices must increase.
void removeCopiesAt(Level& level, const std::vector<std::size_t>& indices) {
    for (auto index = indices.rbegin(); index != indices.rend(); ++index)
        level.prefabCopies.removeAt(*index);
}

/// Where a copy covers nothing yet, it covers the tiles of `under`, which would otherwise pass for its own.
void coverTilesOf(const Level& under, PrefabCopy& copy) {
    for (std::size_t index = 0; index < copy.layers.size(); ++index)
        if (const TileLayer* tiles = findTiles(under, copy.layers[index].layer))
            copy.cells().clippedTo(under.cells()).forEach([&, &link = copy.layers.editAt(index)](Vec2i cell) {
                if (link.cells.at(cell - copy.cell).empty())
                    putNamedTile(link, cell - copy.cell, namedTileAt(*tiles, cell));
            });
}

void carryCopy(const Project& project, const Level& before, Level& level, std::size_t copy, const RoomPath& path) {
    const PrefabCopy& old = before.prefabCopies[copy];
    const PrefabCopy moved = carriedLink(project, old, path);
    level.prefabCopies.editAt(copy) = moved;
    const Prefab* prefab = project.prefabs.find(old.prefab);
    if (!prefab)
        return;
    // Two rotations and two flips give different fields that look the same. Those must not count as overrides.
    Level from = expectedObjectsOf(project, before, old, orientedPiece(project, *prefab, old));
    rearrangeAlong(project, from, regionOf(before, old), linkedObjectsOf(old), path);
    const Level to = expectedObjectsOf(project, level, moved, orientedPiece(project, *prefab, moved));
    for (const ObjectId& id : linkedObjectsOf(old))
        if (const Object* was = from.findObject(id), *now = to.findObject(id);
            was && now && *was != *now && level.findObject(id))
            *level.editObject(id) = withOverridesOf(*level.findObject(id), *was, *now);
}

} // namespace

std::vector<std::size_t> copiesWithin(const Project& project, const Level& level, const Region& region) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < level.prefabCopies.size(); ++index) {
        const PrefabCopy& copy = level.prefabCopies[index];
        const CellRange cells = copy.cells().clippedTo(level.cells());
        if (cells.empty() || region.cells.runsWithin(cells) != CellSet(cells).runs())
            continue;
        const Prefab* prefab = project.prefabs.find(copy.prefab);
        const auto staysBehind = [&](const PrefabLayerLink& link) {
            return std::ranges::count(region.layers, link.layer) == 0 && level.layers.find(link.layer) && prefab &&
                   !isBlankPart(*prefab, link.id);
        };
        if (std::ranges::none_of(copy.layers, staysBehind))
            indices.push_back(index);
    }
    return indices;
}

void unlinkCopiesWithin(const Project& project, Level& level, const Region& region) {
    removeCopiesAt(level, copiesWithin(project, level, region));
}

PrefabCopy carriedLink(const Project& project, PrefabCopy copy, const RoomPath& path) {
    const CellRange allowed = CellRange{}.grown(limits::levelSide);
    const Vec2i corner = path.map(copy.cells()).min;
    copy.cell = {std::clamp(corner.x, allowed.min.x, allowed.max.x),
                 std::clamp(corner.y, allowed.min.y, allowed.max.y)};
    for (const StampTransform transform : path.transforms) {
        const RoomMap local{{{}, copy.size}, {}, transform};
        transformOrientation(copy, transform);
        for (std::size_t index = 0; index < copy.layers.size(); ++index) {
            PrefabLayerLink& link = copy.layers.editAt(index);
            std::exchange(link.cells, {}).forEachFilled([&](Vec2i cell, Cell tile) {
                link.cells.set(local.map(cell), transformedCell(project, link.tilesets, tile, transform));
            });
        }
    }
    return copy;
}

void carryCopies(const Project& project, const Level& before, Level& level, const Region& region,
                 const RoomPath& path) {
    const std::vector<std::size_t> indices = copiesWithin(project, before, region);
    if (indices.empty())
        return;
    Level under = before;
    eraseTiles(under, region);
    for (const std::size_t index : indices) {
        carryCopy(project, before, level, index, path);
        PrefabCopy copy = level.prefabCopies[index];
        // The covered tiles of a layer that did not move have stayed behind.
        for (std::size_t number = 0; number < copy.layers.size(); ++number)
            if (std::ranges::count(region.layers, copy.layers[number].layer) == 0)
                copy.layers.editAt(number).cells = {};
        coverTilesOf(under, copy);
        level.prefabCopies.append(std::move(copy));
    }
    removeCopiesAt(level, indices);
}

SharedList<PrefabCopy> captureLinks(const Project& project, const Level& level, const Region& region) {
    SharedList<PrefabCopy> links;
    for (const std::size_t index : copiesWithin(project, level, region)) {
        PrefabCopy copy = level.prefabCopies[index];
        copy.cell = copy.cell - region.cells.bounds().min;
        copy.layers.removeIf(
            [&](const PrefabLayerLink& link) { return std::ranges::count(region.layers, link.layer) == 0; });
        links.append(std::move(copy));
    }
    return links;
}

void placeLinks(Project& project, const Level& before, const SharedList<PrefabCopy>& links,
                const PlacedPiece& placed, Vec2i corner) {
    if (links.empty())
        return;
    ObjectNames names(*project.levels.find(before.id));
    for (PrefabCopy copy : links) {
        copy.cell = copy.cell + corner;
        if (!project.prefabs.find(copy.prefab) || copy.cells().clippedTo(before.cells()).empty())
            continue;
        copy.layers.removeIf([&](const PrefabLayerLink& link) { return !placed.layers.contains(link.layer); });
        for (std::size_t index = 0; index < copy.layers.size(); ++index)
            copy.layers.editAt(index).layer = placed.layers.at(copy.layers[index].layer);
        // An object that the piece lacks counts as deleted from the copy, and gets a name to come back under.
        for (std::size_t index = 0; index < copy.objects.size(); ++index) {
            ObjectId& id = copy.objects.editAt(index).object;
            id = placed.objects.contains(id) ? placed.objects.at(id) : names.take(id.text());
        }
        coverTilesOf(before, copy);
        const bool mayBeOriginal = std::exchange(copy.isOriginal, false) && liesInLevel(before, copy) &&
                                   !originalOf(project, copy.prefab);
        SharedList<PrefabCopy>& copies = project.levels.edit(before.id)->prefabCopies;
        copy.id = freeId(copies, copy.prefab.text());
        copies.append(copy);
        if (mayBeOriginal && overridesOf(project, {before.id, copy.id}).empty())
            copies.edit(copy.id)->isOriginal = true;
    }
}

void remapCopies(Level& level, const LevelMap& map) {
    for (std::size_t index = level.prefabCopies.size(); index-- > 0;) {
        const CellRange cells = level.prefabCopies[index].cells();
        const RemappedSpan columns(map.columns, cells.min.x, cells.max.x);
        const RemappedSpan rows(map.rows, cells.min.y, cells.max.y);
        if (!columns.shift || !rows.shift) {
            // A copy that was outside the level already has nothing to lose.
            if (!cells.clippedTo({{}, {map.columns.oldSize(), map.rows.oldSize()}}).empty())
                level.prefabCopies.removeAt(index);
            continue;
        }
        PrefabCopy& copy = level.prefabCopies.editAt(index);
        copy.cell = copy.cell + Vec2i{*columns.shift, *rows.shift};
        copy.isOriginal = copy.isOriginal && columns.isWhole && rows.isWhole;
    }
}

} // namespace diorama
