#pragma once

#include "model/geometry/collision_map.h"

// The rules of the bodies that the player steers.
namespace diorama {

struct PlatformerState {
    /// Its top-left corner.
    Vec2 position;
    Vec2 velocity;
    bool onGround = false;
    bool jumpWasDown = false;
};

void stepPlatformer(PlatformerState& state, const Platformer& rules, Input input, const CollisionMap& tiles);

/// A running jump on flat ground, in pixels.
struct JumpReach {
    double height = 0;
    double length = 0;
};

/// Empty if the jump does not come down within a minute.
std::optional<JumpReach> measureJump(const Platformer& rules);

struct CarState {
    /// Its centre.
    Vec2 position;
    double angle = 0;
    double speed = 0;

    Vec2 velocity() const;
};

void stepCar(CarState& state, const Car& rules, Input input);

} // namespace diorama
