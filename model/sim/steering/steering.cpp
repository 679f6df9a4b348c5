#include "model/sim/steering/steering.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/steering/basic_steering.h"

namespace diorama {

namespace {

constexpr Vec2 rightOf(Vec2 ahead) {
    return {-ahead.y, ahead.x};
}

/// Computes the steering forces on one agent.
class Steerer : BasicSteering {
public:
    Steerer(const Senses& senses, std::size_t agent, AgentMemory* memory)
        : BasicSteering(senses.state().active.agents[agent],
                        *senses.state().scene->species[senses.state().active.agents[agent].species].type),
          senses_(senses),
          scene_(*senses.state().scene),
          geometry_(senses.state().geometry()),
          agent_(agent),
          memory_(memory) {}

    /// Returns the total acceleration, and calls `note(entry, force)` for each behaviour that acts.
    template <class Note>
    std::optional<Vec2> run(Note note) {
        std::optional<Vec2> sum;
        for (const SceneBehavior& entry : scene_.species[self_.species].behaviors) {
            if (scene_.species[self_.species].hasSwitchedBehaviors &&
                !isBehaviorOn(senses_.state(), self_, entry.slot))
                continue;
            const bool isOutranked = sum && type_.blend == Blend::Priority;
            // A behaviour with memory still runs when a higher priority overrides it, so that it keeps track of
            // its target.
            if (isOutranked && entry.behavior->memory == 0)
                continue;
            if (const std::optional<SteeringForce> steering = forceOf(entry); steering && !isOutranked) {
                sum = sum.value_or(Vec2{}) + steering->force * entry.behavior->weight;
                note(entry, *steering);
            }
        }
        return sum ? std::optional(*sum / type_.mass) : std::nullopt;
    }

private:
    std::optional<SteeringForce> forceOf(const SceneBehavior& entry) {
        const Behavior& behavior = *entry.behavior;
        if (hasTarget(behavior)) {
            const std::optional<Sighting> target = sight(entry);
            std::optional<SteeringForce> steering = target ? forceForTarget(entry, *target) : std::nullopt;
            if (steering)
                steering->isRemembered = target->isRemembered;
            return steering;
        }
        if (flocks(behavior))
            return flockingBy(entry);
        if (does<Steering::AvoidAgents>(behavior))
            return dodging(entry);
        return does<Steering::Wander>(behavior)        ? wandering(entry)
               : does<Steering::FollowRoute>(behavior) ? following(behavior)
               : does<Steering::StayIn>(behavior)      ? staying(entry)
                                                       : avoiding(behavior);
    }

    std::optional<Sighting> sight(const SceneBehavior& entry) {
        const std::optional<Sighting> seen = senses_.find(agent_, *entry.behavior, entry.target);
        if (entry.behavior->memory == 0)
            return seen;
        TargetMemory& memory = memory_->targets[entry.slot];
        const int now = senses_.state().progress.levelTick;
        if (seen)
            memory = {seen->motion.position, now + entry.behavior->memory};
        return seen || now > memory.until ? seen : Sighting{{memory.at, {}}, 0, true};
    }

    std::optional<SteeringForce> forceForTarget(const SceneBehavior& entry, const Sighting& target) const {
        const Behavior& behavior = *entry.behavior;
        const Motion& motion = target.motion;
        if (behavior.usesPathfinding && supportsPathfinding(behavior) &&
            !(does<Steering::Arrive>(behavior) && distance(position_, motion.position) <= behavior.stopDistance))
            if (const std::optional<Vec2> waypoint =
                    entry.target.kind == SceneTarget::Kind::Species && !target.isRemembered
                        ? senses_.waypointToSpecies(self_, entry.target.species, motion.position)
                        : senses_.waypointToPoint(self_, motion.position))
                return SteeringForce{seeking(*waypoint, behavior), waypoint};
        if (does<Steering::Interpose>(behavior))
            return interposing(entry, motion);
        if (does<Steering::OffsetPursuit>(behavior)) {
            // A leader that stands still has no heading, so the follower stays on its current side.
            const Vec2 ahead = withLength(motion.velocity, 1);
            const Vec2 formationPoint =
                motion.position + (ahead == Vec2{}
                                       ? awayFrom(motion.position, target.key) * length(behavior.offset)
                                       : ahead * behavior.offset.x + rightOf(ahead) * behavior.offset.y);
            return SteeringForce{arriving({formationPoint, motion.velocity}, behavior), formationPoint};
        }
        if (does<Steering::Arrive>(behavior) || (target.isRemembered && !runsAway(behavior)))
            return SteeringForce{arriving({motion.position, {}}, behavior,
                                          does<Steering::Arrive>(behavior) ? behavior.stopDistance : 0),
                                 motion.position};
        return chasing(behavior, target);
    }

    std::optional<SteeringForce> interposing(const SceneBehavior& entry, const Motion& first) const {
        const std::optional<Sighting> second = senses_.find(agent_, *entry.behavior, entry.other);
        if (!second)
            return std::nullopt;
        const Motion midpoint{(first.position + second->motion.position) / 2,
                              (first.velocity + second->motion.velocity) / 2};
        return SteeringForce{arriving(midpoint, *entry.behavior), midpoint.position};
    }

    const NearestList& neighbours(std::size_t species) {
        if (!neighbours_ || neighboursSpecies_ != species) {
            neighbours_.emplace(position_, scene_.species[self_.species].flockRange, NearestList::maxSize, agent_);
            neighboursSpecies_ = species;
            senses_.gridOf(species).search(*neighbours_);
        }
        return *neighbours_;
    }

    std::optional<SteeringForce> flockingBy(const SceneBehavior& entry) {
        return flocking(
            *entry.behavior,
            neighbours(entry.target.kind == SceneTarget::Kind::Species ? entry.target.species : self_.species),
            senses_.state().active.agents,
            [&](Vec2 point) { return senses_.canSee(self_, *entry.behavior, point); });
    }

    /// Steers round the agent that this one would hit first, if both kept their velocities.
    std::optional<SteeringForce> dodging(const SceneBehavior& entry) const {
        constexpr double horizon = ticksPerSecond;
        constexpr double clearance = 1.25;
        const std::size_t species =
            entry.target.kind == SceneTarget::Kind::Species ? entry.target.species : self_.species;
        const AgentType& otherType = *scene_.species[species].type;
        const double gap = clearance * (type_.radius + otherType.radius);
        NearestList near(position_,
                         entry.behavior->range.value_or(gap + horizon * (type_.maxSpeed + otherType.maxSpeed)),
                         NearestList::maxSize, agent_);
        senses_.gridOf(species).search(near);

        std::optional<SteeringForce> steering;
        double soonest = horizon;
        for (const NearestList::Entry& found : near.entries()) {
            const Vec2 offset = found.point->at - position_;
            const Vec2 closing = velocity_ - senses_.state().active.agents[found.point->index].motion.velocity;
            const double time =
                closing == Vec2{} ? 0 : std::max(0.0, dot(offset, closing) / dot(closing, closing));
            const Vec2 miss = offset - closing * time;
            if (time >= soonest || length(miss) >= gap || !senses_.canSee(self_, *entry.behavior, found.point->at))
                continue;
            soonest = time;
            // Two agents that meet exactly head-on have no nearer side, so each turns to its right.
            constexpr double headOn = 1e-6;
            const Vec2 away = time == 0               ? awayFrom(found.point->at, found.point->key)
                              : length(miss) < headOn ? rightOf(withLength(closing, 1))
                                                      : withLength(-miss, 1);
            // Twice the max force lets the dodge win against a behaviour that holds the agent on its course.
            steering = SteeringForce{away * (2 * type_.maxForce), found.point->at};
        }
        return steering;
    }

    std::optional<SteeringForce> wandering(const SceneBehavior& entry) const {
        const Behavior& behavior = *entry.behavior;
        const Hasher wanderSeed = randomSeedOf(senses_.state(), self_).text("wander").word(entry.slot);
        // The random offset makes each agent change direction at a different moment.
        const double time =
            1.0 * senses_.state().progress.levelTick / behavior.period + RandomStream(wanderSeed.value()).next();
        const double interval = std::floor(time);
        const auto turnAt = [&](double number) {
            return 2 * RandomStream(Hasher(wanderSeed).number(number).value()).next() - 1;
        };
        const double turn = turnAt(interval) + (turnAt(interval + 1) - turnAt(interval)) * (time - interval);
        const Vec2 ahead = withLength(self_.facing, 1);
        return SteeringForce{
            clampedLength(matching(ahead * speedFor(behavior)) +
                              rightOf(ahead) * (type_.maxForce * direction(turn * behavior.swerve).y),
                          type_.maxForce)};
    }

    std::optional<SteeringForce> following(const Behavior& behavior) const {
        if (!memory_->route)
            return std::nullopt;
        const RouteProgress& route = *memory_->route;
        if (const std::optional<Vec2> waypoint =
                behavior.usesPathfinding ? senses_.waypointToArea(self_, route.area, route.point) : std::nullopt)
            return SteeringForce{seeking(*waypoint, behavior), waypoint};
        const SceneArea& area = scene_.areaOf(route.area);
        const bool stops = area.next.empty() ? area.area->end == RouteEnd::Stay : area.area->wait > 0;
        return SteeringForce{stops ? arriving({route.point, {}}, behavior) : seeking(route.point, behavior),
                             route.point};
    }

    std::optional<SteeringForce> staying(const SceneBehavior& entry) const {
        const std::optional<EntityId> area =
            scene_.entry(entry.target.kind == SceneTarget::Kind::Object ? entry.target.object : self_.origin).home;
        const AreaGeometry* field = area ? &geometry_.shapeOf(*area) : nullptr;
        const Box bounds = scene_.level->bounds();
        const auto edgeIfOutside = [&](Vec2 point) {
            return (field ? field->contains(point) : bounds.contains(point))
                       ? std::nullopt
                       : std::optional(field ? field->nearestEdge(point) : bounds.clamp(point));
        };
        if (const std::optional<Vec2> edge = edgeIfOutside(position_))
            return SteeringForce{matching(withLength(*edge - position_, type_.maxSpeed)), edge};
        const Vec2 reach = withLength(velocity_, lookAheadDistance(*entry.behavior));
        // The nearer points detect holes and corners that the farthest point would skip.
        for (const double fraction : {0.25, 0.5, 0.75, 1.0})
            if (const Vec2 ahead = position_ + reach * fraction;
                const std::optional<Vec2> edge = edgeIfOutside(ahead))
                return SteeringForce{withLength(*edge - ahead, dot(*edge - ahead, velocity_) > 0 ? -type_.maxForce
                                                                                                 : type_.maxForce),
                                     edge};
        return std::nullopt;
    }

    std::optional<SteeringForce> avoiding(const Behavior& behavior) const {
        const Vec2 ahead = withLength(self_.facing, 1);
        const Vec2 tip = ahead * lookAheadDistance(behavior);
        const Vec2 side = rightOf(ahead) * (1.5 * type_.radius);
        const Vec2 shoulder = ahead * (1.5 * type_.radius);
        const std::array feelers{tip, tip + side, tip - side, shoulder + side, shoulder - side};
        const Box felt = Box::around(feelers).including({});
        if (!geometry_.walls.mayHaveWallsIn({position_ + felt.min, position_ + felt.max}))
            return std::nullopt;
        Vec2 away;
        double urgency = 0;
        std::optional<Vec2> aim;
        for (const Vec2 feeler : feelers)
            if (const std::optional<RayHit> hit =
                    geometry_.walls.castWithLevelEdges(position_, position_ + feeler)) {
                away = away + hit->normal * (1 - hit->fraction);
                if (1 - hit->fraction > urgency)
                    aim = position_ + feeler * hit->fraction;
                urgency = std::max(urgency, 1 - hit->fraction);
            }
        if (away == Vec2{})
            return std::nullopt;
        // The agent steers along the wall, and more strongly away from the wall as it gets closer.
        const Vec2 normal = withLength(away, 1);
        const Vec2 alongWall = dot(rightOf(normal), ahead) < 0 ? -rightOf(normal) : rightOf(normal);
        return SteeringForce{
            matching(withLength(alongWall * (1 - urgency) + normal * urgency, speedFor(behavior))), aim};
    }

    const Senses& senses_;
    const Scene& scene_;
    const Geometry& geometry_;
    std::size_t agent_;

    AgentMemory* memory_;
    /// The agent's neighbours, cached so that its flocking behaviours share one search.
    std::optional<NearestList> neighbours_;
    std::size_t neighboursSpecies_ = 0;
};

} // namespace

std::optional<Vec2> steer(const Senses& senses, std::size_t agent, AgentMemory* memory) {
    return Steerer(senses, agent, memory).run([](const SceneBehavior&, const SteeringForce&) {});
}

std::vector<SteeringContribution> steeringContributionsOf(const State& state, std::size_t agent) {
    const Senses senses(state);
    AgentMemory memory = *state.active.agents[agent].memory;
    const double mass = state.scene->species[state.active.agents[agent].species].type->mass;
    std::vector<SteeringContribution> contributions;
    Steerer(senses, agent, &memory).run([&](const SceneBehavior& entry, const SteeringForce& steering) {
        contributions.push_back(
            {entry.slot, steering.force * entry.behavior->weight / mass, steering.aim, steering.isRemembered});
    });
    return contributions;
}

} // namespace diorama
