#include "model/geometry/swept_path.h"

#include "model/core/assertion.h"
#include "model/geometry/polygon.h"
#include "model/geometry/slope.h"

namespace diorama {
namespace {

/// Returns the fraction of a leg at which a point is first inside a box, not counting the box's edges.
std::optional<double> fractionInto(const Box& box, Vec2 from, Vec2 to) {
    // A body that slides along a target must not enter it through a rounding error.
    constexpr double margin = 1e-9;
    double enters = 0;
    double leaves = 1;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const double low = along(box.min, axis) + margin - along(from, axis);
        const double high = along(box.max, axis) - margin - along(from, axis);
        const double speed = along(to, axis) - along(from, axis);
        if (low >= high || (speed == 0 && (low >= 0 || high <= 0)))
            return std::nullopt;
        if (speed != 0) {
            enters = std::max(enters, std::min(low / speed, high / speed));
            leaves = std::min(leaves, std::max(low / speed, high / speed));
        }
    }
    return enters < leaves ? std::optional(enters) : std::nullopt;
}

bool comesWithin(const Box& box, Vec2 from, Vec2 to, double reach) {
    if (fractionInto(box, from, to))
        return true;
    const auto isNear = [&](Vec2 corner) { return distance(corner, nearestOnSegment(corner, from, to)) < reach; };
    return reach > 0 &&
           (distance(from, box.clamp(from)) < reach || distance(to, box.clamp(to)) < reach || isNear(box.min) ||
            isNear(box.max) || isNear({box.min.x, box.max.y}) || isNear({box.max.x, box.min.y}));
}

} // namespace

void SweptPath::add(Vec2 from, Vec2 to) {
    if (size_ > 0 && from == to && end() == from)
        return;
    DIORAMA_ASSERT(size_ < legs_.size());
    size_ = std::min(size_ + 1, legs_.size());
    legs_[size_ - 1] = {from, to};
}

void SweptPath::cutAt(double time) {
    size_ = std::min(size_, static_cast<std::size_t>(time) + 1);
    Leg& last = legs_[size_ - 1];
    last.to = last.from + (last.to - last.from) * std::min(1.0, time - static_cast<double>(size_ - 1));
}

Box SweptPath::bounds(Vec2 size) const {
    Box corners{start(), start()};
    for (const Leg& leg : legs())
        corners = corners.including(leg.from).including(leg.to);
    return {corners.min, corners.max + size};
}

std::optional<double> SweptPath::entryInto(const Box& target, Vec2 size) const {
    if (Box::at(start(), size).overlaps(target))
        return std::nullopt;
    for (std::size_t index = 0; index < size_; ++index)
        if (const std::optional<double> fraction =
                fractionInto({target.min - size, target.max}, legs_[index].from, legs_[index].to))
            return static_cast<double>(index) + *fraction;
    return std::nullopt;
}

bool SweptPath::meets(const Box& target, Vec2 targetMoved, Vec2 size, double reach) const {
    // The target is held still at its end, and the rest of its move is added to the path instead.
    const Box zone{target.min - size, target.max};
    const Vec2 first = start() + targetMoved;
    if (comesWithin(zone, first, first, reach))
        return false;
    double total = 0;
    for (const Leg& leg : legs())
        total += distance(leg.from, leg.to);
    if (total == 0)
        return comesWithin(zone, end() + targetMoved, end(), reach);
    double left = total;
    for (const Leg& leg : legs()) {
        const Vec2 from = leg.from + targetMoved * (left / total);
        left = std::max(0.0, left - distance(leg.from, leg.to));
        if (comesWithin(zone, from, leg.to + targetMoved * (left / total), reach))
            return true;
    }
    return false;
}

double gapBetween(const Box& first, const Box& second) {
    return length({std::max({0.0, first.min.x - second.max.x, second.min.x - first.max.x}),
                   std::max({0.0, first.min.y - second.max.y, second.min.y - first.max.y})});
}

} // namespace diorama
