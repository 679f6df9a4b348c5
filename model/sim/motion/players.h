#pragma once

#include "model/geometry/collider.h"
#include "model/sim/state/player_components.h"

namespace diorama {

/// Says how a body moved in one tick. It moves along x first, and then along y.
struct BodyStep {
    /// The body's position after its move along x.
    Vec2 turn{};
    /// If the body went on to slide along a diagonal wall: its position before that.
    std::optional<Vec2> slideStart{};
    /// How far the body tried to move.
    Vec2 wanted{};
    /// For each axis, the direction in which something stopped the body: -1, 1, or 0 if nothing did.
    Vec2i blocked{};
    bool jumped = false;
    bool droppedThrough = false;
};

/// What a slope tile does to a top-down player. In simulation version 1, it stops the player.
enum class DiagonalWalls { Stop, Slide };

// These functions move each kind of player among tiles and solids for one tick.

BodyStep stepTopDown(BodyState& state, const TopDown& rules, Input input, const Collider& collider,
                     DiagonalWalls diagonals);
BodyStep stepPlatformer(BodyState& state, const Platformer& rules, Input input, const Collider& collider);
/// Returns, for each axis, the direction in which something stopped the car.
Vec2i stepCar(CarState& state, const Car& rules, Input input, const CollisionMap& tiles, const BoxList& solids);

/// Returns the top-left corner of a body of `size` that stands at the centre of the bottom edge of the box
/// `place`. Returns nothing if the body would overlap a solid tile.
std::optional<Vec2> standingPosition(const CollisionMap& tiles, const Box& place, Vec2 size);

/// The size of a running jump on flat ground, in pixels.
struct JumpReach {
    double height = 0;
    double length = 0;
};

/// Measures a running jump. Returns nothing if the player does not land within a minute.
std::optional<JumpReach> measureJump(const Platformer& rules);

/// Returns a platformer's centre at each tick of a running jump, until it lands. The jump starts on the ground
/// under `from`.
std::vector<Vec2> jumpArc(const Platformer& rules, const CollisionMap& tiles, Vec2 from, Button heading);

} // namespace diorama
