#include "model/geometry/collision_map.h"

#include "model/project/resolve.h"

namespace diorama {
namespace {

std::vector<Collision> collisionByTile(const Tileset* tileset) {
    std::vector<Collision> table;
    if (!tileset)
        return table;
    for (const Tile& tile : tileset->tiles) {
        const auto index = static_cast<std::size_t>(tile.id);
        table.resize(std::max(table.size(), index + 1), Collision::None);
        table[index] = tile.collision;
    }
    return table;
}

/// How deep, in cells, rounding errors may put a body inside the slope that it rests on.
constexpr double slopeTolerance = 1e-7;

} // namespace

double flushBefore(double edge, double extent) {
    const double start = edge - extent;
    return start + extent > edge ? std::nextafter(start, -limits::coordinate) : start;
}

CollisionMap::CollisionMap(const Project& project, const Level& level)
    : extent_(level.cells()), size_(level.size), tileSize_(level.tileSize), edges_(level.edges) {
    for (const Layer& own : level.layers) {
        const Layer layer = resolved(level, own);
        const TileLayer* tiles = layer.as<TileLayer>();
        if (!tiles || !tiles->collides || layer.offset != Vec2{} || layer.parallax != Vec2{1, 1})
            continue;
        CollidingLayer colliding{tiles->cells, {}};
        for (const TilesetId& tileset : tiles->tilesets)
            colliding.collisions.push_back(collisionByTile(project.tilesets.find(tileset)));
        for (const std::vector<Collision>& table : colliding.collisions)
            for (const Collision collision : table) {
                hasSlopes_ = hasSlopes_ || isSlope(collision);
                hasHazards_ = hasHazards_ || collision == Collision::Hazard;
                hasOneWays_ = hasOneWays_ || collision == Collision::OneWay;
                hasLadders_ = hasLadders_ || collision == Collision::Ladder;
            }
        layers_.push_back(std::move(colliding));
    }
}

CollisionMap CollisionMap::withNeighbours(const Project& project, const std::vector<Neighbour>& neighbours) const {
    CollisionMap others;
    for (const Neighbour& neighbour : neighbours)
        others.neighbours_.push_back(
            {neighbour.bounds, std::make_shared<CollisionMap>(project, *neighbour.level)});
    return withNeighboursOf(others);
}

CollisionMap CollisionMap::withNeighboursOf(const CollisionMap& other) const {
    CollisionMap joined = *this;
    joined.neighbours_ = other.neighbours_;
    for (const NeighbourTiles& neighbour : other.neighbours_) {
        joined.extent_ = joined.extent_.joinedWith(cellsUnder(neighbour.bounds, tileSize_));
        joined.hasOneWays_ = joined.hasOneWays_ || neighbour.tiles->hasOneWays_;
        joined.hasLadders_ = joined.hasLadders_ || neighbour.tiles->hasLadders_;
    }
    return joined;
}

bool CollisionMap::isOutsideCollision(Vec2i cell, Collision kind) const {
    const Vec2 centre = boxOf(CellRange::between(cell, cell), tileSize_).centre();
    for (const NeighbourTiles& neighbour : neighbours_)
        if (neighbour.bounds.contains(centre)) {
            const Vec2i own = cellAt(centre - neighbour.bounds.min, neighbour.tiles->tileSize_);
            return neighbour.tiles->containsCollision(CellRange::between(own, own), kind);
        }
    return kind == Collision::Solid && edges_ == Edges::Solid;
}

bool CollisionMap::containsCollision(const CellRange& cells, Collision kind) const {
    const CellRange inside = cells.clippedTo({{}, size_});
    bool found = false;
    if (inside != cells) {
        const CellRange known = cells.clippedTo(extent_);
        if (kind == Collision::Solid && edges_ == Edges::Solid && known != cells)
            return true;
        if (!neighbours_.empty())
            known.forEach(
                [&](Vec2i cell) { found = found || (!inside.contains(cell) && isOutsideCollision(cell, kind)); });
    }
    forEachTile(inside, [&](Vec2i, Collision collision, Flips) { found = found || collision == kind; });
    return found;
}

bool CollisionMap::stopsFallAt(Vec2i cell) const {
    const CellRange own = CellRange::between(cell, cell);
    return containsCollision(own, Collision::OneWay) ||
           (hasLadders_ && containsCollision(own, Collision::Ladder) &&
            !containsCollision(own.movedBy({0, -1}), Collision::Ladder));
}

std::optional<double> CollisionMap::firstHazardOn(const SweptPath& path, Vec2 size) const {
    std::optional<double> first;
    forEachTile(cellsUnder(path.bounds(size), tileSize_), [&](Vec2i cell, Collision collision, Flips) {
        if (collision != Collision::Hazard)
            return;
        const std::optional<double> time = path.entryInto(boxOf(CellRange::between(cell, cell), tileSize_), size);
        first = time && (!first || *time < *first) ? time : first;
    });
    return first;
}

std::optional<Vec2> CollisionMap::slopeAhead(const Box& box, Vec2 heading) const {
    std::optional<Vec2> found;
    forEachTile(cellsUnder(box, tileSize_).grown(1), [&](Vec2i cell, Collision collision, Flips flips) {
        const std::optional<Slope> slope = Slope::of(collision, flips);
        if (found || !slope)
            return;
        // The box's corner that points into the slope must lie on the diagonal.
        const Box near = relativeTo(cell, box);
        const Vec2 corner{slope->inward.x > 0 ? near.max.x : near.min.x,
                          slope->inward.y > 0 ? near.max.y : near.min.y};
        const Vec2 inward = withLength({slope->inward.x / tileSize_.x, slope->inward.y / tileSize_.y}, 1);
        constexpr double tolerance = 10 * slopeTolerance;
        if (std::abs(dot(slope->inward, corner) - slope->offset) < tolerance &&
            Box{{}, {1, 1}}.grown(tolerance).contains(corner) && dot(inward, heading) > 0)
            found = inward;
    });
    return found;
}

Box CollisionMap::relativeTo(Vec2i cell, const Box& box) const {
    const auto map = [&](Vec2 point) {
        return Vec2{point.x / tileSize_.x - cell.x, point.y / tileSize_.y - cell.y};
    };
    return {map(box.min), map(box.max)};
}

bool CollisionMap::overlaps(const Box& box, Collision kind) const {
    if (kind == Collision::Hazard && !hasHazards_)
        return false;
    bool found = containsCollision(cellsUnder(box, tileSize_), kind);
    if (hasSlopes_ && kind == Collision::Solid)
        forEachTile(cellsUnder(box, tileSize_), [&](Vec2i cell, Collision collision, Flips flips) {
            found = found || (isSlope(collision) &&
                              Slope::of(collision, flips)->depthOf(relativeTo(cell, box)) > slopeTolerance);
        });
    return found;
}

bool CollisionMap::touchesWalkableSlope(const Box& box) const {
    bool found = false;
    forEachTile(cellsUnder(box, tileSize_).grown(1), [&](Vec2i cell, Collision collision, Flips flips) {
        const std::optional<Slope> slope = Slope::of(collision, flips);
        const Box near = relativeTo(cell, box);
        // The box must touch the slope with its bottom edge. Touching the slope's vertical side does not count.
        found = found || (slope && slope->isWalkable() && slope->depthOf(near) > -slopeTolerance &&
                          near.max.y < 1 + slopeTolerance &&
                          (slope->inward.x > 0 ? near.min.x < 1 - slopeTolerance : near.max.x > slopeTolerance));
    });
    return found;
}

Sweep CollisionMap::sweep(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const {
    const Sweep straight = sweepWithoutWrapping(at, size, axis, distance, oneWays);
    if (edges_ != Edges::Wrap)
        return straight;
    // Wrapping at the centre keeps half of the box inside the level, so the box never loses contact with the
    // floor.
    const double low = -along(size, axis) / 2;
    const double high = low + 1.0 * along(size_, axis) * along(tileSize_, axis);
    const bool forwards = distance > 0;
    if (distance == 0 || (forwards ? straight.position <= high : straight.position >= low))
        return straight;
    Vec2 entry = at;
    along(entry, axis) = forwards ? low : high;
    if (!overlaps(Box::at(entry, size), Collision::Solid))
        return {along(entry, axis), false};
    return {forwards ? std::max(along(at, axis), high) : std::min(along(at, axis), low), true};
}

Sweep CollisionMap::sweepWithoutWrapping(Vec2 at, Vec2 size, Axis axis, double distance,
                                         OneWayTiles oneWays) const {
    Sweep sweep = sweepSquareTiles(at, size, axis, distance, oneWays);
    if (!hasSlopes_ || distance == 0)
        return sweep;
    const Box start = Box::at(at, size);
    Vec2 end = at;
    along(end, axis) = sweep.position;
    forEachTile(cellsUnder(start.including(end).including(end + size), tileSize_),
                [&](Vec2i cell, Collision collision, Flips flips) {
                    const Box box = relativeTo(cell, start);
                    const std::optional<Slope> slope = Slope::of(collision, flips);
                    const std::optional<Slope::Span> span = slope ? slope->spanAlong(axis, box) : std::nullopt;
                    if (!span)
                        return;
                    const double side = along(tileSize_, axis);
                    if (distance > 0 && along(box.max, axis) <= span->from + 4 * slopeTolerance) {
                        const double stop =
                            std::max(along(at, axis),
                                     flushBefore((along(cell, axis) + span->from) * side, along(size, axis)));
                        if (stop < sweep.position)
                            sweep = {stop, true};
                    } else if (distance < 0 && along(box.min, axis) >= span->to - 4 * slopeTolerance) {
                        const double stop = std::min(along(at, axis), (along(cell, axis) + span->to) * side);
                        if (stop > sweep.position)
                            sweep = {stop, true};
                    }
                });
    return sweep;
}

Sweep CollisionMap::sweepSquareTiles(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const {
    const double destination = along(at, axis) + distance;
    if (distance == 0)
        return {destination, false};
    const CellRange from = cellsUnder(Box::at(at, size), tileSize_);
    const int side = along(tileSize_, axis);
    const bool falling =
        (hasOneWays_ || hasLadders_) && axis == Axis::Y && distance > 0 && oneWays == OneWayTiles::StopFalls;
    const auto stopsAt = [&](int line) {
        CellRange cells = from;
        along(cells.min, axis) = line;
        along(cells.max, axis) = line + 1;
        bool stops = containsCollision(cells, Collision::Solid);
        if (falling && !stops)
            cells.clippedTo(extent_).forEach([&](Vec2i cell) { stops = stops || stopsFallAt(cell); });
        return stops;
    };

    // Empty space outside the level is skipped, so that a long fall costs no more than a short one.
    const int first = edges_ == Edges::Solid ? std::numeric_limits<int>::min() : along(extent_.min, axis);
    const int end = edges_ == Edges::Solid ? std::numeric_limits<int>::max() : along(extent_.max, axis);
    if (distance > 0) {
        const int endLine = std::min(-cellIndex(-(destination + along(size, axis)), side), end);
        for (int line = std::max(along(from.max, axis), first); line < endLine; ++line)
            if (stopsAt(line))
                return {flushBefore(static_cast<double>(line) * side, along(size, axis)), true};
    } else {
        const int lastLine = std::max(cellIndex(destination, side), first);
        for (int line = std::min(along(from.min, axis), end) - 1; line >= lastLine; --line)
            if (stopsAt(line))
                return {static_cast<double>(line + 1) * side, true};
    }
    return {destination, false};
}

} // namespace diorama
