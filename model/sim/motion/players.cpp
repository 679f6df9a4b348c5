#include "model/sim/motion/players.h"

#include "model/core/trig.h"
#include "model/sim/motion/agent_moves.h"
#include "model/sim/motion/walking.h"

namespace diorama {

namespace {

Vec2i driveAlongWalls(CarState& state, const Car& rules, const Collider& collider) {
    Vec2i blocked;
    const double radius = std::min(rules.size.x, rules.size.y) / 2;
    const Vec2 half = quantized({radius, radius});
    Vec2 corner = quantized(state.position) - half;
    Vec2 velocity = state.velocity();
    double kept = 1;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Sweep sweep = collider.sweep(corner, half * 2, axis, along(velocity, axis), OneWayTiles::Ignore);
        along(corner, axis) = sweep.position;
        corner = quantized(corner);
        if (sweep.wasBlocked) {
            along(blocked, axis) = signOf(std::exchange(along(velocity, axis), 0));
            kept = length(velocity) / state.speed;
        }
    }
    state.position = corner + half;
    state.speed *= kept;
    return blocked;
}

/// Uses what is left of a move that a diagonal wall has stopped to slide along that wall.
void slideAlongDiagonal(BodyState& state, Vec2 size, Vec2 left, const Collider& collider, BodyStep& step) {
    const std::optional<Vec2> inward = collider.tiles().slopeAhead(Box::at(state.position, size), left);
    if (!inward)
        return;
    const Vec2 slide = left - *inward * dot(left, *inward);
    Vec2 at = state.position;
    // The axis that leads away from the wall goes first, and makes room for the other.
    const bool isXFirst = slide.x * inward->x <= 0;
    for (const Axis axis : {isXFirst ? Axis::X : Axis::Y, isXFirst ? Axis::Y : Axis::X})
        along(at, axis) = collider.sweep(at, size, axis, along(slide, axis), OneWayTiles::Ignore).position;
    constexpr double shortest = 1e-6;
    if (dot(at - state.position, left) < shortest)
        return;
    step.slideStart = std::exchange(state.position, at);
    state.velocity = step.wanted - *inward * dot(step.wanted, *inward);
}

} // namespace

BodyStep stepTopDown(BodyState& state, const TopDown& rules, Input input, const Collider& collider,
                     DiagonalWalls diagonals) {
    const Vec2i heading{input.horizontal(), input.vertical()};
    if (state.forcedLeft > 0) {
        --state.forcedLeft;
    } else {
        const Vec2 wanted = withLength(toVec2(heading), rules.speed);
        state.velocity = rules.acceleration == 0
                             ? wanted
                             : state.velocity + clampedLength(wanted - state.velocity, rules.acceleration);
        state.facing = heading == Vec2i{} ? state.facing : heading;
    }
    BodyStep step{.wanted = state.velocity};
    Vec2 left;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        step.turn = state.position;
        const double destination = along(state.position, axis) + along(state.velocity, axis);
        const Sweep sweep =
            collider.sweep(state.position, rules.size, axis, along(state.velocity, axis), OneWayTiles::Ignore);
        along(state.position, axis) = sweep.position;
        if (sweep.wasBlocked) {
            along(left, axis) = destination - sweep.position;
            along(step.blocked, axis) = signOf(std::exchange(along(state.velocity, axis), 0));
        }
    }
    if (diagonals == DiagonalWalls::Slide && left != Vec2{} && collider.tiles().hasSlopes())
        slideAlongDiagonal(state, rules.size, left, collider, step);
    return step;
}

std::optional<JumpReach> measureJump(const Platformer& rules) {
    const CollisionMap emptySpace;
    const Input runningJump = Input().with(Button::Right).with(Button::Jump);
    BodyState state;
    state.onGround = true;
    state.velocity.x = rules.runSpeed;
    JumpReach reach;
    for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
        stepPlatformer(state, rules, runningJump, emptySpace);
        reach = {std::max(reach.height, -state.position.y), state.position.x};
        if (state.position.y >= 0)
            return reach;
    }
    return std::nullopt;
}

std::optional<Vec2> standingPosition(const CollisionMap& tiles, const Box& place, Vec2 size) {
    const Vec2 corner{place.centre().x - size.x / 2, place.max.y - size.y};
    return tiles.overlaps(Box::at(corner, size), Collision::Solid) ? std::nullopt : std::optional(corner);
}

Vec2i stepCar(CarState& state, const Car& rules, Input input, const CollisionMap& tiles, const BoxList& solids) {
    state.speed = std::clamp(state.speed + (input.has(Button::Up) ? rules.acceleration : -rules.acceleration), 0.0,
                             rules.maxSpeed);
    if (state.speed == 0)
        return {};
    state.angle += rules.turnRate * input.horizontal();
    if (rules.collides)
        return driveAlongWalls(state, rules, Collider(tiles, &solids));
    // A car that ignores tiles is still stopped by solids.
    bool isNearSolid = false;
    solids.forEachNear(Box{state.position, state.position}.grown(state.speed + rules.size.x + rules.size.y),
                       [&](const BoxList::Entry&) { isNearSolid = true; });
    if (isNearSolid)
        return driveAlongWalls(state, rules, Collider(CollisionMap(), &solids));
    state.position = state.position + state.velocity();
    return {};
}

std::vector<Vec2> jumpArc(const Platformer& rules, const CollisionMap& tiles, Vec2 from, Button heading) {
    const Input runningJump = Input().with(heading).with(Button::Jump);
    BodyState state{nearestClearCorner(tiles, Box::centred(from, rules.size)),
                    {rules.runSpeed * runningJump.horizontal(), 0},
                    true};
    // With no ground near, it shows the jump from a ledge that might be built there.
    if (const Sweep drop = tiles.sweep(state.position, rules.size, Axis::Y, 2.0 * tiles.tileSize().y);
        drop.wasBlocked)
        state.position.y = drop.position;
    std::vector<Vec2> arc{state.position + rules.size / 2};
    for (int tick = 0; tick < 3 * ticksPerSecond && (tick == 0 || !state.onGround); ++tick) {
        stepPlatformer(state, rules, runningJump, tiles);
        arc.push_back(state.position + rules.size / 2);
    }
    return arc;
}

} // namespace diorama
