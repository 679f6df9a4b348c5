#pragma once

#include "model/core/box.h"

#include <cstdint>
#include <vector>

namespace diorama {

/// A uniform grid for points that all move every tick, where rebuilding beats updating a tree.
class PointGrid {
public:
    struct Point {
        Vec2 at;
        /// Of two points equally near, the lower key wins, so the order of the points does not matter.
        std::uint64_t key = 0;
        std::size_t index = 0;
    };

    explicit PointGrid(const std::vector<Point>& points);

    /// The nearest point within `range`, other than the one with index `except`. Null if there is none.
    const Point* nearest(Vec2 from, double range, std::size_t except) const;

private:
    Vec2i cellOf(Vec2 point) const;
    std::size_t slotOf(Vec2i cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
               static_cast<std::size_t>(cell.x);
    }

    Box bounds_;
    double cellSide_ = 1;
    Vec2i size_{1, 1};
    /// Sorted by cell; `starts_` holds where each cell's points begin.
    std::vector<Point> points_;
    std::vector<std::size_t> starts_;
};

} // namespace diorama
