#pragma once

#include "model/core/vec2.h"

namespace diorama {

/// Twice the area of the triangle, positive if a, b, c turn clockwise. The sign is exact, so answers about nearly
/// straight lines never contradict each other.
double turnOf(Vec2 a, Vec2 b, Vec2 c);

} // namespace diorama
