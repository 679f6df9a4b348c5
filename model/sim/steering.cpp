#include "model/sim/steering.h"

namespace diorama {
namespace {

PointGrid gridOfSpecies(const std::vector<AgentState>& agents, std::size_t species) {
    std::vector<PointGrid::Point> points;
    for (std::size_t index = 0; index < agents.size(); ++index)
        if (agents[index].species == species)
            points.push_back({agents[index].motion.position, agents[index].key, index});
    return PointGrid(points);
}

Vec2 behaviorForce(const Behavior& behavior, const AgentType& type, const Motion& self, const Motion& target) {
    const Vec2 aim = predicts(behavior) ? target.position + target.velocity * behavior.lookAhead : target.position;
    const Vec2 seek = limited(withLength(aim - self.position, type.maxSpeed) - self.velocity, type.maxForce);
    return avoids(behavior) ? -seek : seek;
}

} // namespace

TargetFinder::TargetFinder(const World& world) : world_(world), grids_(world.scene().species.size()) {
    for (const Species& species : world.scene().species)
        for (const SceneBehavior& behavior : species.behaviors)
            if (behavior.nearest && !grids_[*behavior.nearest])
                grids_[*behavior.nearest] = gridOfSpecies(world.agents(), *behavior.nearest);
}

std::optional<Motion> TargetFinder::find(std::size_t agent, const SceneBehavior& behavior) const {
    const AgentState& self = world_.agents()[agent];
    const double range = behavior.behavior->range.value_or(INFINITY);
    if (behavior.nearest) {
        const PointGrid::Point* nearest = grids_[*behavior.nearest]->nearest(self.motion.position, range, agent);
        return nearest ? std::optional(world_.agents()[nearest->index].motion) : std::nullopt;
    }
    if (self.spawnNumber == 0 && self.origin == *behavior.target)
        return std::nullopt;
    const Motion target = world_.motionOf(*behavior.target);
    const Vec2 offset = target.position - self.motion.position;
    return dot(offset, offset) <= range * range ? std::optional(target) : std::nullopt;
}

std::vector<Vec2> steeringForces(const World& world) {
    const TargetFinder targets(world);
    std::vector<Vec2> forces(world.agents().size());
    for (std::size_t index = 0; index < forces.size(); ++index) {
        const AgentState& agent = world.agents()[index];
        const Species& species = world.scene().species[agent.species];
        for (const SceneBehavior& entry : species.behaviors)
            if (const std::optional<Motion> target = targets.find(index, entry))
                forces[index] =
                    forces[index] +
                    behaviorForce(*entry.behavior, *species.type, agent.motion, *target) * entry.behavior->weight;
    }
    return forces;
}

} // namespace diorama
