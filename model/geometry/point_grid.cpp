#include "model/geometry/point_grid.h"

#include <numeric>

namespace diorama {

PointGrid::PointGrid(const std::vector<Point>& points) : points_(points.size()) {
    if (!points.empty())
        bounds_ = {points.front().at, points.front().at};
    for (const Point& point : points)
        bounds_ = bounds_.including(point.at);
    const Vec2 extent = bounds_.size();
    const double across = std::ceil(std::sqrt(static_cast<double>(points.size() + 1)));
    cellSide_ = std::max({extent.x / across, extent.y / across, 1e-3});
    size_ = cellOf(bounds_.max) + Vec2i{1, 1};

    starts_.assign(slotOf({0, size_.y}) + 1, 0);
    for (const Point& point : points)
        ++starts_[slotOf(cellOf(point.at))];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Point& point : points)
        points_[--starts_[slotOf(cellOf(point.at))]] = point;
}

Vec2i PointGrid::cellOf(Vec2 point) const {
    const Vec2 cell = (point - bounds_.min) / cellSide_;
    return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
}

const PointGrid::Point* PointGrid::nearest(Vec2 from, double range, std::size_t except) const {
    const Point* best = nullptr;
    double bestSquare = range * range;
    const auto searchRow = [&](int y, int left, int right) {
        const CellRange row = CellRange{{left, y}, {right + 1, y + 1}}.clippedTo({{}, size_});
        if (row.empty())
            return;
        for (std::size_t slot = starts_[slotOf(row.min)]; slot < starts_[slotOf({row.max.x, y})]; ++slot) {
            const Point& point = points_[slot];
            const double square = dot(point.at - from, point.at - from);
            if (point.index != except &&
                (square < bestSquare || (square == bestSquare && (!best || point.key < best->key)))) {
                best = &point;
                bestSquare = square;
            }
        }
    };

    const Vec2 inside = bounds_.clamp(from);
    const double outsideSquare = dot(inside - from, inside - from);
    const Vec2i centre = cellOf(inside);
    searchRow(centre.y, centre.x, centre.x);
    for (int ring = 1; ring < std::max(size_.x, size_.y); ++ring) {
        // No point of this ring or beyond is nearer than this; the factor allows for rounding.
        const double gap = (ring - 1) * cellSide_;
        if ((outsideSquare + gap * gap) * (1 - 1e-9) > bestSquare)
            break;
        searchRow(centre.y - ring, centre.x - ring, centre.x + ring);
        searchRow(centre.y + ring, centre.x - ring, centre.x + ring);
        for (int y = centre.y - ring + 1; y < centre.y + ring; ++y) {
            searchRow(y, centre.x - ring, centre.x - ring);
            searchRow(y, centre.x + ring, centre.x + ring);
        }
    }
    return best;
}

} // namespace diorama
