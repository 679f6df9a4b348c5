#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

// The marks that show what a value layer or an auto-layer holds while it is the current layer.
namespace diorama {

/// Draws the values of the current value layer, or those that the current auto-layer reads, unless the layer shows
/// them itself. On an auto-layer, it also marks the cells that were painted by hand.
void paintValueMarks(Overlay& overlay, Workspace& workspace);

/// Returns the name of the current value layer's value at a point, or says that an auto-layer's cell was painted
/// by hand. Returns an empty string for any other cell.
QString describeValueAt(const Tabs& tabs, Vec2 point);

} // namespace diorama
