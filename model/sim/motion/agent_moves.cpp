#include "model/sim/motion/agent_moves.h"

#include "model/sim/motion/walking.h"

namespace diorama {

namespace {

/// Returns the sideways shift that clears the corner at which a move along `axis` stopped, or nothing if there is
/// no such shift.
std::optional<double> shiftAroundCorner(const Collider& collider, Vec2 at, Vec2 size, Axis axis, double distance) {
    const Axis across = axis == Axis::X ? Axis::Y : Axis::X;
    const CollisionMap& tiles = collider.tiles();
    const Box cells = boxOf(cellsUnder(Box::at(at, size), tiles.tileSize()), tiles.tileSize());
    const double side = along(tiles.tileSize(), across);
    const double forwards = along(cells.min, across) + side - along(at, across);
    const double backwards = along(cells.max, across) - side - along(at, across) - along(size, across);
    const double shift = forwards <= -backwards ? forwards : backwards;
    Vec2 beside = at;
    along(beside, across) += shift;
    if (std::abs(shift) > along(size, across) / 2 ||
        collider.sweep(at, size, across, shift, OneWayTiles::Ignore).wasBlocked ||
        collider.sweep(beside, size, axis, distance, OneWayTiles::Ignore).position == along(at, axis))
        return std::nullopt;
    return shift;
}

bool hasGroundAt(const Collider& collider, const Box& body, double heading) {
    const CollisionMap& tiles = collider.tiles();
    constexpr Vec2 probe{0.001, 0.001};
    const Vec2 foot{heading > 0 ? body.max.x - probe.x : body.min.x, body.max.y - probe.y};
    const double gradient = 1.0 * tiles.tileSize().y / tiles.tileSize().x;
    const Sweep fall = collider.sweep(foot, probe, Axis::Y, body.size().x * gradient + 1);
    // On a slope, a body rests on one corner, and its other corner is in the air.
    return fall.wasBlocked && (fall.position - foot.y <= 1 || tiles.touchesWalkableSlope(body) ||
                               tiles.touchesWalkableSlope(Box::at({foot.x, fall.position}, probe)));
}

} // namespace

Box collisionBoxOf(const AgentType& type, Vec2 centre) {
    constexpr double minRadius = 0.5;
    const double radius = std::max(type.radius, minRadius);
    const Vec2 half = quantized({radius, radius});
    return Box::at(quantized(centre) - half, half * 2);
}

Vec2 nearestClearCorner(const CollisionMap& tiles, const Box& box) {
    if (!tiles.overlaps(box, Collision::Solid))
        return box.min;
    constexpr int farthest = 6;
    const Vec2 size = box.size();
    // On each axis, the nearest free position either keeps the box's coordinate or touches a grid line.
    const auto candidatesAlong = [&](Axis axis) {
        std::vector<double> all{along(box.min, axis)};
        const int side = along(tiles.tileSize(), axis);
        for (const double offset : {0.0, along(size, axis)})
            for (int line = -farthest; line <= farthest; ++line)
                all.push_back((1.0 * cellIndex(along(box.min, axis) + offset, side) + line) * side - offset);
        return all;
    };
    std::optional<Vec2> best;
    const std::vector<double> columns = candidatesAlong(Axis::X);
    for (const double y : candidatesAlong(Axis::Y))
        for (const double x : columns)
            if ((!best || distance(box.min, {x, y}) < distance(box.min, *best)) &&
                !tiles.overlaps(Box::at({x, y}, size), Collision::Solid))
                best = {x, y};
    return best.value_or(box.min);
}

Vec2 nearestClearCentre(const CollisionMap& tiles, const AgentType& type, Vec2 centre) {
    const Box square = collisionBoxOf(type, centre);
    const Vec2 corner = nearestClearCorner(tiles, square);
    return corner == square.min ? centre : corner + square.size() / 2;
}

Vec2i slide(AgentState& agent, const AgentType& type, const Collider& collider) {
    Vec2i blocked;
    const Box square = collisionBoxOf(type, agent.motion.position);
    const Vec2 size = square.size();
    Vec2 at = square.min;
    Vec2& velocity = agent.motion.velocity;
    const auto move = [&](Axis axis, double distance) {
        const Sweep sweep = collider.sweep(at, size, axis, distance, OneWayTiles::Ignore);
        along(at, axis) = sweep.position;
        at = quantized(at);
        return !sweep.wasBlocked;
    };
    // The faster axis is moved last, so that the other axis cannot undo a shift around a corner.
    const Axis main = std::abs(velocity.x) >= std::abs(velocity.y) ? Axis::X : Axis::Y;
    for (const Axis axis : {main == Axis::X ? Axis::Y : Axis::X, main}) {
        const Axis across = axis == Axis::X ? Axis::Y : Axis::X;
        const double speed = along(velocity, axis);
        const double start = along(at, axis);
        if (move(axis, speed))
            continue;
        const double left = std::abs(speed) - std::abs(along(at, axis) - start);
        // The corners that an agent slips round are those of cells, and an endless, empty map has none.
        const std::optional<double> shift =
            collides(type) ? shiftAroundCorner(collider, at, size, axis, speed) : std::nullopt;
        if (!shift || (axis != main && *shift * along(velocity, across) < 0)) {
            along(velocity, axis) = 0;
            along(blocked, axis) = signOf(speed);
            continue;
        }
        move(across, std::clamp(*shift, -left, left));
        if (*shift * along(velocity, across) < 0)
            along(velocity, across) = 0;
        if (left > std::abs(*shift))
            move(axis, std::copysign(left - std::abs(*shift), speed));
    }
    agent.motion.position = at + size / 2;
    return blocked;
}

Vec2i flyStraight(AgentState& agent, const AgentType& type, const Collider& collider) {
    const Box square = collisionBoxOf(type, agent.motion.position);
    const Vec2 velocity = agent.motion.velocity;
    // Each axis is moved in turn, so a fast agent takes short strides to stay close to its straight line.
    constexpr double maxStrides = 64;
    const double shorter = std::min(std::abs(velocity.x), std::abs(velocity.y));
    const int strides = static_cast<int>(std::clamp(std::ceil(shorter / square.size().x), 1.0, maxStrides));
    Vec2 at = square.min;
    Vec2i blocked;
    for (int stride = 0; stride < strides && blocked == Vec2i{}; ++stride)
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const double distance = along(velocity, axis) / strides;
            const Sweep sweep = collider.sweep(at, square.size(), axis, distance, OneWayTiles::Ignore);
            along(at, axis) = sweep.position;
            at = quantized(at);
            along(blocked, axis) = sweep.wasBlocked ? signOf(distance) : 0;
        }
    agent.motion.position = at + square.size() / 2;
    return blocked;
}

Vec2i stepWalkingAgent(AgentState& agent, const AgentType& type, const Collider& collider,
                       std::optional<Vec2> acceleration) {
    const Box square = collisionBoxOf(type, agent.motion.position);
    const Vec2 size = square.size();
    Vec2& velocity = agent.motion.velocity;
    double heading = agent.facing.x < 0 ? -1 : 1;
    if (acceleration)
        velocity.x = std::clamp(velocity.x + acceleration->x, -type.maxSpeed, type.maxSpeed);
    else if (agent.onGround)
        velocity.x = heading * type.maxSpeed;
    if (velocity.x != 0)
        heading = velocity.x < 0 ? -1 : 1;

    Walk across = walk(collider, square.min, size, velocity.x, agent.onGround);
    Vec2i blocked{across.wasBlocked ? signOf(velocity.x) : 0, 0};
    if (const Box next = Box::at(across.position, size); agent.onGround && type.turnsAtLedges && velocity.x != 0 &&
                                                         !hasGroundAt(collider, next, heading) &&
                                                         hasGroundAt(collider, square, -heading))
        across = {square.min, true};
    if (across.wasBlocked) {
        velocity.x = 0;
        heading = acceleration ? heading : -heading;
    }

    velocity.y += type.gravity;
    Vec2 at = quantized(across.position);
    const Sweep down = collider.sweep(at, size, Axis::Y, velocity.y);
    at.y = down.position;
    agent.onGround = down.wasBlocked && velocity.y > 0;
    if (down.wasBlocked)
        blocked.y = signOf(std::exchange(velocity.y, 0));
    agent.motion.position = quantized(at) + size / 2;
    agent.facing = {heading, 0};
    return blocked;
}

} // namespace diorama
