#pragma once

#include "model/core/box.h"

#include <vector>

namespace diorama {

/// A corner of a polygon that shows part of an image.
struct TexturedPoint {
    Vec2 at;
    Vec2 onImage;
};

/// The part of a convex polygon that shows what lies within `wanted` on the image. It has no corners if none does.
inline std::vector<TexturedPoint> clippedOnImage(std::vector<TexturedPoint> polygon, const Box& wanted) {
    const auto keepInside = [&](Vec2 inward, Vec2 onEdge) {
        std::vector<TexturedPoint> kept;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const TexturedPoint from = polygon[index];
            const TexturedPoint to = polygon[(index + 1) % polygon.size()];
            const double fromDepth = dot(from.onImage - onEdge, inward);
            const double toDepth = dot(to.onImage - onEdge, inward);
            if (fromDepth >= 0)
                kept.push_back(from);
            if (fromDepth * toDepth < 0) {
                const double share = fromDepth / (fromDepth - toDepth);
                kept.push_back(
                    {from.at + (to.at - from.at) * share, from.onImage + (to.onImage - from.onImage) * share});
            }
        }
        polygon = std::move(kept);
    };
    keepInside({1, 0}, wanted.min);
    keepInside({0, 1}, wanted.min);
    keepInside({-1, 0}, wanted.max);
    keepInside({0, -1}, wanted.max);
    // Rounding may leave a new corner just outside.
    for (TexturedPoint& point : polygon)
        point.onImage = wanted.clamp(point.onImage);
    return polygon;
}

} // namespace diorama
