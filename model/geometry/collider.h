#pragma once

#include "model/geometry/box_list.h"
#include "model/geometry/collision_map.h"

#include <span>

namespace diorama {

/// Everything that stops one moving box: tiles, solid objects, and ledges. A ledge is a box that stops only a fall
/// onto its top. A collider refers to these things, so they must outlive it.
class Collider {
public:
    /// The conversion is implicit, so that code which knows only tiles can pass them as they are.
    Collider(const CollisionMap& tiles, const BoxList* solids = nullptr, std::span<const Box> ledges = {})
        : tiles_(tiles), solids_(solids && !solids->empty() ? solids : nullptr), ledges_(ledges) {}

    const CollisionMap& tiles() const { return tiles_; }

    /// Works like `CollisionMap::sweep`. A solid that the box already overlaps does not block it.
    Sweep sweep(Vec2 at, Vec2 size, Axis axis, double distance,
                OneWayTiles oneWays = OneWayTiles::StopFalls) const {
        return solids_ || !ledges_.empty() ? sweepWithBoxes(at, size, axis, distance, oneWays)
                                           : tiles_.sweep(at, size, axis, distance, oneWays);
    }

private:
    Sweep sweepWithBoxes(Vec2 at, Vec2 size, Axis axis, double distance, OneWayTiles oneWays) const;

    const CollisionMap& tiles_;
    const BoxList* solids_;
    std::span<const Box> ledges_;
};

} // namespace diorama
