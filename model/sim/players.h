#pragma once

#include "model/geometry/collision_map.h"

// The rules of the bodies that the player steers.
namespace diorama {

/// A platformer or a top-down player.
struct BodyState {
    /// Its top-left corner.
    Vec2 position;
    Vec2 velocity;
    bool onGround = false;
    bool jumpWasDown = false;

    // These stay 0 unless the option that needs them is on.
    int coyoteLeft = 0;
    int bufferLeft = 0;
    int extraJumpsUsed = 0;
    bool mayCutJump = false;

    /// Among the scene's platforms, the one that it stands on.
    std::optional<std::size_t> platform{};
    /// Where it returns to, if not to its start.
    std::optional<Vec2> respawn{};
    /// The scene's object that set `respawn`.
    std::optional<std::size_t> checkpoint{};
};

void stepTopDown(BodyState& state, const TopDown& rules, Input input, const CollisionMap& tiles);
/// True if it jumped.
bool stepPlatformer(BodyState& state, const Platformer& rules, Input input, const CollisionMap& tiles);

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

void stepCar(CarState& state, const Car& rules, Input input, const CollisionMap& tiles);

/// The middle of a platformer in each tick of a running jump from the ground under `from`, until it lands.
std::vector<Vec2> jumpArc(const Platformer& rules, const CollisionMap& tiles, Vec2 from, Button heading);

} // namespace diorama
