#pragma once

#include "editor/canvas/overlay.h"
#include "model/project/project.h"

namespace diorama {

/// A platformer's running jumps to the left and to the right, from the ground under a point.
void paintJumpArcs(Overlay& overlay, const Project& project, const Level& level, const Platformer& rules,
                   Vec2 from);

} // namespace diorama
