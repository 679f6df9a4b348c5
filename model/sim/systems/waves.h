#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Updates the waves, which are the groups of agents that areas spawn. It starts each wave whose trigger area a
/// player has entered, and spawns the agents whose time has come.
void spawnWaves(State& state);

/// Reports a `WaveCleared` event for each wave whose last agent has gone, if a rule or the next wave waits for
/// that.
void findClearedWaves(State& state);

} // namespace diorama
