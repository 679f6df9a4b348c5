#pragma once

#include "model/sim/state/state.h"

namespace diorama {

struct Hit {
    double damage = 1;
    std::optional<EntityId> attacker{};
    /// The point that knockback throws the victim away from. If this is empty, the victim is thrown back the way
    /// it came.
    std::optional<Vec2> from{};
};

/// Returns whether the entity is alive, and is not in the safe time after a hit.
bool canBeHurt(const State& state, EntityId entity);

/// Takes health from an entity, and kills it if none is left. Does nothing unless `canBeHurt` is true.
void hurt(State& state, EntityId victim, const Hit& hit);
void heal(State& state, EntityId entity, double amount);

/// Kills an entity, whatever its health. After its pause at death, a player goes back to its checkpoint, and
/// anything else is removed.
void kill(State& state, EntityId victim, std::optional<EntityId> attacker = {});

/// Counts down safe times and pauses at death, and respawns the players whose pause is over.
void advanceHealth(State& state);

/// Marks the entities whose pause at death is over for removal. This must wait until their rules have run.
void removeDead(State& state);

} // namespace diorama
