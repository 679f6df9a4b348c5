#pragma once

#include "editor/canvas/overlay.h"
#include "model/edit/objects/wires.h"

#include <QColor>

#include <vector>

namespace diorama {

/// A wire as the canvas shows it, in level coordinates.
struct WireLine {
    Wire wire;
    Vec2 from;
    Vec2 to;
    QColor color;
};

/// Returns the wires between objects on visible layers. The level must be `resolved`.
std::vector<WireLine> wireLinesOf(const Project& project, const Level& level);

void paintWire(Overlay& overlay, Vec2 from, Vec2 to, const QColor& color);

} // namespace diorama
