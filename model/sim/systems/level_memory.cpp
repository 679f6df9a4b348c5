#include "model/sim/systems/level_memory.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/overrides.h"
#include "model/sim/systems/pushes.h"

namespace diorama {
namespace {

/// Returns the entities that have something to save.
std::vector<EntityId> changedEntities(const State& state) {
    std::vector<EntityId> entities = switchedOffEntities(state);
    const auto addAll = [&](const auto& components) {
        for (const auto& component : components)
            entities.push_back(component.entity);
    };
    addAll(state.absences);
    addAll(state.active.moved);
    addAll(state.active.overrides);
    addAll(state.active.looks);
    addAll(state.active.healths);
    for (const AgentState& agent : state.active.agents)
        if (state.scene->entry(agent.origin).isPrototype)
            entities.push_back(agent.entity);
    std::ranges::sort(entities);
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());

    // Waves start again when the player comes back, so their agents are not kept.
    std::erase_if(entities, [&](EntityId entity) {
        const Profile& profile = profileOf(state, entity);
        return profile.isPlayer ||
               (!isPlaced(entity) && (profile.isProjectile || sceneObjectOf(state, entity).area));
    });
    return entities;
}

SavedEntity savedEntity(const State& state, EntityId entity) {
    SavedEntity saved{.key = keyOf(state, entity)};
    const HealthState* health = findAnyComponent(state, &Components::healths, entity);
    saved.isRemoved = !exists(state, entity) || (health && health->dyingLeft > 0);
    if (saved.isRemoved)
        return saved;
    saved.isOff = !isPresent(state, entity);
    if (const MovedState* moved = findAnyComponent(state, &Components::moved, entity))
        saved.at = moved->at;
    if (!isPlaced(entity)) {
        saved.origin = sceneObjectOf(state, entity).key;
        if (const AgentState* agent = findAnyComponent(state, &Components::agents, entity))
            saved.at = agent->motion.position;
    }
    saved.damage = health ? health->damage : 0;
    saved.look = lookOf(state, entity);
    saved.overrides = overridesOf(state, entity);
    // The level's time starts again at 0. A running platform starts with it, and a stopped one stays where it is.
    saved.overrides.platformDelay = saved.overrides.platformStop ? -*saved.overrides.platformStop - 1 : 0;
    return saved;
}

/// Adds a rule to a list, unless it goes along with the player.
void saveRule(const State& state, const RunningRule& running, std::vector<SavedWait>& list) {
    const RuleCall& call = running.call;
    if (state.scene->rules.isOfProject(call.rule) || (call.owner && profileOf(state, *call.owner).isPlayer))
        return;
    SavedWait& saved = list.emplace_back(SavedWait{running});
    saved.rule.call.owner = saved.rule.call.other = std::nullopt;
    saved.isOtherPlayer = call.other && profileOf(state, *call.other).isPlayer;
    if (call.owner)
        saved.owner = keyOf(state, *call.owner);
    if (call.other && !saved.isOtherPlayer)
        saved.other = keyOf(state, *call.other);
}

void saveRules(const State& state, SavedLevel& saved) {
    for (const RunningRule& running : state.ruleState->waiting)
        saveRule(state, running, saved.waiting);
    for (const RuleCall& call : state.ruleState->ongoing)
        saveRule(state, {call}, saved.ongoing);
}

/// Blocks that are sliding go to the end of their slide, so that none is left between two cells.
void finishSlides(State& state) {
    for (const PushState& pushed : std::exchange(state.active.pushes, {}))
        if (!findComponent(state.active.agents, pushed.entity) && !findComponent(state.active.cars, pushed.entity))
            displace(state, pushed.entity, pushed.velocity * pushed.ticksLeft);
}

void restoreEntity(State& state, EntityId entity, const SavedEntity& saved) {
    if (saved.isRemoved)
        return removeForGood(state, entity);
    if (saved.at && isPlaced(entity))
        moveEntity(state, entity, *saved.at);
    if (saved.damage > 0 && isPresent(state, entity))
        setComponent(state.active.healths, {entity, saved.damage});
    setOverrides(state, entity, saved.overrides);
    setLook(state, entity, saved.look);
    switchEntity(state, entity, !saved.isOff);
}

} // namespace

void saveLevel(State& state) {
    const Scene& scene = *state.scene;
    if (!scene.rules.isUsed || scene.level->resets)
        return;
    finishSlides(state);
    SavedLevel saved{.level = nameKeyOf(scene.level->id.text()), .tiles = *state.tileChanges};
    saveRules(state, saved);
    for (const EntityId entity : changedEntities(state))
        if (const SavedEntity entry = savedEntity(state, entity); isPlaced(entity) || !entry.isRemoved)
            saved.entities.push_back(entry);
    for (const std::uint64_t key : state.ruleState->removedAgents)
        saved.entities.push_back({.key = key, .isRemoved = true});
    std::ranges::sort(saved.entities, {}, &SavedEntity::key);

    // A level with start rules is saved even if nothing has changed, so that they do not run again.
    if (saved.entities.empty() && saved.tiles.empty() && saved.waiting.empty() && saved.ongoing.empty() &&
        !scene.rules.events.has(When::Start))
        return;
    std::vector<SavedLevel>& levels = state.savedLevels.edit();
    levels.insert(std::ranges::lower_bound(levels, saved.level, {}, &SavedLevel::level), std::move(saved));
}

bool restoreLevel(State& state) {
    const Scene& scene = *state.scene;
    const auto found =
        std::ranges::find(*state.savedLevels, nameKeyOf(scene.level->id.text()), &SavedLevel::level);
    if (found == state.savedLevels->end())
        return false;
    const auto index = found - state.savedLevels->begin();
    std::vector<SavedLevel>& levels = state.savedLevels.edit();
    const SavedLevel saved = std::move(levels[static_cast<std::size_t>(index)]);
    levels.erase(levels.begin() + index);

    if (!saved.tiles.empty()) {
        state.tileChanges.edit() = saved.tiles;
        rebuildGeometry(state);
    }
    std::map<std::uint64_t, EntityId> spawned;
    const auto entityWithKey = [&](std::optional<std::uint64_t> key) {
        const auto copy = key ? spawned.find(*key) : spawned.end();
        return copy != spawned.end() ? std::optional(copy->second)
               : key                 ? scene.placedWithKey(*key)
                                     : std::nullopt;
    };
    const std::size_t eventCount = state.events.size();
    for (const SavedEntity& entry : saved.entities) {
        if (const std::optional<EntityId> origin = entityWithKey(entry.origin))
            if (const std::optional<EntityId> copy = spawnCopy(state, *origin, entry.at.value_or(Vec2{})))
                spawned.emplace(entry.key, *copy);
        if (const std::optional<EntityId> entity = entityWithKey(entry.key))
            restoreEntity(state, *entity, entry);
    }
    // What comes back has not been spawned again, so its events are dropped.
    state.events.resize(eventCount);
    dropRemovedEntities(state);

    const auto restored = [&](const SavedWait& entry) {
        RunningRule running = entry.rule;
        running.call.owner = entityWithKey(entry.owner);
        running.call.other = entry.isOtherPlayer ? mainPlayerOf(state) : entityWithKey(entry.other);
        const bool isValid = (!entry.owner || running.call.owner) && scene.rules.find(running.call.rule);
        return isValid ? std::optional(running) : std::nullopt;
    };
    RuleState& rules = state.ruleState.edit();
    for (const SavedWait& entry : saved.waiting)
        if (const std::optional<RunningRule> running = restored(entry))
            rules.waiting.push_back(*running);
    for (const SavedWait& entry : saved.ongoing)
        if (const std::optional<RunningRule> running = restored(entry))
            rules.ongoing.push_back(running->call);
    std::sort(rules.ongoing.begin(), rules.ongoing.end());
    return true;
}

} // namespace diorama
