#include "model/geometry/collision_map.h"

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

template <class Vector>
auto& along(Vector& vector, Axis axis) {
    return axis == Axis::X ? vector.x : vector.y;
}

/// The start for which `start + extent` meets the edge without passing it, which a plain subtraction may miss.
double flushBefore(double edge, double extent) {
    const double start = edge - extent;
    return start + extent > edge ? std::nextafter(start, -limits::coordinate) : start;
}

} // namespace

CollisionMap::CollisionMap(const Project& project, const Level& level)
    : size_(level.size), tileSize_(level.tileSize), edges_(level.edges) {
    for (const Layer& layer : level.layers) {
        const TileLayer* tiles = layer.as<TileLayer>();
        if (!tiles || !tiles->collides || layer.offset != Vec2{} || layer.parallax != Vec2{1, 1})
            continue;
        CollidingLayer colliding{tiles->cells, {}};
        for (const TilesetId& tileset : tiles->tilesets)
            colliding.collisions.push_back(collisionByTile(project.tilesets.find(tileset)));
        layers_.push_back(std::move(colliding));
    }
}

bool CollisionMap::holds(const CellRange& cells, Collision kind) const {
    const CellRange inside = cells.clippedTo({{}, size_});
    if (kind == Collision::Solid && edges_ == Edges::Solid && inside != cells)
        return true;
    for (const CollidingLayer& layer : layers_)
        for (int y = inside.min.y; y < inside.max.y; ++y)
            for (int x = inside.min.x; x < inside.max.x; ++x) {
                const Cell cell = layer.cells.at({x, y});
                if (cell.empty() || cell.slot() >= layer.collisions.size())
                    continue;
                const std::vector<Collision>& table = layer.collisions[cell.slot()];
                if (const auto tile = static_cast<std::size_t>(cell.tile());
                    tile < table.size() && table[tile] == kind)
                    return true;
            }
    return false;
}

bool CollisionMap::overlaps(const Box& box, Collision kind) const {
    return holds(cellsUnder(box, tileSize_), kind);
}

Sweep CollisionMap::sweep(Vec2 at, Vec2 size, Axis axis, double distance) const {
    const Sweep straight = sweepStraight(at, size, axis, distance);
    if (edges_ != Edges::Wrap)
        return straight;
    // Wrapping by the centre leaves half of the box inside the level, so it never loses the floor on the way.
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

Sweep CollisionMap::sweepStraight(Vec2 at, Vec2 size, Axis axis, double distance) const {
    Vec2 destination = at;
    along(destination, axis) += distance;
    const CellRange from = cellsUnder(Box::at(at, size), tileSize_);
    const CellRange to = cellsUnder(Box::at(destination, size), tileSize_);
    const double side = along(tileSize_, axis);
    const bool falling = axis == Axis::Y && distance > 0;
    const auto stopsAt = [&](int line) {
        CellRange cells = from;
        along(cells.min, axis) = line;
        along(cells.max, axis) = line + 1;
        return holds(cells, Collision::Solid) || (falling && holds(cells, Collision::OneWay));
    };

    // Open space outside the map is skipped, so that a long fall costs no more than a short one.
    const int first = edges_ == Edges::Solid ? std::numeric_limits<int>::min() : 0;
    const int end = edges_ == Edges::Solid ? std::numeric_limits<int>::max() : along(size_, axis);
    for (int line = std::max(along(from.max, axis), first); line < std::min(along(to.max, axis), end); ++line)
        if (stopsAt(line))
            return {flushBefore(line * side, along(size, axis)), true};
    for (int line = std::min(along(from.min, axis), end) - 1; line >= std::max(along(to.min, axis), first); --line)
        if (stopsAt(line))
            return {(line + 1) * side, true};
    return {along(destination, axis), false};
}

} // namespace diorama
