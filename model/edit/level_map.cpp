#include "model/edit/level_map.h"

#include "model/edit/prefabs/carried_copies.h"
#include "model/edit/rooms/room_map.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/geometry/slope.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

#include <functional>

namespace diorama {

namespace {

using LineOwners = std::vector<std::optional<Side>>;

void remapCells(TileGrid& grid, const LevelMap& map) {
    const Vec2i extent = grid.extent();
    const TileGrid before = std::exchange(grid, {});
    std::vector<Cell> oldRow(static_cast<std::size_t>(std::min(extent.x, map.columns.oldSize())));
    std::vector<Cell> newRow(static_cast<std::size_t>(map.columns.newSize()));
    for (int y = 0; y < std::min(extent.y, map.rows.oldSize()); ++y) {
        if (!map.rows.target(y))
            continue;
        before.readRow({0, y}, oldRow);
        for (std::size_t x = 0; x < oldRow.size(); ++x)
            if (const std::optional<int> target = map.columns.target(static_cast<int>(x)))
                newRow[static_cast<std::size_t>(*target)] = oldRow[x];
        grid.setRow({0, *map.rows.target(y)}, newRow);
    }
}

/// This is used instead of `remapCells` when no line moves, so that the remaining cells still share memory with
/// the old level.
void eraseDroppedCells(TileGrid& grid, const LevelMap& map) {
    const Vec2i extent = grid.extent();
    grid.fill({{map.columns.newSize(), 0}, extent}, Cell());
    grid.fill({{0, map.rows.newSize()}, extent}, Cell());
    for (int x = 0; x < std::min(map.columns.oldSize(), map.columns.newSize()); ++x)
        if (!map.columns.target(x))
            grid.fill({{x, 0}, {x + 1, extent.y}}, Cell());
    for (int y = 0; y < std::min(map.rows.oldSize(), map.rows.newSize()); ++y)
        if (!map.rows.target(y))
            grid.fill({{0, y}, {extent.x, y + 1}}, Cell());
}

/// A cell on a removed line is put just outside the level, so that its action is reported as a problem instead of
/// changing another cell.
void remapActionCell(RuleAction& action, const LevelMap& map) {
    const auto remapped = [](const LineMap& lines, int line) {
        return line < lines.oldSize() ? lines.target(line).value_or(lines.newSize())
                                      : std::clamp(line + lines.shift(line), 0, limits::levelSide);
    };
    if (!action.layer.empty())
        action.cell = {remapped(map.columns, action.cell.x), remapped(map.rows, action.cell.y)};
}

/// Moves each of an object's points with its own cell. `shift` is how far the whole object will move. `frame` maps
/// the points to the level.
void stretchPoints(std::vector<Vec2>& points, const Transform& frame, Vec2 shift, const LevelMap& map,
                   Vec2i tileSize, const Box& bounds) {
    for (Vec2& point : points) {
        const Vec2 at = frame.map(point);
        Vec2 own;
        for (const Axis axis : {Axis::X, Axis::Y}) {
            // A shape that ends exactly where lines are inserted does not reach into them.
            const bool isEnd =
                along(at, axis) == along(bounds.max, axis) && along(at, axis) > along(bounds.min, axis);
            const int line = cellIndex(along(at, axis) - (isEnd ? 0.001 : 0), along(tileSize, axis));
            along(own, axis) = (axis == Axis::X ? map.columns : map.rows)
                                   .shiftOfShapeAt(along(at, axis), line, along(tileSize, axis));
        }
        // An area with a scale of 0 has no way back from the level to its own points.
        if (const Vec2 moved = frame.unmap(at + own - shift); own != shift && std::isfinite(moved.x + moved.y))
            point = roundedTo(moved, 6);
    }
}

void remapObject(Object& object, Vec2 layerOffset, Vec2 shift, const LevelMap& map, Vec2i tileSize) {
    Transform frame = frameOfPoints(object);
    frame.origin = frame.origin + layerOffset;
    if (pointsOf(object)) {
        std::vector<Vec2> outline;
        for (const Vec2 point : isStretchable(object) ? *pointsOf(object) : std::vector<Vec2>())
            outline.push_back(frame.map(point));
        // A platform's stops are centres, and the platform itself goes by its corner.
        if (!isStretchable(object))
            frame.origin = object.at + layerOffset;
        for (std::vector<Vec2>* ring : ringsOf(object))
            stretchPoints(*ring, frame, shift, map, tileSize, Box::around(outline));
    } else if (isStretchable(object)) {
        std::vector<Vec2> corners{{}, *sizeOf(object)};
        stretchPoints(corners, frame, shift, map, tileSize, Box::at(frame.origin, corners[1]));
        if (const Vec2 size = corners[1] - corners[0]; size.x > 0 && size.y > 0) {
            shift = shift + corners[0];
            *sizeOf(object) = size;
        }
    }
    object.at = object.at + shift;
    clampToRanges(object);
}

LineOwners ownersOf(const SharedList<Strip>& strips, StripKind lines, int size) {
    LineOwners owners(static_cast<std::size_t>(size));
    for (const Strip& strip : strips)
        for (int line = strip.first; strip.lines == lines && line < std::min(size, strip.first + strip.count);
             ++line)
            owners[static_cast<std::size_t>(line)] = strip.side;
    return owners;
}

LineMap linesOfSide(const LineOwners& owners, Side side) {
    std::vector<std::optional<int>> targets;
    int count = 0;
    for (const std::optional<Side>& owner : owners)
        targets.push_back(owner == opposite(side) ? std::nullopt : std::optional(count++));
    return {std::move(targets), count};
}

LineMap inverseOf(const LineMap& map) {
    std::vector<std::optional<int>> sources(static_cast<std::size_t>(map.newSize()));
    for (int line = 0; line < map.oldSize(); ++line)
        if (const std::optional<int> target = map.target(line))
            sources[static_cast<std::size_t>(*target)] = line;
    return {std::move(sources), map.oldSize()};
}

/// Extends `map`, which covers only the current side's lines, to all lines of a conflict, and updates `owners` to
/// match. The incoming side's lines stay beside their neighbours.
LineMap withIncomingLines(const LineMap& map, LineOwners& owners) {
    const LineOwners before = std::exchange(owners, {});
    std::vector<std::optional<int>> targets;
    int currentLine = 0;
    int nextTarget = 0;
    const auto addNewLinesUpTo = [&](int target) {
        for (; nextTarget < target; ++nextTarget)
            owners.emplace_back();
    };
    addNewLinesUpTo(map.target(0).value_or(0));
    for (const std::optional<Side>& owner : before) {
        if (owner != Side::Incoming) {
            const std::optional<int> target = map.target(currentLine++);
            if (!target) {
                targets.emplace_back();
                continue;
            }
            addNewLinesUpTo(*target);
            ++nextTarget;
        }
        targets.emplace_back(static_cast<int>(owners.size()));
        owners.push_back(owner);
    }
    addNewLinesUpTo(map.newSize());
    return {std::move(targets), static_cast<int>(owners.size())};
}

void remapConflict(Conflict& conflict, const LevelId& level, const LevelMap& map) {
    const Vec2i size = conflict.current->levels.find(level)->size;
    LineOwners columns = ownersOf(conflict.strips, StripKind::Columns, size.x);
    LineOwners rows = ownersOf(conflict.strips, StripKind::Rows, size.y);
    // The sizes may not match if someone has changed the level's size in the file.
    if (linesOfSide(columns, Side::Current).newSize() != map.columns.oldSize() ||
        linesOfSide(rows, Side::Current).newSize() != map.rows.oldSize())
        return;
    const LevelMap whole = conflict.strips.empty() ? map
                                                   : LevelMap{withIncomingLines(map.columns, columns),
                                                              withIncomingLines(map.rows, rows)};
    if (std::max(whole.columns.newSize(), whole.rows.newSize()) > limits::levelSide)
        return;
    conflict.strips = {};
    appendStrips(conflict.strips, StripKind::Columns, columns);
    appendStrips(conflict.strips, StripKind::Rows, rows);
    for (Shared<Project>* half : {&conflict.current, &conflict.incoming})
        if (Level* found = half->edit().levels.edit(level); found && found->size == size)
            remapLevel(*found, whole);
}

} // namespace

LineMap::LineMap(std::vector<std::optional<int>> targets, int newSize)
    : targets_(std::move(targets)), newSize_(newSize) {
    const auto firstKept = std::ranges::find_if(targets_, &std::optional<int>::has_value);
    int shift = firstKept == targets_.end() ? 0 : **firstKept - static_cast<int>(firstKept - targets_.begin());
    for (int line = 0; line < oldSize(); ++line) {
        shift = target(line) ? *target(line) - line : shift;
        shifts_.push_back(shift);
    }
}

LineMap LineMap::ofResize(int oldSize, int start, int newSize) {
    std::vector<std::optional<int>> targets;
    for (int line = -start; line < oldSize - start; ++line)
        targets.push_back(line >= 0 && line < newSize ? std::optional(line) : std::nullopt);
    LineMap map(std::move(targets), newSize);
    // Objects move by this amount even if no line is kept.
    std::ranges::fill(map.shifts_, -start);
    return map;
}

int LineMap::shift(int line) const {
    return shifts_.empty() ? 0 : shifts_[static_cast<std::size_t>(std::clamp(line, 0, oldSize() - 1))];
}

bool LineMap::movesAny() const {
    return std::ranges::count(shifts_, 0) != std::ssize(shifts_);
}

double LineMap::shiftOfShapeAt(double coordinate, int line, int thickness) const {
    if (line > 0 && line < oldSize() && !target(line)) {
        const auto here = targets_.begin() + line;
        const auto next = std::find_if(here, targets_.end(), std::mem_fn(&std::optional<int>::has_value));
        if (next != targets_.end() &&
            std::any_of(targets_.begin(), here, std::mem_fn(&std::optional<int>::has_value)))
            return 1.0 * next->value_or(0) * thickness - coordinate;
    }
    return 1.0 * shift(line) * thickness;
}

bool isStretchable(const Object& object) {
    const RectangleShape* rectangle = object.as<RectangleShape>();
    return rectangle ? rectangle->angle == 0 && object.entity.empty() && !object.picture
                     : pointsOf(object) && !sizeOf(object);
}

LevelMap LevelMap::ofResize(Vec2i oldSize, const CellRange& range) {
    return {LineMap::ofResize(oldSize.x, range.min.x, range.size().x),
            LineMap::ofResize(oldSize.y, range.min.y, range.size().y)};
}

void remapLevel(Level& level, const LevelMap& map) {
    const bool moves = map.columns.movesAny() || map.rows.movesAny();
    const auto shiftAt = [&](Vec2 point) {
        const Vec2i cell = cellAt(point, level.tileSize);
        return scaled(toVec2({map.columns.shift(cell.x), map.rows.shift(cell.y)}), toVec2(level.tileSize));
    };
    level.size = {map.columns.newSize(), map.rows.newSize()};
    remapCopies(level, map);
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        Layer& layer = level.layers.editAt(index);
        if (TileLayer* tiles = layer.as<TileLayer>()) {
            (moves ? remapCells : eraseDroppedCells)(tiles->cells, map);
            // The rules count their chances from the origin, so they go on choosing the same tiles.
            if (isAutoLayer(*tiles))
                tiles->tiling.origin = tiles->tiling.origin + Vec2i{map.columns.shift(0), map.rows.shift(0)};
        } else if (ObjectLayer* content = layer.as<ObjectLayer>(); content && moves) {
            const Vec2 offset = resolved(level, layer).offset;
            changeValues<Object>(content->objects, [&](Object& object) {
                remapObject(object, offset, shiftAt(object.at + offset), map, level.tileSize);
            });
        } else if (layer.as<ImageLayer>()) {
            layer.offset = layer.offset + shiftAt(layer.offset);
            clampToRanges(layer);
        }
    }
    if (!moves)
        return;
    changeValuesIf<RuleAction>(level, isAction<ActionKind::SetTile>,
                               [&](RuleAction& action) { remapActionCell(action, map); });
    const Box allowed = Box{}.grown(limits::coordinate);
    if (level.worldAt)
        level.worldAt = allowed.clamp(*level.worldAt - shiftAt({}));
    changeValuesIf<Properties>(
        level, [](const Properties& properties) { return !properties.empty(); },
        [&](Properties& properties) {
            changePoints(properties, [&](Vec2 point) { return point + shiftAt(point); });
        });
}

void remapLevel(Project& project, const LevelId& level, const LevelMap& map) {
    if (map.columns.movesAny() || map.rows.movesAny())
        changeSharedTileActions(project, [&](RuleAction& action, const Level& where, const TileLayer&) {
            if (where.id == level)
                remapActionCell(action, map);
        });
    remapLevel(*project.levels.edit(level), map);
    remapConflicts(project, level, map);
}

void remapConflicts(Project& project, const LevelId& level, const LevelMap& map) {
    for (std::size_t index = 0; index < project.conflicts.size(); ++index)
        if (project.conflicts[index].current->levels.find(level))
            remapConflict(project.conflicts.editAt(index), level, map);
}

LevelMap mapToSide(const SharedList<Strip>& strips, Vec2i wholeSize, Side side) {
    return {linesOfSide(ownersOf(strips, StripKind::Columns, wholeSize.x), side),
            linesOfSide(ownersOf(strips, StripKind::Rows, wholeSize.y), side)};
}

LevelMap inverseOf(const LevelMap& map) {
    return {inverseOf(map.columns), inverseOf(map.rows)};
}

void appendStrips(SharedList<Strip>& strips, StripKind lines, const std::vector<std::optional<Side>>& owners) {
    for (std::size_t line = 0; line < owners.size(); ++line)
        if (owners[line] && line > 0 && owners[line - 1] == owners[line])
            ++strips.editAt(strips.size() - 1).count;
        else if (owners[line])
            strips.append({lines, static_cast<int>(line), 1, *owners[line]});
}

} // namespace diorama
