#include "model/sim/crowd_steering.h"

#include "model/sim/in_parallel.h"
#include "model/sim/mover.h"
#include "model/sim/steering.h"

namespace diorama {
namespace {

struct SharedChase {
    const Behavior* behavior = nullptr;
    Sighting target;
};

/// Empty unless all that the species does is to chase or shun objects that every one of it notices.
std::vector<SharedChase> sharedChasesOf(const World& world, std::size_t species) {
    const Scene& scene = world.scene();
    std::vector<SharedChase> chases;
    for (const SceneBehavior& entry : scene.species[species].behaviors) {
        const Behavior& behavior = *entry.behavior;
        const bool isOnlyPlayer = entry.target.kind == SceneTarget::Kind::Player && scene.players.size() == 1;
        const std::size_t object = isOnlyPlayer ? scene.players[0] : entry.target.index;
        if (!does<Steering::Seek, Steering::Flee, Steering::Pursue, Steering::Evade>(behavior) ||
            behavior.findsWay || behavior.range || mayMiss(behavior) || behavior.memory > 0 ||
            (!isOnlyPlayer && entry.target.kind != SceneTarget::Kind::Object) || !world.isPresent(object) ||
            scene.objects[object].species == species || scene.species[species].type->blend == Blend::Priority)
            return {};
        chases.push_back({&behavior, {world.motionOf(object), scene.objects[object].key}});
    }
    return chases;
}

/// One behaviour for all of them at a time, so that the processor works on several agents at once.
void steerChasers(std::span<const AgentState> agents, const AgentType& type, std::span<const SharedChase> chases,
                  std::span<std::optional<Vec2>> accelerations) {
    std::ranges::fill(accelerations, Vec2{});
    for (const auto& [behavior, target] : chases)
        for (std::size_t index = 0; index < agents.size(); ++index)
            *accelerations[index] = *accelerations[index] +
                                    Mover(agents[index], type).chasing(*behavior, target).force * behavior->weight;
    for (std::size_t index = 0; index < agents.size() && type.mass != 1; ++index)
        *accelerations[index] = *accelerations[index] / type.mass;
}

} // namespace

std::vector<std::optional<Vec2>> steerCrowd(const Senses& senses, std::span<AgentState> agents) {
    const std::vector<Species>& species = senses.world().scene().species;
    std::vector<std::optional<Vec2>> accelerations(agents.size());
    std::vector<std::vector<SharedChase>> chases;
    std::vector<std::size_t> others;
    for (std::size_t kind = 0; kind < species.size(); ++kind) {
        chases.push_back(sharedChasesOf(senses.world(), kind));
        // In the grid's order, one agent's neighbours are still in the cache for the next.
        if (species[kind].flockRange > 0)
            for (const KeyedPoint& point : senses.gridOf(kind).points())
                others.push_back(point.index);
    }
    constexpr std::size_t longestRun = 128;
    for (std::size_t begin = 0, end = 0; begin < agents.size() && others.size() < agents.size(); begin = end) {
        const std::size_t kind = agents[begin].species;
        for (; end < std::min(agents.size(), begin + longestRun) && agents[end].species == kind; ++end)
            if (chases[kind].empty() && species[kind].flockRange == 0)
                others.push_back(end);
        if (!chases[kind].empty())
            steerChasers(agents.subspan(begin, end - begin), *species[kind].type, chases[kind],
                         std::span(accelerations).subspan(begin, end - begin));
    }
    // Forces read only the tick before, so the order in which threads find them changes nothing.
    constexpr std::size_t perThread = 1500;
    inParallel(others.size(), perThread, [&](std::size_t begin, std::size_t end) {
        for (const std::size_t index : std::span(others).subspan(begin, end - begin))
            accelerations[index] =
                steer(senses, index, agents[index].mind.isBlank() ? nullptr : &agents[index].mind.edit());
    });
    return accelerations;
}

} // namespace diorama
