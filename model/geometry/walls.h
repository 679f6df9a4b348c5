#pragma once

#include "model/geometry/collision_map.h"
#include "model/geometry/shape_index.h"

namespace diorama {

struct RayHit {
    /// How far along the ray, from 0 to 1.
    double share = 0;
    /// Of length 1, and against the ray.
    Vec2 normal;
};

/// What blocks an agent's sight and way: solid tiles, slopes and obstacles.
class Walls {
public:
    Walls() = default;
    /// The level is resolved.
    Walls(const Project& project, const Level& level, CollisionMap tiles);

    /// The first wall on the way. The tile or obstacle that the ray starts in does not stop it.
    std::optional<RayHit> cast(Vec2 from, Vec2 to) const;
    /// The same, but the level's edge counts too if it is solid.
    std::optional<RayHit> feel(Vec2 from, Vec2 to) const;

    /// False if no ray within the box can feel anything.
    bool mayBeFeltIn(const Box& box) const;

    /// For each of these cells in reading order, whether a wall is in it.
    std::vector<bool> blocked(const CellRange& cells) const;

    Vec2i tileSize() const { return tiles_.tileSize(); }
    const CellRange& cells() const { return cells_; }

private:
    struct Edge {
        Vec2 start;
        Vec2 end;
        /// Zero on a line, which has no inside.
        Vec2 outwards;
    };

    std::optional<RayHit> castAtTiles(Vec2 from, Vec2 to) const;

    CollisionMap tiles_;
    CellRange cells_;
    bool hasSolidEdges_ = false;
    std::vector<Edge> edges_;
    ShapeIndex index_;
};

} // namespace diorama
