#include "model/sim/state/queries.h"

#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"

#include <climits>

namespace diorama {
namespace {

/// Says where a spawned entity comes from.
struct SpawnRecord {
    EntityId origin = noEntity;
    int number = 0;
};

std::optional<SpawnRecord> findSpawnRecord(const Components& components, EntityId entity) {
    if (const AgentState* agent = findComponent(components.agents, entity))
        return SpawnRecord{agent->origin, agent->spawnNumber};
    if (const CopyState* copy = findComponent(components.copies, entity))
        return SpawnRecord{copy->origin, copy->spawnNumber};
    return std::nullopt;
}

SpawnRecord spawnRecordOf(const State& state, EntityId entity) {
    if (isPlaced(entity))
        return {entity, 0};
    const std::optional<SpawnRecord> active = findSpawnRecord(state.active, entity);
    return active ? *active : findSpawnRecord(*state.inactive, entity).value();
}

bool isCollected(const State& state, EntityId entity) {
    return !state.progress.collected.empty() && state.scene->entry(entity).object->as<Collectable>() &&
           std::ranges::binary_search(state.progress.collected, collectedKey(*state.scene, entity));
}

} // namespace

Vec2 restingPosition(const State& state, EntityId entity) {
    const MovedState* moved = findComponent(state.active.moved, entity);
    return moved ? moved->at : objectOf(state, entity).at;
}

EntityId originOf(const State& state, EntityId entity) {
    return spawnRecordOf(state, entity).origin;
}

std::uint64_t spawnedKey(std::uint64_t originKey, int spawnNumber) {
    return Hasher().word(originKey).word(static_cast<std::uint64_t>(spawnNumber)).value();
}

std::uint64_t keyOf(const State& state, EntityId entity) {
    const SpawnRecord record = spawnRecordOf(state, entity);
    const std::uint64_t originKey = state.scene->entry(record.origin).key;
    return record.number == 0 ? originKey : spawnedKey(originKey, record.number);
}

std::string nameOf(const State& state, EntityId entity) {
    const SpawnRecord record = spawnRecordOf(state, entity);
    return state.scene->entry(record.origin).object->id.text() +
           (record.number > 0 ? '#' + std::to_string(record.number) : "");
}

std::uint64_t collectedKey(const Scene& scene, EntityId entity) {
    return Hasher(scene.levelHasher).word(scene.entry(entity).key).value();
}

bool isPresent(const State& state, EntityId entity) {
    if (!isPlaced(entity))
        return findSpawnRecord(state.active, entity).has_value();
    return objectIndexOf(entity) < state.scene->objects.size() && canBeTargeted(state, entity) &&
           !isCollected(state, entity);
}

bool canBeTargeted(const State& state, EntityId placed) {
    if (state.scene->entry(placed).isPrototype)
        return false;
    if (state.scene->entry(placed).species)
        return findComponent(state.active.agents, placed) != nullptr;
    return !findComponent(state.absences, placed);
}

bool exists(const State& state, EntityId entity) {
    const Absence* absence = findComponent(state.absences, entity);
    return isPresent(state, entity) || (absence && !absence->isRemoved) ||
           findSpawnRecord(*state.inactive, entity);
}

std::vector<EntityId> presentEntities(const State& state) {
    std::vector<EntityId> entities;
    for (std::size_t index = 0; index < state.scene->objects.size(); ++index)
        if (isPresent(state, placedEntity(index)))
            entities.push_back(placedEntity(index));
    for (const CopyState& copy : state.active.copies)
        entities.push_back(copy.entity);
    const auto firstAgent = std::ssize(entities);
    for (const AgentState& agent : state.active.agents)
        if (!isPlaced(agent.entity))
            entities.push_back(agent.entity);
    std::ranges::inplace_merge(entities, entities.begin() + firstAgent);
    return entities;
}

std::vector<EntityId> switchedOffEntities(const State& state) {
    std::vector<EntityId> entities;
    for (const Absence& absence : state.absences)
        if (!absence.isRemoved)
            entities.push_back(absence.entity);
    for (const AgentState& agent : state.inactive->agents)
        entities.push_back(agent.entity);
    return entities;
}

std::vector<EntityId> playersOf(const State& state) {
    std::vector<EntityId> players;
    players.reserve(state.active.bodies.size() + state.active.cars.size());
    for (const BodyState& body : state.active.bodies)
        players.push_back(body.entity);
    for (const CarState& car : state.active.cars)
        players.push_back(car.entity);
    std::ranges::sort(players);
    return players;
}

std::optional<EntityId> mainPlayerOf(const State& state) {
    if (!state.active.bodies.empty())
        return state.active.bodies.front().entity;
    return state.active.cars.empty() ? std::nullopt : std::optional(state.active.cars.front().entity);
}

std::optional<Vec2> mainPlayerStartIn(const Level& level) {
    std::optional<Vec2> firstBody;
    std::optional<Vec2> firstCar;
    level.forEachObject([&](const Object& object) {
        if (const std::optional<BodyState> body = StateSchema<BodyState>::start(object); body && !firstBody)
            firstBody = body->position + *sizeOf(object) / 2;
        if (const std::optional<CarState> car = StateSchema<CarState>::start(object); car && !firstCar)
            firstCar = car->position;
    });
    return firstBody ? firstBody : firstCar;
}

Box platformBoxAt(const State& state, EntityId platform, int levelTick) {
    const SceneObject& entry = sceneObjectOf(state, platform);
    const PlatformRoute& route = state.scene->platformRoutes[entry.platformRoute.value()];
    int time = levelTick;
    if (const OverrideState* switched = findComponent(state.active.overrides, platform))
        time = std::clamp(time - switched->overrides.platformDelay, 0,
                          switched->overrides.platformStop.value_or(INT_MAX));
    return Box::at(restingPosition(state, platform) + route.offsetAt(time), entry.size);
}

Box platformRouteBounds(const State& state, EntityId platform) {
    const SceneObject& entry = sceneObjectOf(state, platform);
    const Box stops = Box::around(std::get<Platform>(entry.object->body).stops).including({});
    const Vec2 start = restingPosition(state, platform);
    return {start + stops.min, start + stops.max + entry.size};
}

Vec2 positionOf(const State& state, EntityId entity) {
    if (const BodyState* body = findComponent(state.active.bodies, entity))
        return body->position;
    if (const CarState* car = findComponent(state.active.cars, entity))
        return car->position;
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return agent->motion.position;
    const SceneObject& entry = sceneObjectOf(state, entity);
    return entry.platformRoute ? motionOf(state, entity).position - entry.size / 2
                               : restingPosition(state, entity);
}

Motion motionOf(const State& state, EntityId entity) {
    if (const BodyState* body = findComponent(state.active.bodies, entity))
        return {body->position + sceneObjectOf(state, entity).size / 2, body->velocity};
    if (const CarState* car = findComponent(state.active.cars, entity))
        return {car->position, car->velocity()};
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return agent->motion;
    DIORAMA_ASSERT(!sceneObjectOf(state, entity).species);
    const SceneObject& entry = sceneObjectOf(state, entity);
    if (entry.platformRoute) {
        const int tick = state.progress.levelTick;
        const Vec2 now = platformBoxAt(state, entity, tick).centre();
        return {now, now - platformBoxAt(state, entity, std::max(0, tick - 1)).centre()};
    }
    const MovedState* moved = findComponent(state.active.moved, entity);
    return {moved ? entry.centre + (moved->at - entry.object->at) : entry.centre, {}};
}

Box boxOf(const State& state, EntityId entity) {
    const SceneObject& entry = sceneObjectOf(state, entity);
    if (entry.platformRoute)
        return platformBoxAt(state, entity, state.progress.levelTick);
    const BodyState* body = findComponent(state.active.bodies, entity);
    return Box::at(body ? body->position : restingPosition(state, entity), entry.size);
}

double gapTo(const State& state, EntityId entity, Vec2 point) {
    const SceneObject& entry = sceneObjectOf(state, entity);
    const Object& object = *entry.object;
    if (entry.area) {
        const AreaGeometry& shape = state.geometry().shapeOf(entity);
        return shape.contains(point) ? 0 : distance(point, shape.nearestEdge(point));
    }
    // The shape is measured where the designer placed it, so the point moves back as far as the entity has moved.
    if (const Vec2 at = restingPosition(state, entity); at != object.at)
        point = point - (at - object.at);
    const Vec2 local = frameOf(object).unmap(point);
    return sizeOf(object) ? distance(local, Box{{}, entry.size}.clamp(local)) : distance(point, object.at);
}

Object currentObjectOf(const State& state, EntityId entity) {
    Object object = objectOf(state, entity);
    object.at = positionOf(state, entity);
    return object;
}

const BoundRig* boundRigOf(const State& state, EntityId entity) {
    const Scene& scene = *state.scene;
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return boundRigOfAgent(scene, *agent);
    return sceneObjectOf(state, entity).boundRig.get();
}

Hasher randomSeedOf(const State& state, const AgentState& agent) {
    const Scene& scene = *state.scene;
    if (scene.entry(agent.origin).area)
        return Hasher(scene.geometry.shapeOf(agent.origin).stream()).number(agent.spawnNumber);
    return Hasher().word(static_cast<std::uint64_t>(scene.seed)).word(agent.key);
}

} // namespace diorama
