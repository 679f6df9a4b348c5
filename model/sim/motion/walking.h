#pragma once

#include "model/geometry/collider.h"

namespace diorama {

/// The result of a move along the ground.
struct Walk {
    Vec2 position;
    bool wasBlocked = false;
};

/// Moves a box horizontally, and up any slope that it meets. If `hugsGround` is true, the box also follows slopes
/// downwards.
Walk walk(const Collider& collider, Vec2 at, Vec2 size, double distance, bool hugsGround);

/// Rounds a point to multiples of 2^-24, because such numbers can be added without rounding errors. Converting
/// between a box's corner and its centre then never moves the box into a wall.
inline Vec2 quantized(Vec2 point) {
    constexpr double resolution = 0x1p-24;
    return Vec2{std::round(point.x / resolution), std::round(point.y / resolution)} * resolution;
}

} // namespace diorama
