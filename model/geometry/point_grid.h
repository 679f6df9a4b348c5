#pragma once

#include "model/core/lazy.h"
#include "model/geometry/point_tree.h"

#include <optional>

namespace diorama {

/// A uniform grid for points that all move every tick, where rebuilding beats updating a tree. A search that meets
/// a pile or a void goes to a tree instead, which gives the same answer.
class PointGrid {
public:
    using Point = KeyedPoint;

    explicit PointGrid(const std::vector<Point>& points);

    void search(NearestList& list) const;
    /// Near ones follow each other.
    const std::vector<Point>& points() const { return points_; }

private:
    // Each is false if it gave up.
    bool searchCells(const CellRange& cells, NearestList& list) const;
    bool searchRings(NearestList& list) const;

    Vec2i cellOf(Vec2 point) const;
    std::size_t slotOf(Vec2i cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
               static_cast<std::size_t>(cell.x);
    }

    Box bounds_;
    double cellSide_ = 1;
    double cellsPerPixel_ = 1;
    Vec2i size_{1, 1};
    /// Sorted by cell; `starts_` holds where each cell's points begin.
    std::vector<Point> points_;
    std::vector<std::uint32_t> starts_;
    Lazy<PointTree> tree_;
};

} // namespace diorama
