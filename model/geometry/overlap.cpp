#include "model/geometry/overlap.h"

#include "model/geometry/polygon.h"

namespace diorama {

namespace {

bool areOnOppositeSides(Vec2 first, Vec2 second, Vec2 from, Vec2 to) {
    return cross(to - from, first - from) * cross(to - from, second - from) < 0;
}

bool edgesReach(const RoundedShape& edges, const RoundedShape& other, double reach) {
    const std::size_t count = edges.corners.size();
    if (count > 2 && encloses(edges.corners, other.corners.front()))
        return true;
    for (std::size_t edge = 0; edge < count; ++edge) {
        const Vec2 from = edges.corners[edge];
        const Vec2 to = edges.corners[(edge + 1) % count];
        for (std::size_t corner = 0; corner < other.corners.size(); ++corner) {
            const Vec2 point = other.corners[corner];
            const Vec2 next = other.corners[(corner + 1) % other.corners.size()];
            if (distance(point, from == to ? from : nearestOnSegment(point, from, to)) <= reach ||
                (areOnOppositeSides(point, next, from, to) && areOnOppositeSides(from, to, point, next)))
                return true;
        }
    }
    return false;
}

} // namespace

bool overlap(const RoundedShape& first, const RoundedShape& second) {
    const double reach = first.radius + second.radius;
    return !first.corners.empty() && !second.corners.empty() && first.bounds.overlaps(second.bounds) &&
           (edgesReach(first, second, reach) || edgesReach(second, first, reach));
}

} // namespace diorama
