#include "model/sim/motion/agent_moves.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/steering/basic_steering.h"
#include "model/sim/steering/crowd_steering.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/health.h"
#include "model/sim/systems/movement.h"

namespace diorama {
namespace {

/// Moves the agents of one tick.
class AgentMover {
public:
    explicit AgentMover(State& state)
        : state_(state),
          scene_(*state.scene),
          tiles_(state.geometry().tiles),
          solids_(solidsOf(state)),
          bounds_(scene_.level->bounds()),
          edges_(scene_.level->edges) {
        // Agents move before the level's time advances, so this is where the platforms are about to be.
        for (const PlatformState& platform : state.active.platforms)
            platforms_.push_back(platformBoxAt(state, platform.entity, state.progress.levelTick + 1));
    }

    /// Moves an agent in a level that has no rules. This is all that a large crowd needs, so it is kept short.
    [[gnu::always_inline]] AgentMove move(AgentState& agent, std::optional<Vec2> acceleration) const {
        const AgentType& type = *scene_.species[agent.species].type;
        if (walks(type))
            return walkOn(agent, type, acceleration);
        Motion& motion = agent.motion;
        if (acceleration || !type.isProjectile)
            motion.velocity = clampedLength(motion.velocity + acceleration.value_or(Vec2{}), type.maxSpeed);
        // As an agent stops, only rounding errors are left of its velocity, and those point in no real direction.
        constexpr double slowest = 1e-6;
        if (dot(motion.velocity, motion.velocity) > slowest * slowest)
            agent.facing = motion.velocity;
        if (collides(type))
            return collide(agent, type, tiles_);
        if (edges_ == Edges::Wrap)
            motion.position = wrappedInto(bounds_.grown(type.radius), motion.position);
        if (!solids_.empty() && isNearSolid(motion, type))
            return collide(agent, type, CollisionMap());
        motion.position = motion.position + motion.velocity;
        return {agent.entity, motion.velocity};
    }

    /// Moves an agent that may be dying, may have a patrol, or may be hurt by hazards.
    AgentMove moveWithProfile(AgentState& agent, std::optional<Vec2> acceleration) const {
        if (isDying(state_, agent.entity))
            return {agent.entity};
        const AgentType& type = *scene_.species[agent.species].type;
        const std::vector<Vec2>& patrol = profileOfAgent(scene_, agent).patrol;
        const AgentMove result =
            acceleration || patrol.empty() ? move(agent, acceleration) : moveOnPatrol(agent, type, patrol);
        if (type.isHurtByHazards && tiles_.hasHazards()) {
            const Box box = collisionBoxOf(type, agent.motion.position);
            if (tiles_.overlaps(box, Collision::Hazard) ||
                tiles_.firstHazardOn(SweptPath(box.min - result.moved, box.min), box.size()))
                hurt(state_, agent.entity, {});
        }
        return result;
    }

private:
    /// Returns how far an agent has come from a point, or zero if it has wrapped around the level.
    Vec2 movedFrom(Vec2 start, const AgentState& agent, double speed) const {
        const Vec2 moved = agent.motion.position - start;
        const double slack = std::min(bounds_.size().x, bounds_.size().y) / 2;
        return edges_ == Edges::Wrap && length(moved) > std::max(speed + 1, slack) ? Vec2{} : moved;
    }

    bool isNearSolid(const Motion& motion, const AgentType& type) const {
        bool found = false;
        solids_.forEachNear(
            Box::between(motion.position, motion.position + motion.velocity).grown(type.radius + 1),
            [&](const BoxList::Entry&) { found = true; });
        return found;
    }

    AgentMove collide(AgentState& agent, const AgentType& type, const CollisionMap& tiles) const {
        const Motion before = agent.motion;
        const Collider collider(tiles, &solids_);
        const Vec2i blocked =
            type.isProjectile ? flyStraight(agent, type, collider) : slide(agent, type, collider);
        return {agent.entity, movedFrom(before.position, agent, length(before.velocity)), blocked};
    }

    void ridePlatforms(AgentState& agent, const AgentType& type, const Collider& collider) const {
        constexpr double tolerance = 1e-5;
        for (std::size_t index = 0; index < platforms_.size() && agent.motion.velocity.y >= 0; ++index) {
            const Box before = boxOf(state_, state_.active.platforms[index].entity);
            const Box& after = platforms_[index];
            Box box = collisionBoxOf(type, agent.motion.position);
            // The agent stands on the platform, or the platform is about to rise through its feet.
            if (box.max.x <= before.min.x || box.min.x >= before.max.x || box.max.y > before.min.y + tolerance ||
                box.max.y < std::min(before.min.y, after.min.y) - tolerance)
                continue;
            const Vec2 size = box.size();
            box.min.x = collider.sweep(box.min, size, Axis::X, after.min.x - before.min.x).position;
            box.min.y = collider.sweep(box.min, size, Axis::Y, after.min.y - box.max.y).position;
            agent.motion.position = box.min + size / 2;
            return;
        }
    }

    /// Returns the ledges that a walking agent can stand on. An agent cannot climb, so it walks across a ladder
    /// that leads through its floor.
    std::vector<Box> ledgesWithLadders(const AgentState& agent, const AgentType& type) const {
        std::vector<Box> ledges = type.ridesPlatforms ? platforms_ : std::vector<Box>();
        const Box body = collisionBoxOf(type, agent.motion.position);
        const Box floor{{body.min.x - type.maxSpeed, body.max.y}, {body.max.x + type.maxSpeed, body.max.y + 1}};
        cellsUnder(floor, tiles_.tileSize()).clippedTo(scene_.level->cells()).forEach([&](Vec2i cell) {
            const Box box = boxOf(CellRange::between(cell, cell), tiles_.tileSize());
            if (tiles_.overlaps(box, Collision::Ladder))
                ledges.push_back(box);
        });
        return ledges;
    }

    AgentMove walkOn(AgentState& agent, const AgentType& type, std::optional<Vec2> acceleration) const {
        const Vec2 start = agent.motion.position;
        if (type.ridesPlatforms)
            ridePlatforms(agent, type, Collider(tiles_, &solids_));
        const std::vector<Box> ledges =
            tiles_.hasLadders() && agent.onGround ? ledgesWithLadders(agent, type) : std::vector<Box>();
        const Collider collider(tiles_, &solids_, ledges.empty() && type.ridesPlatforms ? platforms_ : ledges);
        const Vec2i blocked = stepWalkingAgent(agent, type, collider, acceleration);
        if (edges_ == Edges::Open && agent.motion.position.y - type.radius >= bounds_.max.y)
            removeEntity(state_, agent.entity);
        return {agent.entity, movedFrom(start, agent, 0), blocked};
    }

    /// The agent goes to each point in turn, and then back the same way. It turns early where it is stopped.
    AgentMove moveOnPatrol(AgentState& agent, const AgentType& type, const std::vector<Vec2>& points) const {
        const std::size_t legs = 2 * (points.size() - 1);
        const std::size_t step = (agent.patrolLeg + 1U) % legs;
        const Vec2 goal = points[std::min(step, legs - step)];
        const Vec2 heading{goal.x < agent.motion.position.x ? -1.0 : 1.0, 0};
        if (walks(type))
            agent.facing = heading;
        const AgentMove result =
            move(agent, walks(type) ? std::nullopt
                                    : std::optional(seekForce(agent.motion, goal, type.maxSpeed, type.maxForce)));
        const bool isDone = walks(type)
                                ? agent.facing != heading || (goal.x - agent.motion.position.x) * heading.x <= 0
                                : result.blocked != Vec2i{} || distance(goal, agent.motion.position) <=
                                                                   std::max(type.radius, type.maxSpeed);
        if (isDone)
            agent.patrolLeg = static_cast<std::uint16_t>(step);
        return result;
    }

    State& state_;
    const Scene& scene_;
    const CollisionMap& tiles_;
    const BoxList& solids_;
    Box bounds_;
    Edges edges_;
    std::vector<Box> platforms_;
};

} // namespace

void moveAgents(State& state, Moves& moves) {
    std::vector<AgentState>& agents = state.active.agents;
    if (agents.empty())
        return;
    const std::vector<std::optional<Vec2>> accelerations = steerCrowd(Senses(state), agents);
    const AgentMover mover(state);
    if (state.scene->rules.isUsed || state.scene->hasContactRules) {
        moves.agents.reserve(agents.size());
        for (std::size_t index = 0; index < agents.size(); ++index)
            moves.agents.push_back(mover.moveWithProfile(agents[index], accelerations[index]));
    } else {
        for (std::size_t index = 0; index < agents.size(); ++index)
            mover.move(agents[index], accelerations[index]);
    }
    dropRemovedEntities(state);
}

} // namespace diorama
