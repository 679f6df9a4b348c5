#include "model/sim/steering/crowd_steering.h"

#include "model/core/thread_pool.h"
#include "model/sim/steering/basic_steering.h"
#include "model/sim/steering/steering.h"

namespace diorama {
namespace {

constexpr std::size_t maxBatchSize = 128;

struct SharedChase {
    const Behavior* behavior = nullptr;
    Vec2 aim;
};

/// Returns the species' behaviours if they all just chase or flee from points that are the same for every agent of
/// the species. Otherwise the list is empty.
std::vector<SharedChase> sharedChasesOf(const Senses& senses, std::size_t species) {
    const State& state = senses.state();
    const Scene& scene = *state.scene;
    std::vector<SharedChase> chases;
    for (const SceneBehavior& entry : scene.species[species].behaviors) {
        const Behavior& behavior = *entry.behavior;
        const bool isOnlyPlayer = entry.target.kind == SceneTarget::Kind::Player && senses.players().size() == 1;
        const EntityId object = isOnlyPlayer ? senses.players()[0] : entry.target.object;
        if (!does<Steering::Seek, Steering::Flee, Steering::Pursue, Steering::Evade>(behavior) ||
            behavior.usesPathfinding || behavior.range || hasLimitedSight(behavior) || behavior.memory > 0 ||
            behavior.fullSpeed || (predicts(behavior) && !looksAhead(behavior)) ||
            (!isOnlyPlayer && (entry.target.kind != SceneTarget::Kind::Object || !canBeTargeted(state, object) ||
                               scene.entry(object).species == species)) ||
            scene.species[species].type->blend == Blend::Priority || scene.species[species].hasSwitchedBehaviors)
            return {};
        const Motion target = motionOf(state, object);
        chases.push_back({&behavior, predicts(behavior) ? target.position + target.velocity * behavior.lookAhead
                                                        : target.position});
    }
    return chases;
}

/// Applies one behaviour at a time to all the agents, so that the processor can work on several agents at once.
void steerChasers(std::span<const AgentState> agents, const AgentType& type, std::span<const SharedChase> chases,
                  std::span<std::optional<Vec2>> accelerations) {
    std::array<Motion, maxBatchSize> motions;
    std::array<Vec2, maxBatchSize> sums;
    std::ranges::transform(agents, motions.begin(), &AgentState::motion);
    for (const auto& [behavior, aim] : chases) {
        const double speed = type.maxSpeed * behavior->speedFactor;
        const double weight = runsAway(*behavior) ? -behavior->weight : behavior->weight;
        for (std::size_t index = 0; index < agents.size(); ++index)
            sums[index] = sums[index] + seekForce(motions[index], aim, speed, type.maxForce) * weight;
    }
    for (std::size_t index = 0; index < agents.size(); ++index)
        accelerations[index] = type.mass == 1 ? sums[index] : sums[index] / type.mass;
}

bool onlyFlocksWithItsKind(const Species& species) {
    return species.flockRange > 0 && !species.hasSwitchedBehaviors && species.type->blend != Blend::Priority &&
           std::ranges::all_of(species.behaviors, [](const SceneBehavior& entry) {
               return flocks(*entry.behavior) && !hasLimitedSight(*entry.behavior) &&
                      entry.target.kind != SceneTarget::Kind::Species;
           });
}

[[gnu::flatten]] std::optional<Vec2> steerInFlock(const KeyedPoint& self, const PointGrid& grid,
                                                  const Species& species, std::span<const AgentState> agents) {
    NearestList neighbours(self.at, species.flockRange, NearestList::maxSize, self.index);
    grid.search(neighbours);
    if (neighbours.entries().empty())
        return std::nullopt;
    const BasicSteering basicSteering(agents[self.index], *species.type);
    std::optional<Vec2> sum;
    for (const SceneBehavior& entry : species.behaviors)
        if (const std::optional<SteeringForce> steering =
                basicSteering.flocking(*entry.behavior, neighbours, agents, [](Vec2) { return true; }))
            sum = sum.value_or(Vec2{}) + steering->force * entry.behavior->weight;
    return sum ? std::optional(*sum / species.type->mass) : std::nullopt;
}

} // namespace

std::vector<std::optional<Vec2>> steerCrowd(const Senses& senses, std::span<AgentState> agents) {
    ThreadPool& threads = *senses.state().scene->options.threads;
    const std::vector<Species>& species = senses.state().scene->species;
    // Forces depend only on the previous tick, so the order in which threads compute them does not change the
    // result.
    constexpr std::size_t perThread = 1500;
    std::vector<std::optional<Vec2>> accelerations(agents.size());
    std::vector<std::vector<SharedChase>> chases;
    std::vector<std::size_t> others;
    std::size_t flockers = 0;
    for (std::size_t kind = 0; kind < species.size(); ++kind) {
        chases.push_back(sharedChasesOf(senses, kind));
        if (species[kind].flockRange == 0)
            continue;
        // Visiting agents in grid order keeps one agent's neighbours in the CPU cache for the next agent.
        const PointGrid& grid = senses.gridOf(kind);
        flockers += grid.points().size();
        if (onlyFlocksWithItsKind(species[kind]))
            threads.forEachRange(grid.points().size(), perThread, [&](std::size_t begin, std::size_t end) {
                for (const KeyedPoint& point : std::span(grid.points()).subspan(begin, end - begin))
                    accelerations[point.index] = steerInFlock(point, grid, species[kind], agents);
            });
        else
            for (const KeyedPoint& point : grid.points())
                others.push_back(point.index);
    }
    for (std::size_t begin = 0, end = 0; begin < agents.size() && flockers < agents.size(); begin = end) {
        const std::size_t kind = agents[begin].species;
        for (; end < std::min(agents.size(), begin + maxBatchSize) && agents[end].species == kind; ++end)
            if (chases[kind].empty() && species[kind].flockRange == 0)
                others.push_back(end);
        if (!chases[kind].empty())
            steerChasers(agents.subspan(begin, end - begin), *species[kind].type, chases[kind],
                         std::span(accelerations).subspan(begin, end - begin));
    }

    threads.forEachRange(others.size(), perThread, [&](std::size_t begin, std::size_t end) {
        for (const std::size_t index : std::span(others).subspan(begin, end - begin))
            accelerations[index] =
                steer(senses, index, agents[index].memory.isBlank() ? nullptr : &agents[index].memory.edit());
    });
    return accelerations;
}

} // namespace diorama
