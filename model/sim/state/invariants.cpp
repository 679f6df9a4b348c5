#include "model/sim/state/invariants.h"

#include "model/sim/state/queries.h"

namespace diorama {
namespace {

template <class Component>
bool risesByEntity(const std::vector<Component>& components) {
    return std::ranges::adjacent_find(components, std::ranges::greater_equal(), &Component::entity) ==
           components.end();
}

void checkComponents(const State& state, const Components& components) {
    const Scene& scene = *state.scene;
    forEachComponentArray([&](const auto array) { DIORAMA_ASSERT(risesByEntity(components.*array)); });
    for (const AgentState& agent : components.agents) {
        DIORAMA_ASSERT(agent.species < scene.species.size());
        DIORAMA_ASSERT(objectIndexOf(agent.origin) < scene.objects.size());
        DIORAMA_ASSERT(isPlaced(agent.entity) == (agent.spawnNumber == 0));
        DIORAMA_ASSERT(agent.memory.isBlank() != scene.species[agent.species].needsMemory);
        DIORAMA_ASSERT(!agent.memory->route || scene.entry(agent.memory->route->area).area);
    }
    for (const ShotState& shot : components.shots)
        DIORAMA_ASSERT(findComponent(components.agents, shot.entity) != nullptr);
    for (const BodyState& body : components.bodies)
        DIORAMA_ASSERT(isPlayer(objectOf(state, body.entity)));
    for (const AreaState& area : components.areas)
        DIORAMA_ASSERT(area.waves.size() == scene.areaOf(originOf(state, area.entity)).waves.size());
}

} // namespace

void checkInvariants(const State& state) {
    if (!assertionsEnabled)
        return;
    DIORAMA_ASSERT(state.removals.empty());
    DIORAMA_ASSERT(state.progress.levelTick <= state.progress.tick);
    DIORAMA_ASSERT(risesByEntity(state.absences) && risesByEntity(state.spawnCounts));
    DIORAMA_ASSERT(std::ranges::is_sorted(state.progress.collected));
    DIORAMA_ASSERT(std::is_sorted(state.ruleState->ongoing.begin(), state.ruleState->ongoing.end()));
    checkComponents(state, state.active);
    checkComponents(state, *state.inactive);
    for (const AnimationState& animation : state.active.animations)
        DIORAMA_ASSERT(boundRigOf(state, animation.entity) && !animation.animator.isBlank());
}

} // namespace diorama
