#pragma once

#include "model/sim/state/queries.h"

// These functions create, move, switch on or off, and remove entities of any kind. An entity is "placed" if it is
// one of the level's own objects, and "spawned" if it was created during play.
namespace diorama {

/// Gives a placed entity the components (such as `BodyState`) that it starts with.
void addPlacedEntity(State& state, EntityId placed);

/// Returns the id for a new entity, and its number among those that `origin` has spawned.
std::pair<EntityId, int> nextSpawnOf(State& state, EntityId origin);

/// Adds an agent, or replaces its state. The agent is moved out of any wall, and joins a route if its type follows
/// routes.
void addAgent(State& state, AgentState agent);

/// Spawns a copy of a placed object. `at` is the copy's position, with the same meaning as `Object::at`. Returns
/// nothing if the object is an agent, and the number of agents has reached its limit.
std::optional<EntityId> spawnCopy(State& state, EntityId placed, Vec2 at);

/// Sets an entity's position (see `positionOf`), and leaves its velocity as it is. A platform's route moves with
/// the platform. An entity that is switched off or removed does not move.
void moveEntity(State& state, EntityId entity, Vec2 at);

/// Switches an entity on or off. An entity that is switched off keeps its state, but is not drawn and takes no
/// part in the simulation. A removed entity cannot be switched on.
void switchEntity(State& state, EntityId entity, bool isOn);

/// Marks an entity for removal. Its components stay until `dropRemovedEntities` is called, so it is safe to call
/// this function while iterating over components.
void removeEntity(State& state, EntityId entity);
/// Works like `removeEntity`, and a placed agent also stays away when the player comes back to the level.
void removeForGood(State& state, EntityId entity);
bool isBeingRemoved(const State& state, EntityId entity);
void dropRemovedEntities(State& state);

} // namespace diorama
