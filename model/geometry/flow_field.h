#pragma once

#include "model/geometry/walls.h"

namespace diorama {

/// The way from everywhere to the nearest of some cells, worked out once for all bodies of one size.
/// A body is on the node whose block of cells has its middle nearest; a node is named by its top-left cell.
class FlowField {
public:
    /// It covers at most this many cells a side, round the goals.
    static constexpr int widest = 512;

    /// The cells that a body of that radius needs.
    static Vec2i blockFor(double radius, Vec2i tileSize);

    FlowField(const Walls& walls, std::span<const Vec2i> goals, Vec2i block);

    /// Where to head for next. Empty if the way to `goal` is straight, or if there is none.
    std::optional<Vec2> waypoint(Vec2 from, Vec2 goal) const;

    /// Roughly, in pixels. Empty if there is no way from there.
    std::optional<double> wayLength(Vec2 from) const;

    std::size_t cellCount() const { return costs_.size(); }

private:
    using Cost = std::uint32_t;
    static constexpr Cost unreached = UINT32_MAX;

    void countWalls(const Walls& walls);
    std::vector<Vec2i> nodesAt(std::span<const Vec2i> goals) const;
    void flood(const std::vector<Vec2i>& starts);

    // Nodes count from the window's corner.
    Vec2i nodeAt(Vec2 point) const;
    Vec2 middleOf(Vec2i node) const;
    /// With one spare column, which the sums need.
    std::size_t slotOf(Vec2i node) const {
        return static_cast<std::size_t>(node.y) * static_cast<std::size_t>(size_.x + 1) +
               static_cast<std::size_t>(node.x);
    }
    Cost costOf(Vec2i node) const {
        return CellRange{{}, size_}.contains(node) ? costs_[slotOf(node)] : unreached;
    }
    /// Whether the body fits on every node of the rectangle between the two.
    bool isOpen(Vec2i from, Vec2i to) const;

    Vec2i tileSize_;
    Vec2i block_;
    Vec2i corner_;
    Vec2i size_;
    /// For each corner of a cell, the blocked cells above and to the left of it.
    std::vector<int> wallSums_;
    std::vector<Cost> costs_;
    /// The step by which the flood came to each node.
    std::vector<std::uint8_t> arrivals_;
};

} // namespace diorama
