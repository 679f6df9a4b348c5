#pragma once

#include "model/project/project.h"

namespace diorama {

enum class Axis { X, Y };

/// The end of a move along one axis.
struct Sweep {
    double position = 0;
    bool cutShort = false;
};

/// Answers what a level's tiles do to a box, exactly, in doubles. It shares the level's cells, so it is cheap to
/// make.
class CollisionMap {
public:
    /// Empty space without end.
    CollisionMap() = default;
    CollisionMap(const Project& project, const Level& level);

    /// Outside the map counts as solid if the edges are.
    bool overlaps(const Box& box, Collision kind) const;

    /// Moves a box along an axis until it is flush with the nearest tile that stops it, at any speed.
    /// Tiles that it overlaps already do not stop it. If the edges wrap, a box whose centre passes one goes to the
    /// opposite edge, or stops if it would be in a solid tile there.
    Sweep sweep(Vec2 at, Vec2 size, Axis axis, double distance) const;

private:
    struct CollidingLayer {
        TileGrid cells;
        /// By tileset slot, then by tile.
        std::vector<std::vector<Collision>> collisions;
    };

    Sweep sweepStraight(Vec2 at, Vec2 size, Axis axis, double distance) const;
    bool holds(const CellRange& cells, Collision kind) const;

    std::vector<CollidingLayer> layers_;
    Vec2i size_;
    Vec2i tileSize_{1, 1};
    Edges edges_ = Edges::Open;
};

} // namespace diorama
