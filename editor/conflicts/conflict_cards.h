#pragma once

#include "editor/canvas/overlay.h"
#include "editor/conflicts/conflict_choice.h"

namespace diorama {

/// The colour that marks a side's version, in the list and on the canvas.
QColor colorOfSide(Side side);

/// Marks the chosen conflict's place on the canvas, and shows its two versions side by side in a corner.
void paintConflict(Overlay& overlay, Workspace& workspace, const ConflictChoice::Preview& preview);

/// The part of a canvas of this size that the two versions cover when they have pictures.
Box areaOfConflictCards(Vec2 canvas);

} // namespace diorama
