#pragma once

#include "model/present/figure.h"
#include "model/sim/world.h"

namespace diorama {

/// Returns the places in which an agent would notice a target, as translucent shapes that walls cut off. There is
/// one shape for each behaviour or rule with limited sight. Shapes that lie outside `visible` are left out.
Figure sightFigureOf(const World& world, const AgentState& agent, const Box& visible);

} // namespace diorama
