#pragma once

#include "editor/canvas/overlay.h"
#include "model/rig/attachments.h"

namespace diorama {

QColor colorOf(AttachmentKind kind);

/// Returns the end of the arrow that shows which way a point faces. `pixel` is the size of one screen pixel.
Vec2 arrowTipOf(const PosedAttachment& point, double pixel);

/// Draws a box or a point. One that is off is dashed and has no fill.
void paintAttachment(Overlay& overlay, const PosedAttachment& posed, bool isHighlighted = false);

/// Returns the attachment's name, and says so if it is off.
QString captionOf(const PosedAttachment& posed);

} // namespace diorama
