#pragma once

#include "model/sim/world.h"

namespace diorama {

inline constexpr std::string_view traceHeader = "tick,id,x,y,vx,vy,angle\n";

/// One tick of a trace: a CSV row for each player, agent and bone.
std::string traceRows(const World& world);

} // namespace diorama
