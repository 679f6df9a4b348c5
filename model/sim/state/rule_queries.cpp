#include "model/sim/state/rule_queries.h"

#include "model/project/objects/object_parts.h"

namespace diorama {
namespace {

std::optional<double> numberNamed(const std::vector<NamedNumber>& numbers, NameKey name) {
    const auto found = std::ranges::find(numbers, name, &NamedNumber::name);
    return found == numbers.end() ? std::nullopt : std::optional(found->value);
}

} // namespace

const Profile& profileOf(const State& state, EntityId entity) {
    const Scene& scene = *state.scene;
    if (isPlaced(entity))
        return *scene.entry(entity).profile;
    const AgentState* agent = findAnyComponent(state, &Components::agents, entity);
    return agent ? profileOfAgent(scene, *agent) : *sceneObjectOf(state, entity).profile;
}

const Overrides& overridesOf(const State& state, EntityId entity) {
    static const Overrides none;
    const OverrideState* found = findAnyComponent(state, &Components::overrides, entity);
    return found ? found->overrides : none;
}

const Look& lookOf(const State& state, EntityId entity) {
    static const Look none;
    const LookState* found = findAnyComponent(state, &Components::looks, entity);
    return found ? found->look : none;
}

double variableValue(const State& state, NameKey variable, double start) {
    return numberNamed(*state.variables, variable).value_or(start);
}

std::optional<double> fieldValue(const State& state, EntityId entity, NameKey field) {
    const std::optional<double> changed = numberNamed(overridesOf(state, entity).fields, field);
    return changed ? changed : numberNamed(profileOf(state, entity).fields, field);
}

bool isSolid(const State& state, EntityId entity) {
    return profileOf(state, entity).isSolid != overridesOf(state, entity).isSolidSwitched;
}

double healthOf(const State& state, EntityId entity) {
    const HealthState* health = findAnyComponent(state, &Components::healths, entity);
    if (health && health->dyingLeft > 0)
        return 0;
    return std::max(0.0, std::max(1, profileOf(state, entity).health.points) - (health ? health->damage : 0));
}

bool isAlive(const State& state, EntityId entity) {
    return isPresent(state, entity) && !isDying(state, entity) &&
           !std::ranges::binary_search(state.removals, entity);
}

Box touchBoxOf(const State& state, EntityId entity) {
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return Box{agent->motion.position, agent->motion.position}.grown(
            state.scene->species[agent->species].type->radius);
    const SceneObject& entry = sceneObjectOf(state, entity);
    if (const CarState* car = findComponent(state.active.cars, entity)) {
        const Vec2 size = std::get<Car>(entry.object->body).size;
        return Box{car->position, car->position}.grown(std::min(size.x, size.y) / 2);
    }
    if (entry.platformRoute || entry.profile->isPlayer || findComponent(state.active.bodies, entity))
        return boxOf(state, entity);
    const MovedState* moved = findComponent(state.active.moved, entity);
    return moved ? Box::at(moved->at + (entry.bounds.min - entry.object->at), entry.bounds.size()) : entry.bounds;
}

std::optional<Vec2> centreOf(const State& state, EntityId entity) {
    if (isPresent(state, entity)) {
        const bool isPolygon = !findComponent(state.active.agents, entity) && isClosed(objectOf(state, entity));
        return isPolygon ? touchBoxOf(state, entity).centre() : motionOf(state, entity).position;
    }
    if (const AgentState* agent = findComponent(state.inactive->agents, entity))
        return agent->motion.position;
    if (!isPlaced(entity) && !exists(state, entity))
        return std::nullopt;
    const SceneObject& entry = sceneObjectOf(state, entity);
    const MovedState* moved = findComponent(state.inactive->moved, entity);
    if (entry.species || isPlayer(*entry.object))
        return std::nullopt;
    return moved ? entry.centre + (moved->at - entry.object->at) : entry.centre;
}

Vec2 facingOf(const State& state, EntityId entity) {
    if (const AgentState* agent = findComponent(state.active.agents, entity))
        return withLength(agent->facing, 1);
    if (const BodyState* body = findComponent(state.active.bodies, entity))
        return withLength(toVec2(body->facing), 1);
    if (const CarState* car = findComponent(state.active.cars, entity))
        return direction(car->angle);
    const Object& object = objectOf(state, entity);
    const Vec2 ahead = direction(angleOfObject(object) ? *angleOfObject(object) : 0);
    return object.picture && object.picture->flipX ? -ahead : ahead;
}

bool isBehaviorOn(const State& state, const AgentState& agent, std::size_t slot) {
    const bool isSwitched = slot < 64 && (overridesOf(state, agent.entity).switchedBehaviors >> slot & 1U) != 0;
    return state.scene->species[agent.species].type->behaviors[slot].enabled != isSwitched;
}

} // namespace diorama
