#include "model/edit/rooms/lines.h"

#include "model/autotile/auto_layers.h"
#include "model/core/assertion.h"
#include "model/edit/level_map.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/routes.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"

namespace diorama {
namespace {

/// `change` is the number of lines that are inserted, or minus the number of those that are deleted.
LevelMap mapChanging(Vec2i size, const Lines& lines, int change) {
    const int oldSize = along(size, lines.axis);
    std::vector<std::optional<int>> targets;
    for (int line = 0; line < oldSize; ++line)
        targets.push_back(line < lines.first            ? std::optional(line)
                          : line + change < lines.first ? std::nullopt
                                                        : std::optional(line + change));
    LevelMap map = LevelMap::ofResize(size, {{}, size});
    (lines.axis == Axis::X ? map.columns : map.rows) = LineMap(std::move(targets), oldSize + change);
    return map;
}

/// Inserts or deletes lines. The drawn tiles of auto-layers move with the cells beyond.
void changeLines(Project& project, const LevelId& id, const Lines& lines, int change) {
    const Vec2i size = project.levels.find(id)->size;
    remapLevel(project, id, mapChanging(size, lines, change));
    CellRange beyond{{}, size};
    along(beyond.min, lines.axis) = lines.first + std::max(0, -change);
    Vec2i offset;
    along(offset, lines.axis) = change;
    Level& level = *project.levels.edit(id);
    for (const Layer& layer : SharedList<Layer>(level.layers))
        moveDrawnTiles(project, level, layer.id, {beyond}, offset);
}

void repeatLine(TileGrid& grid, Vec2i levelSize, const Lines& lines, int source) {
    const TileGrid before = grid;
    before.forEachRun(cellsOf({lines.axis, source, 1}, levelSize), [&](CellRange run, Cell cell) {
        along(run.min, lines.axis) = lines.first;
        along(run.max, lines.axis) = lines.first + lines.count;
        if (!cell.empty())
            grid.fill(run, cell);
    });
}

/// Returns where the lines begin and end, in the coordinates of a layer's objects.
std::pair<double, double> spanOfLines(const Level& level, const Layer& layer, const Lines& lines) {
    const Box box = boxOf(cellsOf(lines, level.size), level.tileSize);
    const Vec2 offset = resolved(level, layer).offset;
    return {along(box.min, lines.axis) - along(offset, lines.axis),
            along(box.max, lines.axis) - along(offset, lines.axis)};
}

bool liesBetween(const Object& object, Axis axis, double from, double to) {
    std::vector<Vec2> points{aimPoint(object)};
    if (isStretchable(object)) {
        points = sizeOf(object) ? std::vector{Vec2{}, *sizeOf(object)} : *pointsOf(object);
        for (Vec2& point : points)
            point = frameOf(object).map(point);
    }
    const Box box = Box::around(points);
    return along(box.min, axis) >= from && along(box.min, axis) < to && along(box.max, axis) <= to;
}

/// Puts the objects that are kept, but begin on the lines, at the place where the gap will close.
void moveToSeam(Level& level, const Lines& lines) {
    for (const Layer& layer : SharedList<Layer>(level.layers)) {
        const SharedList<Object> objects =
            layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>();
        const std::pair<double, double> span = spanOfLines(level, layer, lines);
        const bool isAtEnd = lines.first + lines.count == along(level.size, lines.axis);
        for (const Object& old : objects) {
            const double at = along(old.at, lines.axis);
            if (isStretchable(old) || at < span.first || at >= span.second)
                continue;
            Object& object = *level.editObject(old.id);
            const Vec2 size = drawnSizeOf(object);
            along(object.at, lines.axis) = isAtEnd ? span.first - along(size, lines.axis) : span.second;
            if (Platform* platform = object.as<Platform>())
                for (Vec2& stop : platform->stops)
                    stop = stop + old.at - object.at;
        }
    }
}

void unlinkCopiesCutBy(Level& level, const Lines& lines) {
    for (const PrefabCopy& copy : copiesCutBy(level, lines))
        level.prefabCopies.remove(copy.id);
}

} // namespace

CellRange cellsOf(const Lines& lines, Vec2i levelSize) {
    CellRange cells{{}, levelSize};
    along(cells.min, lines.axis) = lines.first;
    along(cells.max, lines.axis) = lines.first + lines.count;
    return cells;
}

SharedList<PrefabCopy> copiesCutBy(const Level& level, const Lines& lines) {
    const int end = lines.first + lines.count;
    // At an edge, the level is only resized. A copy may reach outside it.
    if (lines.first == 0 || end == along(level.size, lines.axis))
        return {};
    return level.prefabCopies.filtered([&](const PrefabCopy& copy) {
        const CellRange cells = copy.cells();
        const int from = along(cells.min, lines.axis);
        const int to = along(cells.max, lines.axis);
        return from < end && lines.first < to && (from < lines.first || end < to);
    });
}

void insertLines(Project& project, const LevelId& id, const Lines& lines, LineFill fill) {
    const Vec2i size = project.levels.find(id)->size;
    DIORAMA_ASSERT(lines.first >= 0 && lines.first <= along(size, lines.axis) && lines.count >= 0 &&
                   along(size, lines.axis) + lines.count <= limits::levelSide);
    unlinkCopiesCutBy(*project.levels.edit(id), {lines.axis, lines.first, 0});
    changeLines(project, id, lines, lines.count);
    Level& level = *project.levels.edit(id);
    for (std::size_t index = 0; fill != LineFill::Empty && index < level.layers.size(); ++index)
        if (holdsTiles(level.layers[index]))
            repeatLine(level.layers.editAt(index).as<TileLayer>()->cells, level.size, lines,
                       fill == LineFill::RepeatBefore ? lines.first - 1 : lines.first + lines.count);
}

std::vector<ObjectId> objectsOnLines(const Level& level, const Lines& lines) {
    std::vector<ObjectId> objects;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>()) {
            const auto [from, to] = spanOfLines(level, layer, lines);
            for (const Object& object : content->objects)
                if (!isPlayer(object) && liesBetween(object, lines.axis, from, to))
                    objects.push_back(object.id);
        }
    return objects;
}

void deleteLines(Project& project, const LevelId& id, const Lines& lines) {
    Level& level = *project.levels.edit(id);
    DIORAMA_ASSERT(lines.first >= 0 && lines.count >= 0 && lines.count < along(level.size, lines.axis) &&
                   lines.first + lines.count <= along(level.size, lines.axis));
    deleteObjects(level, objectsOnLines(level, lines));
    moveToSeam(level, lines);
    unlinkCopiesCutBy(level, lines);
    changeLines(project, id, lines, -lines.count);
}

} // namespace diorama
