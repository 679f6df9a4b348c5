#include "model/sim/systems/hit_boxes.h"

#include "model/geometry/overlap.h"
#include "model/sim/state/queries.h"
#include "model/sim/state/rig_queries.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/health.h"

#include <map>

namespace diorama {

namespace {

/// Returns the shape with which an entity touches others. An agent's is swept back over `moved`.
RoundedShape bodyShapeOf(const State& state, EntityId entity, Vec2 moved = {}) {
    const Box box = touchBoxOf(state, entity);
    if (findComponent(state.active.agents, entity))
        return {{box.centre() - moved, box.centre()}, box.size().x / 2};
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

RoundedShape sweptShapeOf(const State& state, const Moves& moves, EntityId entity) {
    const AgentMove* move = findComponent(moves.agents, entity);
    return bodyShapeOf(state, entity, move ? move->moved : Vec2{});
}

/// Returns the shapes on which an entity can be hit: its hurt boxes that are on, or its body if its rig has none.
std::vector<RoundedShape> targetShapesOf(const State& state, EntityId entity) {
    if (!hasHurtBoxes(state, entity))
        return {bodyShapeOf(state, entity)};
    std::vector<RoundedShape> shapes;
    for (PosedAttachment& posed : attachmentsOf(state, *findComponent(state.active.actors, entity)))
        if (posed.isOn && isHurtBox(*posed.attachment))
            shapes.push_back({std::move(posed.outline)});
    return shapes;
}

bool overlapsAny(const RoundedShape& shape, const std::vector<RoundedShape>& others) {
    return std::ranges::any_of(others, [&](const RoundedShape& other) { return overlap(shape, other); });
}

/// Returns whether any hit box is on. It reads only those keys, and so is much faster than posing the rig.
bool hasHitBoxOn(const Playback& playback, const BoundRig& boundRig) {
    const SharedList<Attachment>& attachments = boundRig.armature->rig().attachments;
    const auto switchesOn = [&](const Armature::BoundClip& tracks, double time) {
        return std::ranges::any_of(tracks, [&](const Armature::BoundTrack& bound) {
            return bound.track->property == AnimatedProperty::Enabled && isHitBox(attachments[bound.owner]) &&
                   std::get<bool>(sampleValue(*bound.track, time));
        });
    };
    const std::optional<ClipIndex> clip = shownClipOf(playback, boundRig).clip;
    return std::ranges::any_of(attachments, [](const Attachment& each) { return isHitBox(each) && each.isOn; }) ||
           (clip &&
            switchesOn(boundRig.clips[*clip].tracks, clipTime(*boundRig.clips[*clip].clip, playback.ticks))) ||
           std::ranges::any_of(playback.layers, [&](const LayerPlayback& layer) {
               return switchesOn(boundRig.clips[layer.clip].layerTracks, layer.ticks);
           });
}

class HitBoxTester {
public:
    explicit HitBoxTester(State& state) : state_(state) {}

    /// All hits are found before any is applied, so that two characters can hit each other in the same tick.
    void run() {
        for (ActorState& actor : state_.active.actors) {
            const BoundRig& boundRig = *boundRigOf(state_, actor.entity);
            if (boundRig.hasHitBoxes && isAlive(state_, actor.entity) && hasHitBoxOn(actor.playback, boundRig))
                testActor(actor, boundRig);
            else
                actor.strikes.clear();
        }
        std::ranges::stable_sort(hits_, {}, [&](const FoundHit& hit) { return keyOf(state_, hit.attacker); });
        for (const FoundHit& hit : hits_) {
            if (!canBeHurt(state_, hit.strike.victim) || hasRespawned(state_, hit.strike.victim))
                continue;
            findComponent(state_.active.actors, hit.attacker)->strikes.push_back(hit.strike);
            hurt(state_, hit.strike.victim, {hit.damage, hit.attacker, hit.from});
        }
    }

private:
    struct Target {
        EntityId entity = noEntity;
        std::vector<RoundedShape> shapes{};
    };

    struct FoundHit {
        EntityId attacker = noEntity;
        Strike strike{};
        double damage = 0;
        Vec2 from{};
    };

    std::vector<EntityId> othersWithHealth() const {
        std::vector<EntityId> entities = state_.scene->rules.objectsWithHealth;
        for (const CopyState& copy : state_.active.copies)
            if (const Profile& profile = *state_.scene->entry(copy.origin).profile;
                hasHealthPoints(profile.health) && !profile.isPlayer)
                entities.push_back(copy.entity);
        for (const AgentState& agent : state_.active.agents)
            if (hasHealthPoints(profileOfAgent(*state_.scene, agent).health))
                entities.push_back(agent.entity);
        return entities;
    }

    const std::vector<Target>& targetsOf(bool isPlayer) {
        const auto [entry, isNew] = targets_.try_emplace(isPlayer);
        if (isNew) {
            for (const EntityId entity : isPlayer ? othersWithHealth() : playersOf(state_))
                if (isAlive(state_, entity))
                    entry->second.push_back({entity, targetShapesOf(state_, entity)});
            std::ranges::sort(entry->second, {},
                              [&](const Target& target) { return keyOf(state_, target.entity); });
        }
        return entry->second;
    }

    void testActor(ActorState& actor, const BoundRig& boundRig) {
        // A clip that starts again is a new swing, even if its hit box has stayed on.
        const std::optional<ClipIndex> clip = shownClipOf(actor.playback, boundRig).clip;
        const Clip* looping = clip && boundRig.clips[*clip].clip->loop ? boundRig.clips[*clip].clip : nullptr;
        const bool startsAgain =
            actor.playback.layers.empty() && !actor.playback.isPaused &&
            (actor.playback.ticks == 0 || (looping && endsAt(*looping, actor.playback.ticks)));
        const std::vector<Strike> earlier = std::exchange(actor.strikes, {});
        for (PosedAttachment& posed : attachmentsOf(state_, actor)) {
            if (!posed.isOn || !isHitBox(*posed.attachment))
                continue;
            const RoundedShape shape{std::move(posed.outline)};
            for (const Target& target : targetsOf(profileOf(state_, actor.entity).isPlayer)) {
                const Strike strike{static_cast<std::uint32_t>(posed.index), target.entity};
                const bool overlaps = overlapsAny(shape, target.shapes);
                const bool wasStruck = std::ranges::any_of(earlier, [&](const Strike& each) {
                    return each.box == strike.box && each.victim == strike.victim;
                });
                // A box that is always on has no swings, so it can hit again once its victim has left it.
                if (wasStruck && (posed.attachment->isOn ? overlaps : !startsAgain))
                    actor.strikes.push_back(strike);
                else if (overlaps)
                    hits_.push_back(
                        {actor.entity, strike, posed.attachment->damage, centreOf(state_, actor.entity).value()});
            }
        }
    }

    State& state_;
    /// What the hit boxes of players, and those of all others, can hit.
    std::map<bool, std::vector<Target>> targets_;
    std::vector<FoundHit> hits_;
};

} // namespace

void applyHitBoxes(State& state) {
    HitBoxTester(state).run();
}

bool hasHurtBoxes(const State& state, EntityId entity) {
    return findComponent(state.active.actors, entity) && boundRigOf(state, entity)->hasHurtBoxes;
}

bool reachesHurtBox(const State& state, const Moves& moves, EntityId harmful, EntityId victim) {
    return overlapsAny(sweptShapeOf(state, moves, harmful), targetShapesOf(state, victim));
}

bool isEnemyOf(const State& state, const ShotState& shot, EntityId victim) {
    const Profile& profile = profileOf(state, victim);
    return shot.shooter != victim &&
           (shot.isFromPlayer ? !profile.isPlayer && hasHealthPoints(profile.health) : profile.isPlayer);
}

void shootHurtBoxes(State& state, const Moves& moves, std::vector<EntityId>& spent) {
    if (state.active.shots.empty())
        return;
    std::vector<EntityId> victims;
    for (const ActorState& actor : state.active.actors)
        if (hasHurtBoxes(state, actor.entity))
            victims.push_back(actor.entity);
    std::ranges::sort(victims, {}, [&](EntityId victim) { return keyOf(state, victim); });
    for (const EntityId victim : victims) {
        const std::vector<RoundedShape> shapes = targetShapesOf(state, victim);
        for (const ShotState& shot : state.active.shots) {
            if (!isEnemyOf(state, shot, victim) || !overlapsAny(sweptShapeOf(state, moves, shot.entity), shapes) ||
                !isAlive(state, victim) || hasRespawned(state, victim) || !isAlive(state, shot.entity) ||
                std::ranges::count(spent, shot.entity) > 0)
                continue;
            spent.push_back(shot.entity);
            hurt(state, victim,
                 {profileOf(state, shot.entity).damage, shot.entity,
                  centreOf(state, victim).value() - facingOf(state, shot.entity)});
        }
    }
}

} // namespace diorama
