#include "model/geometry/collider.h"

namespace diorama {

Sweep Collider::sweepWithBoxes(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const {
    // Rounding may leave a box this deep inside the solid that stopped it. It must still be stopped next time.
    constexpr double tolerance = 1e-6;
    const Axis across = axis == Axis::X ? Axis::Y : Axis::X;
    const Box start = Box::at(at, size);
    const double from = along(at, axis);
    Sweep nearest{from + distance, false};
    const auto stopAt = [&](const Box& wall) {
        if (along(wall.min, across) >= along(start.max, across) - tolerance ||
            along(wall.max, across) <= along(start.min, across) + tolerance)
            return;
        if (distance > 0 && along(wall.min, axis) >= along(start.max, axis) - tolerance) {
            const double stop = std::max(from, flushBefore(along(wall.min, axis), along(size, axis)));
            if (stop < nearest.position)
                nearest = {stop, true};
        } else if (distance < 0 && along(wall.max, axis) <= from + tolerance) {
            if (const double stop = std::min(from, along(wall.max, axis)); stop > nearest.position)
                nearest = {stop, true};
        }
    };

    Vec2 end = at;
    along(end, axis) += distance;
    if (solids_)
        solids_->forEachNear(start.including(end).including(end + size),
                             [&](const BoxList::Entry& solid) { stopAt(solid.box); });
    if (axis == Axis::Y && distance > 0 && oneWays == OneWayTiles::StopFalls)
        std::ranges::for_each(ledges_, stopAt);
    if (!nearest.wasBlocked)
        return tiles_.sweep(at, size, axis, distance, oneWays);

    // A tile, or an edge that wraps, may come before the solid.
    const Sweep amongTiles = tiles_.sweep(at, size, axis, nearest.position - from, oneWays);
    return amongTiles.wasBlocked || std::abs(amongTiles.position - nearest.position) > tolerance ? amongTiles
                                                                                                 : nearest;
}

} // namespace diorama
