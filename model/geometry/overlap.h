#pragma once

#include "model/core/box.h"

#include <vector>

namespace diorama {

/// A polygon, a line or a point, grown by a radius. A point with a radius is a circle, and a line is a capsule.
struct RoundedShape {
    std::vector<Vec2> corners{};
    double radius = 0;
    Box bounds = Box::around(corners).grown(radius);
};

/// Returns whether two shapes have a point in common. The polygons may be concave.
bool overlap(const RoundedShape& first, const RoundedShape& second);

} // namespace diorama
