#pragma once

#include "model/geometry/slope.h"
#include "model/project/project.h"

namespace diorama {

/// The end of a move along one axis.
struct Sweep {
    double position = 0;
    bool cutShort = false;
};

enum class OneWays { StopFalls, Ignore };

/// Answers what a level's tiles do to a box, exactly, in doubles. It shares the level's cells, so it is cheap to
/// make.
class CollisionMap {
public:
    /// Empty space without end.
    CollisionMap() = default;
    CollisionMap(const Project& project, const Level& level);

    /// Slopes count as solid, and so does all outside the map if the edges are.
    bool overlaps(const Box& box, Collision kind) const;

    /// Moves a box along an axis until it is flush with the nearest tile that stops it, at any speed.
    /// Tiles that it overlaps already do not stop it. If the edges wrap, a box whose centre passes one goes to the
    /// opposite edge, or stops if it would be in a solid tile there.
    Sweep sweep(Vec2 at, Vec2 size, Axis axis, double distance, OneWays oneWays = OneWays::StopFalls) const;

    const Vec2i& tileSize() const { return tileSize_; }
    bool hasSlopes() const { return hasSlopes_; }
    bool touchesWalkableSlope(const Box& box) const;

    /// Calls `visit(Vec2i, Collision, Flips)` for each tile in these cells that has a collision.
    template <class Visitor>
    void forEachTile(const CellRange& cells, Visitor visit) const {
        for (const CollidingLayer& layer : layers_)
            cells.clippedTo({{}, size_}).forEach([&](Vec2i at) {
                const Cell cell = layer.cells.at(at);
                if (cell.empty() || cell.slot() >= layer.collisions.size())
                    return;
                const std::vector<Collision>& table = layer.collisions[cell.slot()];
                if (const auto tile = static_cast<std::size_t>(cell.tile());
                    tile < table.size() && table[tile] != Collision::None)
                    visit(at, table[tile], cell.flips());
            });
    }

private:
    struct CollidingLayer {
        TileGrid cells;
        /// By tileset slot, then by tile.
        std::vector<std::vector<Collision>> collisions;
    };

    Sweep sweepStraight(Vec2 at, Vec2 size, Axis axis, double distance, OneWays oneWays) const;
    Sweep sweepSquares(Vec2 at, Vec2 size, Axis axis, double distance, OneWays oneWays) const;
    /// A box, measured from a cell's corner in cells.
    Box relativeTo(Vec2i cell, const Box& box) const;
    bool holds(const CellRange& cells, Collision kind) const;

    std::vector<CollidingLayer> layers_;
    Vec2i size_;
    Vec2i tileSize_{1, 1};
    Edges edges_ = Edges::Open;
    bool hasSlopes_ = false;
};

} // namespace diorama
