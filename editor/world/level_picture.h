#pragma once

#include "render/renderer.h"

namespace diorama {

/// Returns the visible pixels of a box. Boxes that touch leave no seam between their pixels.
QRect rectOnScreen(const View& view, const Box& box);

/// Paints a level, without its markers, into the box where it lies among other levels.
void paintLevelAt(QPainter& painter, Renderer& renderer, const View& view, const Project& project,
                  const Level& level, const Box& box);

} // namespace diorama
