#pragma once

#include "model/core/vec2.h"
#include "render/pixels.h"

#include <optional>

class QPainter;

namespace diorama {

/// The pixels that a painter's view covers, in the image or window buffer behind it.
struct DirectPixels {
    Surface surface;
    /// Where they begin on the painter's device.
    QPoint origin;
};

/// `size` counts logical pixels. Empty unless writing there is the same as painting: nothing may clip or fade.
std::optional<DirectPixels> directPixelsOf(const QPainter& painter, Vec2 size);

} // namespace diorama
