#pragma once

#include "model/geometry/collision_map.h"

namespace diorama {

/// A move along the ground.
struct Walk {
    Vec2 position;
    bool cutShort = false;
};

/// Moves a box along x and up any slope that it meets. If it `hugsGround`, it follows slopes down too.
Walk walk(const CollisionMap& tiles, Vec2 at, Vec2 size, double distance, bool hugsGround);

} // namespace diorama
