#pragma once

#include "model/sim/systems/moves.h"

// A *trigger* is a goal, checkpoint, collectable or door. A car touches one only with its centre.
namespace diorama {

/// Reports a `Touch` event for each trigger that a player has passed through in this tick, in the order of its
/// path. A door that opens ends the path. It then reports those that a player overlaps now, sorted by `keyOf` the
/// trigger and then of the player.
void findTouches(State& state, const Moves& moves);

/// Drops the `Touch` events of triggers that lie on a player's path behind something that has killed or teleported
/// it.
void dropTouchesBehindStops(State& state, const Moves& moves);

/// Returns whether a player has passed through a goal that ends the run, or a door that opens by itself. A hazard
/// that comes later on the same path then does not matter.
bool passesWayOut(const State& state, const PlayerMove& move);

} // namespace diorama
