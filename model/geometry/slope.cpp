#include "model/geometry/slope.h"

#include <array>

namespace diorama {
namespace {

std::optional<Slope> unflippedSlope(Collision collision) {
    switch (collision) {
    case Collision::SlopeUp:
        return Slope{{1, 1}, 1};
    case Collision::SlopeDown:
        return Slope{{-1, 1}, 0};
    case Collision::LowUp:
        return Slope{{0.5, 1}, 1};
    case Collision::HighUp:
        return Slope{{0.5, 1}, 0.5};
    case Collision::HighDown:
        return Slope{{-0.5, 1}, 0};
    case Collision::LowDown:
        return Slope{{-0.5, 1}, 0.5};
    case Collision::None:
    case Collision::Solid:
    case Collision::OneWay:
    case Collision::Hazard:
    case Collision::Ladder:
        break;
    }
    return std::nullopt;
}

} // namespace

std::optional<Slope> Slope::of(Collision collision, Flips flips) {
    const std::optional<Slope> unflipped = unflippedSlope(collision);
    if (!unflipped)
        return std::nullopt;
    Slope slope = *unflipped;
    const auto mirror = [&](double& factor) {
        slope.offset -= factor;
        factor = -factor;
    };
    if (flips.diagonal)
        std::swap(slope.inward.x, slope.inward.y);
    if (flips.horizontal)
        mirror(slope.inward.x);
    if (flips.vertical)
        mirror(slope.inward.y);
    return slope;
}

std::optional<Slope::Span> Slope::spanAlong(Axis axis, const Box& box) const {
    // Rounding errors must not turn a slope that a body only touches into a wall.
    constexpr double thinnest = 1e-9;
    const Axis otherAxis = axis == Axis::X ? Axis::Y : Axis::X;
    const double low = std::max(0.0, along(box.min, otherAxis));
    const double high = std::min(1.0, along(box.max, otherAxis));
    const double deepest = std::max(along(inward, otherAxis) * low, along(inward, otherAxis) * high);
    const double surface = (offset - deepest) / along(inward, axis);
    const Span span = along(inward, axis) > 0 ? Span{std::max(0.0, surface), 1} : Span{0, std::min(1.0, surface)};
    return high - low > thinnest && span.to - span.from > thinnest ? std::optional(span) : std::nullopt;
}

double Slope::depthOf(const Box& box) const {
    const Vec2 deepest =
        Box{{}, {1, 1}}.clamp({inward.x > 0 ? box.max.x : box.min.x, inward.y > 0 ? box.max.y : box.min.y});
    return std::min({dot(inward, deepest) - offset, box.max.x, box.max.y, 1 - box.min.x, 1 - box.min.y});
}

std::vector<Vec2> Slope::outline() const {
    constexpr std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 from = corners.at(index);
        const Vec2 to = corners.at((index + 1) % corners.size());
        const double start = dot(inward, from) - offset;
        const double end = dot(inward, to) - offset;
        if (start >= 0)
            points.push_back(from);
        if (start * end < 0)
            points.push_back(from + (to - from) * (start / (start - end)));
    }
    return points;
}

} // namespace diorama
