#include "model/sim/state/rig_queries.h"

#include "model/rig/constraints.h"
#include "model/rig/placement.h"
#include "model/sim/state/queries.h"

namespace diorama {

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

Vec2 rigAnchorIn(const State& state, EntityId entity) {
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return agent->motion.position;
    const Object& object = objectOf(state, entity);
    const Vec2 toFeet = rigAnchorOf(object);
    Vec2 feet = positionOf(state, entity) + toFeet;
    // On a slope the body's box rests on one corner, so the ground under its centre is lower.
    if (const BodyState* body = findComponent(state.active.bodies, entity);
        body && body->onGround && object.as<Platformer>())
        feet.y = groundBelow(state, feet - Vec2{0, 0.5}, toFeet.x + 1).value_or(feet.y);
    return feet;
}

std::vector<PosedAttachment> attachmentsOf(const State& state, const ActorState& actor) {
    const BoundRig& boundRig = *boundRigOf(state, actor.entity);
    const Playback& playback = actor.playback;
    LocalPose localPose = withLayers(statePoseOf(playback, boundRig), playback, boundRig);
    return posedAttachments(boundRig.armature->rig(),
                            Pose(constrained(*boundRig.armature, std::move(localPose)),
                                 rootOf(playback, boundRig, rigAnchorIn(state, actor.entity))));
}

} // namespace diorama
