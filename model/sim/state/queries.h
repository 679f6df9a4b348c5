#pragma once

#include "model/sim/state/state.h"

// These functions answer questions about any entity, whatever components it has. An entity is "placed" if it is
// one of the level's own objects, and "spawned" if it was created during play. Unless a function says otherwise,
// the entity must be placed, or else spawned and not yet removed.
namespace diorama {

/// Returns the entity's origin, which is the placed entity that it gets its settings from. A placed entity is its
/// own origin. A spawned entity's origin is the object that it is a copy of, or the area that spawned it.
EntityId originOf(const State& state, EntityId entity);

/// Returns the scene's entry for the entity's origin.
inline const SceneObject& sceneObjectOf(const State& state, EntityId entity) {
    return state.scene->entry(isPlaced(entity) ? entity : originOf(state, entity));
}

/// Returns the object of the entity's origin, as the designer placed it.
inline const Object& objectOf(const State& state, EntityId entity) {
    return *sceneObjectOf(state, entity).object;
}

/// Returns the entity's "key", a number that identifies it in hashes and breaks ties, such as between two equally
/// near targets. The key is a hash of the entity's name and not its index, so the order of a level's objects never
/// affects a run.
std::uint64_t keyOf(const State& state, EntityId entity);
std::uint64_t spawnedKey(std::uint64_t originKey, int spawnNumber);

/// Returns a placed object's id, or `ORIGIN#NUMBER` for a spawned entity.
std::string nameOf(const State& state, EntityId entity);

/// Returns whether the entity takes part in the run. It does not if it has been removed, collected or switched
/// off. Any id may be given.
bool isPresent(const State& state, EntityId entity);
/// Returns true if behaviours and contact rules can target a placed entity. A collectable that has been picked up
/// can still be targeted, because replays of simulation version 1 depend on that.
bool canBeTargeted(const State& state, EntityId placed);
/// Returns true if the entity is present or switched off. Any id may be given.
bool exists(const State& state, EntityId entity);

/// Returns the hash that identifies a placed collectable in `Progress::collected`. It combines the ids of the
/// level and the object.
std::uint64_t collectedKey(const Scene& scene, EntityId entity);

/// Returns the entities that are present: placed ones in the order of their objects, and then spawned ones.
std::vector<EntityId> presentEntities(const State& state);
std::vector<EntityId> switchedOffEntities(const State& state);

/// Returns the players that are present, sorted by entity.
std::vector<EntityId> playersOf(const State& state);
/// Returns the player that cameras and trails follow: the first platformer or top-down player, or the first car if
/// there is neither.
std::optional<EntityId> mainPlayerOf(const State& state);
/// Returns where the centre of the main player (see `mainPlayerOf`) will be at tick 0, without starting a run. The
/// level must be resolved.
std::optional<Vec2> mainPlayerStartIn(const Level& level);

// The remaining functions need an entity for which `isPresent` is true.

/// Returns the entity's current position. Like `Object::at`, this is the top-left corner, the centre or the
/// origin, depending on the kind of object (see `Anchor`).
Vec2 positionOf(const State& state, EntityId entity);
/// Returns the position of an entity that has no body. A platform's route is measured from there.
Vec2 restingPosition(const State& state, EntityId entity);
/// Returns the entity's centre and velocity, as agents and the camera see them.
Motion motionOf(const State& state, EntityId entity);
/// Returns the box of an entity whose kind is anchored at its top-left corner.
Box boxOf(const State& state, EntityId entity);
Box platformBoxAt(const State& state, EntityId platform, int levelTick);
/// Returns the box that a platform stays inside on its whole route.
Box platformRouteBounds(const State& state, EntityId platform);
/// Returns the distance from a point to an entity's box or polygon, or 0 if the point is inside. For an entity
/// that moves by itself, such as a player, the distance is measured to its start position.
double gapTo(const State& state, EntityId entity, Vec2 point);
/// Returns the entity's object with its current position.
Object currentObjectOf(const State& state, EntityId entity);

/// Returns the entity's rig with its settings and clips, or null if the entity shows no rig.
const BoundRig* boundRigOf(const State& state, EntityId entity);

inline const BoundRig* boundRigOfAgent(const Scene& scene, const AgentState& agent) {
    const SceneObject& origin = scene.entry(agent.origin);
    return (origin.species ? origin.boundRig : scene.species[agent.species].boundRig).get();
}

/// Returns the seed of an agent's own random numbers, as a `Hasher` to which the caller can add more values.
Hasher randomSeedOf(const State& state, const AgentState& agent);

} // namespace diorama
