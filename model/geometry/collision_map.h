#pragma once

#include "model/geometry/slope.h"
#include "model/geometry/swept_path.h"
#include "model/project/project.h"
#include "model/project/reachable_levels.h"

namespace diorama {

/// The result of moving a box along one axis: where it ended, and whether something stopped it early.
struct Sweep {
    double position = 0;
    bool wasBlocked = false;
};

/// Whether one-way tiles stop a box that moves down.
enum class OneWayTiles { StopFalls, Ignore };

/// Returns the start for which `start + extent` reaches the edge without passing it. A plain subtraction may round
/// past the edge.
double flushBefore(double edge, double extent);

/// Tests boxes against a level's tiles, exactly and in double precision. It shares the level's cells, so it is
/// cheap to construct.
class CollisionMap {
public:
    /// Constructs an endless, empty map.
    CollisionMap() = default;
    CollisionMap(const Project& project, const Level& level);

    /// Returns a map in which the tiles of neighbouring levels go on beyond the edges. They take the place of a
    /// solid edge there. Their slopes count as empty.
    CollisionMap withNeighbours(const Project& project, const std::vector<Neighbour>& neighbours) const;
    /// Returns a map with the same neighbours as `other`.
    CollisionMap withNeighboursOf(const CollisionMap& other) const;

    /// Returns whether the box overlaps a tile with this collision. Slopes count as solid. If the level has solid
    /// edges, everything outside it counts as solid too.
    bool overlaps(const Box& box, Collision kind) const;

    /// Moves a box along an axis until it touches the nearest tile that blocks it. No tile is skipped, however
    /// long the move is. Tiles that the box already overlaps do not block it.
    /// If the level's edges wrap, a box whose centre crosses an edge moves to the opposite edge. If a solid tile
    /// is in the way at the opposite edge, the box stops instead.
    Sweep sweep(Vec2 at, Vec2 size, Axis axis, double distance,
                OneWayTiles oneWays = OneWayTiles::StopFalls) const;

    const Vec2i& tileSize() const { return tileSize_; }
    bool hasSlopes() const { return hasSlopes_; }
    bool hasHazards() const { return hasHazards_; }
    bool hasLadders() const { return hasLadders_; }
    bool touchesWalkableSlope(const Box& box) const;
    /// Returns the unit vector that points into a slope whose diagonal side the box touches, and that `heading`
    /// runs into.
    std::optional<Vec2> slopeAhead(const Box& box, Vec2 heading) const;
    /// Returns whether a cell is a one-way tile or the top of a ladder.
    bool stopsFallAt(Vec2i cell) const;
    /// Returns the time at which a box of `size` first enters a hazard on a path (see `SweptPath::entryInto`).
    std::optional<double> firstHazardOn(const SweptPath& path, Vec2 size) const;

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
        /// The collision of each tile. The first index is that of the tileset in the layer's list, and the second
        /// is the tile's number.
        std::vector<std::vector<Collision>> collisions;
    };

    struct NeighbourTiles {
        Box bounds;
        std::shared_ptr<const CollisionMap> tiles;
    };

    bool isOutsideCollision(Vec2i cell, Collision kind) const;
    Sweep sweepWithoutWrapping(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const;
    Sweep sweepSquareTiles(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const;
    /// Returns the box measured in cells, from the top-left corner of `cell`.
    Box relativeTo(Vec2i cell, const Box& box) const;
    bool containsCollision(const CellRange& cells, Collision kind) const;

    std::vector<CollidingLayer> layers_;
    std::vector<NeighbourTiles> neighbours_;
    /// The cells of the level and of its neighbours.
    CellRange extent_;
    Vec2i size_;
    Vec2i tileSize_{1, 1};
    Edges edges_ = Edges::Open;
    // These say what the layers' tilesets have, so that tests which cannot find anything are skipped.
    bool hasSlopes_ = false;
    bool hasHazards_ = false;
    bool hasOneWays_ = false;
    bool hasLadders_ = false;
};

} // namespace diorama
