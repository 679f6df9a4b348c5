#pragma once

#include "model/sim/state/queries.h"

// These functions answer questions about what rules and health have done to a run. The entity must be placed, or
// else spawned and not yet removed.
namespace diorama {

const Profile& profileOf(const State& state, EntityId entity);

/// An agent that an area has spawned has only its type's profile. Any other also has that of its object.
inline const Profile& profileOfAgent(const Scene& scene, const AgentState& agent) {
    const SceneObject& origin = scene.entry(agent.origin);
    return origin.species ? *origin.profile : *scene.species[agent.species].profile;
}

/// Returns the component of an entity that is switched on or off, or null if the entity has none.
template <class Component>
const Component* findAnyComponent(const State& state, std::vector<Component> Components::*array, EntityId entity) {
    const Component* active = findComponent(state.active.*array, entity);
    return active || state.inactive.isBlank() ? active : findComponent((*state.inactive).*array, entity);
}

const Overrides& overridesOf(const State& state, EntityId entity);
const Look& lookOf(const State& state, EntityId entity);

/// Returns the value of a variable that had the value `start` when the run began.
double variableValue(const State& state, NameKey variable, double start);
inline double variableValue(const State& state, const Variable& variable) {
    return variableValue(state, nameKeyOf(variable.id.text()), variable.value);
}

/// Returns the value of one of an entity's own fields, or nothing if it has no such field and no rule has set one.
std::optional<double> fieldValue(const State& state, EntityId entity, NameKey field);

bool isSolid(const State& state, EntityId entity);
/// Returns the boxes of the solids that are present. `BoxList::Entry::owner` holds each one's `EntityId`.
inline const BoxList& solidsOf(const State& state) {
    return state.changedSolids ? *state.changedSolids : state.scene->rules.solids;
}

/// Returns the health that an entity has left. An entity whose `Health::points` is 0 counts as having 1.
double healthOf(const State& state, EntityId entity);
/// Returns whether the entity has died, and has not yet respawned or been removed.
inline bool isDying(const State& state, EntityId entity) {
    const HealthState* health = findComponent(state.active.healths, entity);
    return health && health->dyingLeft > 0;
}
/// Returns whether the entity is present, and is neither dying nor marked for removal. Any id may be given.
bool isAlive(const State& state, EntityId entity);

/// Returns the upright box with which an entity touches and blocks others. For an agent it is the square around
/// its circle, and for a car the square that it collides as. The entity must be present.
Box touchBoxOf(const State& state, EntityId entity);

/// Returns the centre of an entity, even if it is a placed object that is switched off or removed. Returns nothing
/// for any other entity that is not present. Any id may be given.
std::optional<Vec2> centreOf(const State& state, EntityId entity);

/// Returns the unit vector of the way that an entity faces. The entity must be present.
Vec2 facingOf(const State& state, EntityId entity);

/// Returns whether one of an agent's behaviours is switched on. `slot` is an index into `AgentType::behaviors`.
bool isBehaviorOn(const State& state, const AgentState& agent, std::size_t slot);

} // namespace diorama
