#pragma once

#include "model/sim/systems/moves.h"

namespace diorama {

/// Reports a `Contact` event for everything within the reach of each agent's contact rules. The events are sorted
/// by `keyOf` the agent, then by rule, and then by distance.
void findContacts(State& state, const Moves& moves);

} // namespace diorama
