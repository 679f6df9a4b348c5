#include "model/edit/prefabs/carried_copies.h"

#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_orientation.h"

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
    const std::vector<std::size_t> indices = copiesWithin(project, level, region);
    for (auto index = indices.rbegin(); index != indices.rend(); ++index)
        level.prefabCopies.removeAt(*index);
}

void carryCopy(const Project& project, const Level& before, Level& level, std::size_t copy, const RoomPath& path) {
    const PrefabCopy& old = before.prefabCopies[copy];
    PrefabCopy moved = old;
    const CellRange allowed = CellRange{}.grown(limits::levelSide);
    const Vec2i corner = path.map(old.cells()).min;
    moved.cell = {std::clamp(corner.x, allowed.min.x, allowed.max.x),
                  std::clamp(corner.y, allowed.min.y, allowed.max.y)};
    for (const StampTransform transform : path.transforms) {
        const RoomMap local{{{}, moved.size}, {}, transform};
        transformOrientation(moved, transform);
        for (std::size_t index = 0; index < old.layers.size(); ++index) {
            PrefabLayerLink& link = moved.layers.editAt(index);
            std::exchange(link.cells, {}).forEachFilled([&](Vec2i cell, Cell tile) {
                link.cells.set(local.map(cell), transformedCell(project, link.tilesets, tile, transform));
            });
        }
    }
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
