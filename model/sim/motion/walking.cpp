#include "model/sim/motion/walking.h"

namespace diorama {

Walk walk(const Collider& collider, Vec2 at, Vec2 size, double distance, bool hugsGround) {
    const CollisionMap& tiles = collider.tiles();
    if (!tiles.hasSlopes()) {
        const Sweep across = collider.sweep(at, size, Axis::X, distance);
        return {{across.position, at.y}, across.wasBlocked};
    }
    // The move is made in short strides, so that a fast body is never lifted over a wall that stands on a slope.
    const double longestStride = tiles.tileSize().x / 4.0;
    const double gradient = 1.0 * tiles.tileSize().y / tiles.tileSize().x;
    const double slack = 1e-5 * tiles.tileSize().y;
    const auto isOnSlope = [&] { return tiles.touchesWalkableSlope(Box::at(at, size)); };
    constexpr int maxStrides = 256;
    const int strides =
        static_cast<int>(std::clamp(std::ceil(std::abs(distance) / longestStride), 1.0, 1.0 * maxStrides));
    const double stride = distance / strides;
    const double rise = std::min(std::abs(stride), longestStride) * gradient + slack;
    for (int count = 0; count < strides && stride != 0; ++count) {
        const bool beganOnSlope = hugsGround && isOnSlope();
        const double wanted = at.x + stride;
        Sweep across = collider.sweep(at, size, Axis::X, stride);
        at.x = across.position;
        if (across.wasBlocked && isOnSlope()) {
            const double ground = at.y;
            at.y = collider.sweep(at, size, Axis::Y, -rise).position;
            across = collider.sweep(at, size, Axis::X, wanted - at.x);
            at.x = across.position;
            at.y = collider.sweep(at, size, Axis::Y, std::clamp(ground - at.y, 0.0, rise)).position;
        } else if (hugsGround) {
            const Sweep down = collider.sweep(at, size, Axis::Y, rise);
            hugsGround = down.wasBlocked;
            if (down.wasBlocked &&
                (beganOnSlope || tiles.touchesWalkableSlope(Box::at({at.x, down.position}, size))))
                at.y = down.position;
        }
        if (across.wasBlocked)
            return {at, true};
    }
    return {at, false};
}

} // namespace diorama
