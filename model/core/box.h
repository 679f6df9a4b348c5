#pragma once

#include "model/core/vec2.h"

#include <algorithm>
#include <span>

namespace diorama {

/// An axis-aligned rectangle. It includes `min` and excludes `max`, so two boxes that only touch do not overlap.
struct Box {
    Vec2 min;
    Vec2 max;

    static constexpr Box at(Vec2 topLeft, Vec2 size) { return {topLeft, topLeft + size}; }
    static constexpr Box centred(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    static constexpr Box between(Vec2 a, Vec2 b) { return Box{a, a}.including(b); }

    static constexpr Box around(std::span<const Vec2> points) {
        Box box = points.empty() ? Box{} : Box{points.front(), points.front()};
        for (const Vec2 point : points)
            box = box.including(point);
        return box;
    }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Box grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }

    constexpr Box including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }

    constexpr Vec2 clamp(Vec2 p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }

    constexpr bool overlaps(const Box& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }

    bool operator==(const Box&) const = default;
};

/// A rectangle of cells, from `min` up to but not including `max`.
struct CellRange {
    Vec2i min;
    Vec2i max;

    static constexpr CellRange between(Vec2i a, Vec2i b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1}};
    }

    constexpr Vec2i size() const { return max - min; }
    constexpr bool empty() const { return min.x >= max.x || min.y >= max.y; }
    constexpr bool contains(Vec2i c) const { return c.x >= min.x && c.x < max.x && c.y >= min.y && c.y < max.y; }

    constexpr CellRange clippedTo(const CellRange& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }

    constexpr CellRange movedBy(Vec2i offset) const { return {min + offset, max + offset}; }
    constexpr CellRange grown(int margin) const {
        return {min - Vec2i{margin, margin}, max + Vec2i{margin, margin}};
    }

    /// Returns the smallest range that contains both ranges. An empty range is ignored.
    constexpr CellRange joinedWith(const CellRange& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    /// Calls `visit(Vec2i)` for each cell, row by row from the top left.
    template <class Visitor>
    constexpr void forEach(Visitor&& visit) const {
        for (int y = min.y; y < max.y; ++y)
            for (int x = min.x; x < max.x; ++x)
                visit(Vec2i{x, y});
    }

    bool operator==(const CellRange&) const = default;
};

/// Returns the index of the cell that contains a coordinate. The result has no rounding error. It is clamped far
/// outside any level, so that it fits in an int.
inline int cellIndex(double coordinate, int cellSize) {
    constexpr double farthest = 1 << 29;
    // The cast is faster than `std::floor`, but rounds negative numbers up. The division may round up too. The
    // comparison corrects both.
    const int index = static_cast<int>(std::clamp(coordinate / cellSize, -farthest, farthest));
    return static_cast<double>(index) * cellSize > coordinate ? index - 1 : index;
}

inline Vec2i cellAt(Vec2 point, Vec2i cellSize) {
    return {cellIndex(point.x, cellSize.x), cellIndex(point.y, cellSize.y)};
}

/// Returns the cells that overlap the box.
inline CellRange cellsUnder(const Box& box, Vec2i cellSize) {
    return {cellAt(box.min, cellSize), Vec2i{} - cellAt(-box.max, cellSize)};
}

constexpr Box boxOf(const CellRange& cells, Vec2i cellSize) {
    return {scaled(toVec2(cells.min), toVec2(cellSize)), scaled(toVec2(cells.max), toVec2(cellSize))};
}

/// Returns `point` moved to the opposite side of `bounds` if it has left them, and unchanged otherwise.
constexpr Vec2 wrappedInto(const Box& bounds, Vec2 point) {
    const auto wrap = [](double value, double low, double high) {
        return value > high ? low : value < low ? high : value;
    };
    return {wrap(point.x, bounds.min.x, bounds.max.x), wrap(point.y, bounds.min.y, bounds.max.y)};
}

} // namespace diorama
