#include "model/sim/systems/animation.h"

#include "model/rig/placement.h"
#include "model/sim/state/queries.h"

namespace diorama {
namespace {

AnimatorInput inputForMoving(Vec2 anchor, Vec2 velocity) {
    constexpr double slowest = 0.05;
    if (length(velocity) < slowest)
        return {anchor, Activity::Idle, std::nullopt};
    return {anchor, Activity::Run, angleOf(velocity)};
}

AnimatorInput inputForAgent(const AgentState& agent, const AgentType& type) {
    const Vec2 velocity = agent.motion.velocity;
    AnimatorInput input = inputForMoving(agent.motion.position, walks(type) ? Vec2{velocity.x, 0} : velocity);
    if (walks(type) && velocity.y != 0)
        input.activity = velocity.y < 0 ? Activity::Jump : Activity::Fall;
    if (!input.heading && agent.facing != Vec2{1, 0})
        input.heading = angleOf(agent.facing);
    return input;
}

/// Returns the y of the first tile or platform below a point, if there is one within `depth`.
std::optional<double> groundBelow(const State& state, Vec2 from, double depth) {
    constexpr Vec2 probe{0.001, 0.001};
    const CollisionMap& tiles = state.geometry().tiles;
    std::optional<double> ground;
    if (!tiles.overlaps(Box::at(from, probe), Collision::Solid))
        if (const Sweep fall = tiles.sweep(from, probe, Axis::Y, depth); fall.wasBlocked)
            ground = fall.position + probe.y;
    for (const PlatformState& platform : state.active.platforms) {
        const Box box = boxOf(state, platform.entity);
        if (from.x >= box.min.x && from.x < box.max.x && box.min.y >= from.y &&
            box.min.y <= ground.value_or(from.y + depth))
            ground = box.min.y;
    }
    return ground;
}

AnimatorInput inputForBody(const State& state, const BodyState& body) {
    const Object& object = objectOf(state, body.entity);
    const Vec2 toFeet = rigAnchorOf(object);
    const Vec2 feet = body.position + toFeet;
    if (!object.as<Platformer>())
        return inputForMoving(feet, body.velocity);
    AnimatorInput input = inputForMoving(feet, {body.velocity.x, 0});
    // On a slope the body's box rests on one corner, so the ground under its centre is lower.
    if (body.onGround)
        input.rigAnchor.y = groundBelow(state, feet - Vec2{0, 0.5}, toFeet.x + 1).value_or(feet.y);
    if (!body.onGround && state.progress.levelTick > 0)
        input.activity = body.velocity.y < 0 ? Activity::Jump : Activity::Fall;
    // A rig has no clip for climbing, so it runs while it moves on a ladder.
    if (body.isClimbing)
        input.activity = body.velocity == Vec2{} ? Activity::Idle : Activity::Run;
    // A body that is thrown back keeps facing what hit it.
    if (body.forcedLeft > 0)
        input.heading = body.facing.x < 0 ? 180 : 0;
    return input;
}

AnimatorInput inputFor(const State& state, EntityId entity) {
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return inputForAgent(*agent, *state.scene->species[agent->species].type);
    if (const BodyState* body = findComponent(state.active.bodies, entity))
        return inputForBody(state, *body);
    if (const CarState* car = findComponent(state.active.cars, entity))
        return {car->position, car->speed > 0 ? Activity::Run : Activity::Idle, car->angle};
    return {positionOf(state, entity), Activity::Idle, headingOf(objectOf(state, entity))};
}

std::optional<Vec2> nearestOtherPlayer(const State& state, EntityId self, Vec2 to) {
    std::optional<Vec2> nearest;
    const auto consider = [&](EntityId player) {
        if (const Vec2 at = motionOf(state, player).position;
            player != self && (!nearest || distance(at, to) < distance(*nearest, to)))
            nearest = at;
    };
    std::ranges::for_each(state.active.bodies, consider, &BodyState::entity);
    std::ranges::for_each(state.active.cars, consider, &CarState::entity);
    return nearest;
}

void stepAnimation(const State& state, AnimationState& animation) {
    const AnimatorInput input = inputFor(state, animation.entity);
    animation.animator.edit().step(
        *boundRigOf(state, animation.entity), input,
        {.player = nearestOtherPlayer(state, animation.entity, input.rigAnchor),
         .velocity = motionOf(state, animation.entity).velocity,
         .ground = [&state](Vec2 from, double depth) { return groundBelow(state, from, depth); }});
}

void reportClipEvents(State& state) {
    const auto first = std::ssize(state.events);
    for (const AnimationState& animation : state.active.animations)
        for (const std::string_view name : animation.animator->events(*boundRigOf(state, animation.entity)))
            state.events.push_back({.kind = Event::Kind::Clip, .subject = animation.entity, .name = name});
    // The runtime has always given the events of players and props before those of agents.
    std::stable_partition(state.events.begin() + first, state.events.end(),
                          [&](const Event& event) { return !findComponent(state.active.agents, event.subject); });
}

} // namespace

void animateRigs(State& state) {
    if (state.active.animations.empty())
        return;
    for (AnimationState& animation : state.active.animations)
        stepAnimation(state, animation);
    reportClipEvents(state);
}

void poseNewRigs(State& state) {
    std::erase_if(state.events, [](const Event& event) { return event.kind == Event::Kind::Clip; });
    for (AnimationState& animation : state.active.animations)
        if (animation.animator.isBlank())
            stepAnimation(state, animation);
    reportClipEvents(state);
}

} // namespace diorama
