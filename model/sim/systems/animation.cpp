#include "model/sim/systems/animation.h"

#include "model/rig/placement.h"
#include "model/sim/state/queries.h"
#include "model/sim/state/rig_queries.h"
#include "model/sim/state/rule_context.h"
#include "model/sim/state/rule_queries.h"

namespace diorama {

namespace {

constexpr double slowestRun = 0.05;

AnimatorInput inputForMoving(Vec2 velocity) {
    if (length(velocity) < slowestRun)
        return {};
    return {{}, ActivitySet(Activity::Run), angleOf(velocity)};
}

AnimatorInput inputForAgent(const AgentState& agent, const AgentType& type) {
    const Vec2 velocity = agent.motion.velocity;
    AnimatorInput input = inputForMoving(walks(type) ? Vec2{velocity.x, 0} : velocity);
    if (walks(type) && velocity.y != 0)
        input.activities = ActivitySet(velocity.y < 0 ? Activity::Jump : Activity::Fall);
    if (!input.heading && agent.facing != Vec2{1, 0})
        input.heading = angleOf(agent.facing);
    return input;
}

AnimatorInput inputForBody(const State& state, const BodyState& body, const Moves& moves) {
    const Platformer* platformer = objectOf(state, body.entity).as<Platformer>();
    AnimatorInput input = inputForMoving(platformer ? Vec2{body.velocity.x, 0} : body.velocity);
    // A body that stands, or that is thrown back, faces the way that it was last steered.
    if (!input.heading || body.forcedLeft > 0)
        input.heading = angleOf(toVec2(body.facing));
    if (!platformer)
        return input;
    if (body.isClimbing) {
        input.activities = ActivitySet(body.velocity == Vec2{} ? Activity::Idle : Activity::Run);
        input.activities.add(Activity::Climb);
    } else if (!body.onGround && state.progress.levelTick > 0) {
        const PlayerMove* move = findComponent(moves.players, body.entity);
        input.activities = ActivitySet(body.velocity.y < 0 ? Activity::Jump : Activity::Fall);
        input.activities.add(Activity::WallSlide,
                             platformer->wallSlideSpeed && body.velocity.y > 0 && move && move->blocked.x != 0);
    }
    input.activities.add(Activity::Dash, body.dashLeft > platformer->dashCooldown);
    return input;
}

AnimatorInput inputFromMotion(const State& state, EntityId entity, const Moves& moves) {
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return inputForAgent(*agent, *state.scene->species[agent->species].type);
    if (const BodyState* body = findComponent(state.active.bodies, entity))
        return inputForBody(state, *body, moves);
    if (const CarState* car = findComponent(state.active.cars, entity))
        return {{}, ActivitySet(car->speed > 0 ? Activity::Run : Activity::Idle), car->angle};
    const bool isMoving = length(motionOf(state, entity).velocity) >= slowestRun;
    return {{},
            ActivitySet(isMoving ? Activity::Run : Activity::Idle),
            headingOf(state.scene->project, objectOf(state, entity))};
}

AnimatorInput inputFor(const State& state, EntityId entity, const Moves& moves) {
    AnimatorInput input = inputFromMotion(state, entity, moves);
    input.activities.add(Activity::Die, isDying(state, entity));
    if (state.scene->rules.transitionConditions.empty())
        return input;
    input.isConditionTrue = [&state, entity](std::size_t transition) {
        const auto& all = state.scene->rules.transitionConditions;
        const LinkedExpression& condition = all.at(boundRigOf(state, entity)->rigSettings.rig)[transition];
        // A transition draws its own random numbers, so that a rig which is only drawn cannot change a rule's.
        const RunningRule running{
            {.rule = RuleKey{Hasher().word(keyOf(state, entity)).word(transition).value()}, .owner = entity}};
        std::uint64_t randomDraws = 0;
        return RuleContext(state, running, randomDraws).evaluate(condition, 0) != 0;
    };
    return input;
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

void stepAnimation(const State& state, AnimationState& animation, const Moves& moves) {
    const BoundRig& boundRig = *boundRigOf(state, animation.entity);
    AnimatorInput input = inputFor(state, animation.entity, moves);
    input.rigAnchor = rigAnchorIn(state, animation.entity);
    RigEnvironment environment{
        .player = nearestOtherPlayer(state, animation.entity, input.rigAnchor),
        .velocity = motionOf(state, animation.entity).velocity,
        .ground = [&state](Vec2 from, double depth) { return groundBelow(state, from, depth); }};
    const ActorState* actor = findComponent(state.active.actors, animation.entity);
    if (!actor)
        return animation.animator.edit().step(boundRig, input, std::move(environment));
    // An actor that has just appeared starts in the next tick, but must already face the right way.
    Playback playback = actor->playback;
    if (playback.ticks < 0)
        advancePlayback(playback, boundRig, input);
    animation.animator.edit().follow(std::move(playback), boundRig, input, std::move(environment));
}

Event eventOfClip(EntityId entity, const PlaybackEvent& passed) {
    if (!passed.key)
        return {.kind = Event::Kind::ClipEnded, .subject = entity, .name = passed.clip->id.text()};
    return {.kind = Event::Kind::Clip, .subject = entity, .name = passed.key->name, .value = passed.key->value};
}

void reportDrawnClipEvents(State& state) {
    const auto first = std::ssize(state.events);
    for (const AnimationState& animation : state.active.animations)
        if (!findComponent(state.active.actors, animation.entity))
            for (const PlaybackEvent& passed :
                 eventsOf(animation.animator->playback(), *boundRigOf(state, animation.entity)))
                if (passed.key)
                    state.events.push_back(eventOfClip(animation.entity, passed));
    // The runtime has always given the events of players and props before those of agents.
    std::stable_partition(state.events.begin() + first, state.events.end(),
                          [&](const Event& event) { return !findComponent(state.active.agents, event.subject); });
}

template <class Component>
void keepComponentIf(std::vector<Component>& components, EntityId entity, bool isNeeded) {
    if (!isNeeded)
        eraseComponent(components, entity);
    else if (!findComponent(components, entity))
        setComponent(components, {entity});
}

} // namespace

void fitRigComponents(State& state, EntityId entity) {
    const BoundRig* boundRig = boundRigOf(state, entity);
    keepComponentIf(state.active.animations, entity, boundRig && state.scene->options.posesRigs);
    keepComponentIf(state.active.actors, entity, boundRig && isActor(boundRig, profileOf(state, entity)));
}

void advanceActors(State& state, const Moves& moves) {
    for (ActorState& actor : state.active.actors) {
        const BoundRig& boundRig = *boundRigOf(state, actor.entity);
        advancePlayback(actor.playback, boundRig, inputFor(state, actor.entity, moves));
        for (const PlaybackEvent& passed : eventsOf(actor.playback, boundRig))
            state.events.push_back(eventOfClip(actor.entity, passed));
    }
}

void animateRigs(State& state, const Moves& moves) {
    if (state.active.animations.empty())
        return;
    for (AnimationState& animation : state.active.animations)
        stepAnimation(state, animation, moves);
    reportDrawnClipEvents(state);
}

void poseNewRigs(State& state) {
    std::erase_if(state.events, [&](const Event& event) {
        return event.kind == Event::Kind::Clip && !findComponent(state.active.actors, event.subject);
    });
    for (AnimationState& animation : state.active.animations)
        if (!animation.animator->hasStarted())
            stepAnimation(state, animation, {});
    reportDrawnClipEvents(state);
}

void playClip(State& state, EntityId entity, const ClipId& clip) {
    const BoundRig* boundRig = isAlive(state, entity) ? boundRigOf(state, entity) : nullptr;
    const std::optional<ClipIndex> index = boundRig ? boundRig->indexOf(clip) : std::nullopt;
    if (!index)
        return;
    if (ActorState* actor = findComponent(state.active.actors, entity)) {
        if (!startLayer(actor->playback, *boundRig, {*index, 0}))
            return;
        actor->strikes.clear();
        for (const PlaybackEvent& passed : eventsOf(actor->playback.layers.back(), *boundRig))
            state.events.push_back(eventOfClip(entity, passed));
    } else if (AnimationState* animation = findComponent(state.active.animations, entity)) {
        // The animator has not been advanced in this tick yet.
        startLayer(animation->animator.edit().playback(), *boundRig, {*index, -1});
    }
}

void noteHitForRig(State& state, EntityId entity) {
    if (ActorState* actor = findComponent(state.active.actors, entity))
        actor->playback.wasHurt = true;
    else if (AnimationState* animation = findComponent(state.active.animations, entity))
        animation->animator.edit().playback().wasHurt = true;
}

} // namespace diorama
