#pragma once

#include "editor/canvas/canvas.h"
#include "model/geometry/slope.h"

namespace diorama {

enum class LineChange { Insert, Delete };

/// Asks which columns or rows of the current level to insert or delete, shows them on the canvas meanwhile, and
/// makes the edit. At first the dialog offers the lines of `cells`.
void askAndEditLines(Workspace& workspace, Canvas& canvas, LineChange change, Axis axis, const CellRange& cells);

} // namespace diorama
