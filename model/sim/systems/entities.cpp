#include "model/sim/systems/entities.h"

#include "model/project/objects/object_parts.h"
#include "model/sim/motion/agent_moves.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/routes.h"

namespace diorama {
namespace {

/// Adds the components whose schemas have a `start` function for this object.
void addStartComponents(State& state, EntityId entity, const Object& object) {
    forEachComponentArray([&]<class Component>(std::vector<Component> Components::*array) {
        if constexpr (requires { StateSchema<Component>::start(object); }) {
            if (std::optional<Component> component = StateSchema<Component>::start(object)) {
                component->entity = entity;
                setComponent(state.active.*array, std::move(*component));
            }
        }
    });
}

/// `object` is the object of the entity's origin, at the position where the entity starts.
void addEntity(State& state, const CopyState& identity, const Object& object) {
    const EntityId entity = identity.entity;
    const SceneObject& entry = state.scene->entry(identity.origin);
    addStartComponents(state, entity, object);
    if (entry.species) {
        const Agent& agent = std::get<Agent>(object.body);
        addAgent(state, {.motion = {object.at, agent.velocity},
                         .facing = agent.facing(),
                         .key = isPlaced(entity) ? entry.key : spawnedKey(entry.key, identity.spawnNumber),
                         .species = *entry.species,
                         .entity = entity,
                         .origin = identity.origin,
                         .spawnNumber = identity.spawnNumber});
        return;
    }
    if (!isPlaced(entity))
        setComponent(state.active.copies, identity);
    if (entry.area)
        setComponent(state.active.areas,
                     {entity, std::vector<WaveState>(state.scene->areaOf(identity.origin).waves.size())});
    if (entry.boundRig)
        fitRigComponents(state, entity);
}

/// Returns true if the level's geometry depends on where the entity is, or on whether it is present.
bool shapesGeometry(const State& state, EntityId entity) {
    if (!isPlaced(entity) && findComponent(state.active.agents, entity))
        return false;
    const SceneObject& entry = sceneObjectOf(state, entity);
    return !entry.species && (entry.area || isObstacle(*entry.object));
}

bool isAgent(const State& state, EntityId entity) {
    return findComponent(state.active.agents, entity) || findComponent(state.inactive->agents, entity);
}

void moveComponents(EntityId entity, Components& from, Components& to) {
    forEachComponentArray([&]<class Component>(std::vector<Component> Components::*array) {
        if (Component* component = findComponent(from.*array, entity)) {
            setComponent(to.*array, std::move(*component));
            eraseComponent(from.*array, entity);
        }
    });
}

void eraseComponents(Components& components, const std::vector<EntityId>& sortedEntities) {
    forEachComponentArray([&]<class Component>(std::vector<Component> Components::*array) {
        std::erase_if(components.*array, [&](const Component& component) {
            return std::ranges::binary_search(sortedEntities, component.entity);
        });
    });
}

} // namespace

void addPlacedEntity(State& state, EntityId placed) {
    if (!state.scene->entry(placed).isPrototype)
        addEntity(state, {placed, placed}, *state.scene->entry(placed).object);
}

std::pair<EntityId, int> nextSpawnOf(State& state, EntityId origin) {
    SpawnCount* counter = findComponent(state.spawnCounts, origin);
    if (!counter)
        counter = &setComponent(state.spawnCounts, {origin});
    return {EntityId{static_cast<std::uint32_t>(firstSpawnedEntity) + state.spawnedEntities++}, ++counter->count};
}

void addAgent(State& state, AgentState agent) {
    const Species& species = state.scene->species[agent.species];
    const AgentType& type = *species.type;
    if (collides(type))
        agent.motion.position = nearestClearCentre(state.geometry().tiles, type, agent.motion.position);
    agent.facing = allowedFacing(type, agent.facing);
    if (species.needsMemory) {
        agent.memory.edit().targets.resize(type.behaviors.size());
        agent.memory.edit().ruleReadyAt.resize(type.contacts.size());
    }
    if (species.followsRoutes && !agent.memory->route)
        joinRoute(state, agent);
    if (!type.isProjectile)
        eraseComponent(state.active.shots, agent.entity);
    else if (!findComponent(state.active.shots, agent.entity))
        setComponent(state.active.shots, {agent.entity});
    if (const AgentState& added = setComponent(state.active.agents, std::move(agent));
        boundRigOfAgent(*state.scene, added))
        fitRigComponents(state, added.entity);
}

std::optional<EntityId> spawnCopy(State& state, EntityId placed, Vec2 at) {
    const SceneObject& entry = state.scene->entry(placed);
    if (entry.species && state.active.agents.size() >= limits::agents)
        return std::nullopt;
    Object object = *entry.object;
    object.at = at;
    const auto [entity, number] = nextSpawnOf(state, placed);
    addEntity(state, {entity, placed, number, at}, object);
    if (!entry.species)
        moveEntity(state, entity, at);
    state.events.push_back({Event::Kind::Spawned, entity, placed, motionOf(state, entity).position});
    return entity;
}

void moveEntity(State& state, EntityId entity, Vec2 at) {
    if (!isPresent(state, entity))
        return;
    if (BodyState* body = findComponent(state.active.bodies, entity)) {
        body->position = at;
        body->onGround = body->isClimbing = false;
        body->platform.reset();
    } else if (CarState* car = findComponent(state.active.cars, entity)) {
        car->position = at;
    } else if (AgentState* agent = findComponent(state.active.agents, entity)) {
        agent->motion.position = at;
        agent->onGround = false;
    } else {
        // An object that is back in its place has not moved, so that equal situations are equal states.
        if (isPlaced(entity) && at == objectOf(state, entity).at)
            eraseComponent(state.active.moved, entity);
        else
            setComponent(state.active.moved, {entity, at});
        if (isSolid(state, entity))
            updateSolid(state, entity);
        if (shapesGeometry(state, entity))
            rebuildGeometry(state);
    }
}

void switchEntity(State& state, EntityId entity, bool isOn) {
    if (!exists(state, entity) || isPresent(state, entity) == isOn)
        return;
    const bool wasAgent = isAgent(state, entity);
    if (isOn) {
        moveComponents(entity, state.inactive.edit(), state.active);
        eraseComponent(state.absences, entity);
    } else {
        moveComponents(entity, state.active, state.inactive.edit());
        if (!wasAgent)
            setComponent(state.absences, {entity});
    }
    if (!wasAgent && isSolid(state, entity))
        updateSolid(state, entity);
    if (!wasAgent && shapesGeometry(state, entity))
        rebuildGeometry(state);
}

void removeEntity(State& state, EntityId entity) {
    if (!isBeingRemoved(state, entity) && exists(state, entity))
        state.removals.insert(std::ranges::upper_bound(state.removals, entity), entity);
}

void removeForGood(State& state, EntityId entity) {
    if (isPlaced(entity) && isAgent(state, entity) && !isBeingRemoved(state, entity)) {
        std::vector<std::uint64_t>& keys = state.ruleState.edit().removedAgents;
        keys.insert(std::ranges::upper_bound(keys, keyOf(state, entity)), keyOf(state, entity));
    }
    removeEntity(state, entity);
}

bool isBeingRemoved(const State& state, EntityId entity) {
    return std::ranges::binary_search(state.removals, entity);
}

void dropRemovedEntities(State& state) {
    if (state.removals.empty())
        return;
    bool changesGeometry = false;
    bool changesSolids = false;
    for (const EntityId entity : state.removals) {
        if (isAgent(state, entity))
            continue;
        changesGeometry = changesGeometry || shapesGeometry(state, entity);
        changesSolids = changesSolids || isSolid(state, entity);
        // A spawned entity is gone once its components are, but a placed one stays in the scene.
        if (isPlaced(entity))
            setComponent(state.absences, {entity, true});
        else
            eraseComponent(state.absences, entity);
    }
    eraseComponents(state.active, state.removals);
    if (!state.inactive.isBlank())
        eraseComponents(state.inactive.edit(), state.removals);
    state.removals.clear();
    if (changesSolids)
        rebuildSolids(state);
    if (changesGeometry)
        rebuildGeometry(state);
}

} // namespace diorama
