#pragma once

#include "editor/canvas/overlay.h"

namespace diorama {

struct LegendRow {
    QString text{};
    /// The colour that the row explains. A row without one is a plain note.
    std::optional<QColor> swatch{};
};

/// Draws a box in the canvas's bottom-left or top-left corner that explains an overlay. Long rows are wrapped.
void paintLegendBox(Overlay& overlay, const std::vector<LegendRow>& rows, Qt::Edge edge = Qt::BottomEdge);

} // namespace diorama
