#pragma once

#include "model/sim/systems/moves.h"

namespace diorama {

/// Steers and moves all agents. An agent that walks out of the bottom of an open level is removed.
void moveAgents(State& state, Moves& moves);

/// Moves all players for one tick, with the buttons in `input`. A hazard hurts a player, and falling out of the
/// level kills it.
void movePlayers(State& state, Input input, Moves& moves);

/// Puts the centre of every player at one point, or at the nearest position that is clear of walls.
void putPlayersAt(State& state, Vec2 centre);

} // namespace diorama
