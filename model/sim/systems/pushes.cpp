#include "model/sim/systems/pushes.h"

#include "model/geometry/collider.h"
#include "model/sim/motion/walking.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"

namespace diorama {
namespace {

/// Returns how far an entity can move along each axis in turn, and whether that is all the way.
std::pair<Vec2, bool> freeOffset(const State& state, EntityId entity, Vec2 offset) {
    static const CollisionMap noTiles;
    const AgentState* agent = findComponent(state.active.agents, entity);
    const AgentType* type = agent ? state.scene->species[agent->species].type : nullptr;
    const Object& object = objectOf(state, entity);
    const bool passesTiles = type ? !collides(*type) : object.as<Car>() && !object.as<Car>()->collides;
    const bool hasWeight = type ? walks(*type) : object.as<Platformer>() || profileOf(state, entity).falls;
    const Geometry& geometry = state.geometry();
    const Collider collider(passesTiles                 ? noTiles
                            : !type && isPlayer(object) ? geometry.tilesForPlayers()
                                                        : geometry.tiles,
                            &solidsOf(state));

    const Box box = touchBoxOf(state, entity);
    Vec2 at = box.min;
    bool isFree = true;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Sweep sweep = collider.sweep(at, box.size(), axis, along(offset, axis),
                                           hasWeight ? OneWayTiles::StopFalls : OneWayTiles::Ignore);
        along(at, axis) = sweep.position;
        isFree = isFree && !sweep.wasBlocked;
    }
    return {at - box.min, isFree};
}

void letFall(State& state, EntityId entity) {
    constexpr double gravity = 0.5;
    constexpr double maxSpeed = 8;
    const PushState* pushed = findComponent(state.active.pushes, entity);
    if ((pushed && pushed->ticksLeft > 0) || !isAlive(state, entity))
        return;
    const Vec2 velocity{0, std::min(maxSpeed, (pushed ? pushed->velocity.y : 0) + gravity)};
    if (!displace(state, entity, velocity))
        eraseComponent(state.active.pushes, entity);
    else if (touchBoxOf(state, entity).min.y > state.scene->level->bounds().max.y)
        removeForGood(state, entity);
    else
        setComponent(state.active.pushes, {entity, velocity});
}

} // namespace

bool displace(State& state, EntityId entity, Vec2 offset) {
    if (!isAlive(state, entity) || findComponent(state.active.platforms, entity))
        return false;
    const auto [free, isFree] = freeOffset(state, entity, offset);
    if (free == Vec2{})
        return isFree;
    // The sum is rounded, so that it cannot end a hair's breadth inside the wall that stopped it.
    const Vec2 at = quantized(positionOf(state, entity) + free);
    if (BodyState* body = findComponent(state.active.bodies, entity))
        body->position =
            state.geometry().tiles.overlaps(Box::at(at, sceneObjectOf(state, entity).size), Collision::Solid)
                ? body->position + free
                : at;
    else if (AgentState* agent = findComponent(state.active.agents, entity))
        agent->motion.position = at;
    else
        moveEntity(state, entity, at);
    return isFree;
}

void push(State& state, EntityId entity, Vec2 velocity, int ticks) {
    if (!isAlive(state, entity) || ticks <= 0)
        return;
    if (BodyState* body = findComponent(state.active.bodies, entity)) {
        const bool keepsFalling = objectOf(state, entity).as<Platformer>() && velocity.y == 0;
        body->velocity = {velocity.x, keepsFalling ? body->velocity.y : velocity.y};
        body->forcedLeft = ticks;
        body->dashLeft = 0;
        if (velocity.y < 0)
            body->onGround = body->mayCutJump = false;
        return;
    }
    const bool movesByItself =
        findComponent(state.active.agents, entity) || findComponent(state.active.cars, entity);
    if (movesByItself ||
        (!findComponent(state.active.pushes, entity) && freeOffset(state, entity, velocity).first != Vec2{}))
        setComponent(state.active.pushes, {entity, velocity, ticks});
}

void bounce(State& state, EntityId entity, double speed) {
    if (!isAlive(state, entity))
        return;
    if (BodyState* body = findComponent(state.active.bodies, entity)) {
        body->velocity.y = -speed;
        body->onGround = body->mayCutJump = body->isClimbing = body->hasDashed = false;
        body->coyoteLeft = body->extraJumpsUsed = body->dashLeft = 0;
    } else if (AgentState* agent = findComponent(state.active.agents, entity)) {
        agent->motion.velocity.y = -speed;
        agent->onGround = false;
    }
}

void movePushedEntities(State& state) {
    if (!state.active.pushes.empty()) {
        std::vector<PushState> pushes = state.active.pushes;
        std::ranges::sort(pushes, {}, [&](const PushState& pushed) { return keyOf(state, pushed.entity); });
        for (PushState& pushed : pushes) {
            if (pushed.ticksLeft == 0)
                continue;
            if (displace(state, pushed.entity, pushed.velocity) && --pushed.ticksLeft > 0)
                setComponent(state.active.pushes, pushed);
            else
                eraseComponent(state.active.pushes, pushed.entity);
        }
    }
    for (const EntityId entity : state.scene->rules.fallers)
        letFall(state, entity);
    for (const CopyState& copy : state.active.copies)
        if (state.scene->entry(copy.origin).profile->falls)
            letFall(state, copy.entity);
    dropRemovedEntities(state);
}

} // namespace diorama
