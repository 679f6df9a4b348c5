#pragma once

#include "model/sim/senses.h"

#include <span>

namespace diorama {

/// What `steer` gives for each of the world's agents, found quickly. `agents` are the world's own, and only their
/// minds change.
std::vector<std::optional<Vec2>> steerCrowd(const Senses& senses, std::span<AgentState> agents);

} // namespace diorama
