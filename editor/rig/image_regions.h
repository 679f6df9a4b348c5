#pragma once

#include "model/core/box.h"

#include <QImage>

#include <vector>

namespace diorama {

// Finds what shows in an image.

/// Empty if all of it is clear.
CellRange shownBounds(const QImage& image);
/// The bounds of each separate piece, in reading order. Pieces whose bounds overlap count as one.
std::vector<CellRange> islandsOf(const QImage& image);
/// A polygon round all that shows, from [0, 0] at the top left to [1, 1]. Empty if nothing does.
std::vector<Vec2> outlineOf(const QImage& image);

} // namespace diorama
