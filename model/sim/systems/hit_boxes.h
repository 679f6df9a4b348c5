#pragma once

#include "model/sim/systems/moves.h"

namespace diorama {

/// Hurts what the actors' hit boxes overlap. A player's hit box hurts everything else that has health, and any
/// other hit box hurts players.
void applyHitBoxes(State& state);

/// Returns whether an entity can be hit only on its hurt boxes.
bool hasHurtBoxes(const State& state, EntityId entity);

/// Returns whether an entity that is present reaches one of the victim's hurt boxes that are on. An agent is
/// tested along its whole move, so that a fast shot cannot pass through.
bool reachesHurtBox(const State& state, const Moves& moves, EntityId harmful, EntityId victim);

/// Returns whether a projectile may hurt an entity that it hits.
bool isEnemyOf(const State& state, const ShotState& shot, EntityId victim);

/// Hurts the actors whose hurt boxes a projectile has hit, and adds those projectiles to `spent`.
void shootHurtBoxes(State& state, const Moves& moves, std::vector<EntityId>& spent);

} // namespace diorama
