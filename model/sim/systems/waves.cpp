#include "model/sim/systems/waves.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/spawn_placement.h"

namespace diorama {
namespace {

bool isPlayerIn(const State& state, EntityId trigger) {
    return !findComponent(state.absences, trigger) && std::ranges::any_of(playersOf(state), [&](EntityId player) {
        return gapTo(state, trigger, motionOf(state, player).position) == 0;
    });
}

/// The copies of an area share their origin's spawn numbers, spacing and limit of living agents.
void spawnDueAgents(State& state, EntityId area, const SceneWave& wave, WaveState& progress) {
    const SpawnWave& settings = *wave.settings;
    const EntityId origin = originOf(state, area);
    const int now = state.progress.levelTick;
    std::vector<AgentState>& agents = state.active.agents;

    SpacingGrid spacing(settings.spacing);
    int alive = 0;
    if (settings.spacing > 0 || settings.maxAlive > 0)
        for (const AgentState& agent : agents)
            if (agent.origin == origin) {
                spacing.add(agent.motion.position);
                alive += agent.wave == wave.number ? 1 : 0;
            }

    const int spawnedBefore = progress.spawned;
    while (*progress.dueAt <= now && progress.spawned < settings.count && agents.size() < limits::agents &&
           (settings.maxAlive == 0 || alive < settings.maxAlive)) {
        const std::optional<SpawnPlacement> placement = chooseSpawnPlacement(
            *state.scene, state.geometry(), area, wave, progress.spawned + 1, progress.attempts++, spacing);
        if (!placement)
            break;
        progress = {now + settings.every, progress.spawned + 1};
        ++alive;
        spacing.add(placement->motion.position);
        const auto [entity, number] = nextSpawnOf(state, origin);
        addAgent(state, {.motion = placement->motion,
                         .facing = startsMoving(settings) ? placement->motion.velocity : Vec2{1, 0},
                         .key = spawnedKey(keyOf(state, origin), number),
                         .species = placement->species,
                         .entity = entity,
                         .origin = origin,
                         .spawnNumber = number,
                         .wave = wave.number});
    }
    if (progress.spawned > spawnedBefore)
        state.events.push_back({Event::Kind::Spawned, agents.back().entity, area, agents.back().motion.position});
}

} // namespace

void spawnWaves(State& state) {
    const int now = state.progress.levelTick;
    for (AreaState& area : state.active.areas) {
        const std::vector<SceneWave>& waves = state.scene->areaOf(originOf(state, area.entity)).waves;
        DIORAMA_ASSERT(waves.size() == area.waves.size());
        for (std::size_t index = 0; index < waves.size(); ++index) {
            const SceneWave& wave = waves[index];
            WaveState& progress = area.waves[index];
            const bool isHeldBack =
                wave.settings->followsPrevious && index > 0 && !area.waves[index - 1].isCleared;
            if (!progress.dueAt && !isHeldBack && (!wave.trigger || isPlayerIn(state, *wave.trigger)))
                progress.dueAt = now + wave.settings->delay;
            if (progress.dueAt && *progress.dueAt <= now && progress.spawned < wave.settings->count)
                spawnDueAgents(state, area.entity, wave, progress);
        }
    }
}

void findClearedWaves(State& state) {
    const bool hasRules = state.scene->rules.events.has(When::WaveCleared);
    for (AreaState& area : state.active.areas) {
        const EntityId origin = originOf(state, area.entity);
        const std::vector<SceneWave>& waves = state.scene->areaOf(origin).waves;
        for (std::size_t index = 0; index < waves.size(); ++index) {
            WaveState& progress = area.waves[index];
            const bool isAwaited =
                hasRules || (index + 1 < waves.size() && waves[index + 1].settings->followsPrevious);
            const auto isOfWave = [&](const AgentState& agent) {
                return agent.origin == origin && agent.wave == waves[index].number;
            };
            if (!isAwaited || progress.isCleared || !progress.dueAt ||
                progress.spawned < waves[index].settings->count ||
                std::ranges::any_of(state.active.agents, isOfWave) ||
                std::ranges::any_of(state.inactive->agents, isOfWave))
                continue;
            progress.isCleared = true;
            state.events.push_back({.kind = Event::Kind::WaveCleared,
                                    .subject = area.entity,
                                    .at = state.geometry().shapeOf(area.entity).bounds().centre(),
                                    .rule = waves[index].number});
        }
    }
}

} // namespace diorama
