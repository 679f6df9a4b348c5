#pragma once

#include "model/core/box.h"

#include <vector>

namespace diorama {

/// A vertex of a textured polygon: its position, and the matching position on the image.
struct TexturedPoint {
    Vec2 at;
    Vec2 onImage;
};

/// Returns the part of a convex polygon that lies on one side of the line through `onEdge`. `inward` points to
/// that side, and `place` chooses which of each vertex's two positions counts.
inline std::vector<TexturedPoint> clippedToHalfPlane(const std::vector<TexturedPoint>& polygon,
                                                     Vec2 TexturedPoint::*place, Vec2 inward, Vec2 onEdge) {
    std::vector<TexturedPoint> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const TexturedPoint from = polygon[index];
        const TexturedPoint to = polygon[(index + 1) % polygon.size()];
        const double fromDepth = dot(from.*place - onEdge, inward);
        const double toDepth = dot(to.*place - onEdge, inward);
        if (fromDepth >= 0)
            kept.push_back(from);
        if (fromDepth * toDepth < 0) {
            const double fraction = fromDepth / (fromDepth - toDepth);
            kept.push_back(
                {from.at + (to.at - from.at) * fraction, from.onImage + (to.onImage - from.onImage) * fraction});
        }
    }
    return kept;
}

/// Clips a convex polygon to the part that shows the region `wanted` of its image. Returns no vertices if the
/// polygon shows none of that region.
inline std::vector<TexturedPoint> clippedToImageRegion(std::vector<TexturedPoint> polygon, const Box& wanted) {
    const auto keepInside = [&](Vec2 inward, Vec2 onEdge) {
        polygon = clippedToHalfPlane(polygon, &TexturedPoint::onImage, inward, onEdge);
    };
    keepInside({1, 0}, wanted.min);
    keepInside({0, 1}, wanted.min);
    keepInside({-1, 0}, wanted.max);
    keepInside({0, -1}, wanted.max);
    // Rounding may leave a new vertex just outside the region.
    for (TexturedPoint& point : polygon)
        point.onImage = wanted.clamp(point.onImage);
    return polygon;
}

} // namespace diorama
