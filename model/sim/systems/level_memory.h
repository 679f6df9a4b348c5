#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Adds what rules have changed in the current level to `State::savedLevels`, unless the level is set to reset.
/// Players, and the waits of their rules and of the project's, are left out, because they go along to the next
/// level.
void saveLevel(State& state);

/// Applies what was saved of the current level, which must have just been set up afresh. Returns false if nothing
/// was saved.
bool restoreLevel(State& state);

} // namespace diorama
