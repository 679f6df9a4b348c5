#pragma once

#include "editor/canvas/overlay.h"
#include "model/sim/world.h"

namespace diorama {

/// Draws the hit boxes, hurt boxes and points that are on, exactly where the simulation has them, and a legend.
void paintBoxesInPlay(Overlay& overlay, const World& world);

} // namespace diorama
