#pragma once

#include "model/core/clip_polygon.h"

namespace diorama {

/// A region of any shape, as convex polygons whose corners run clockwise on screen.
using ConvexPieces = std::vector<std::vector<Vec2>>;

/// Returns the part of a convex polygon that lies inside one of the pieces of a region.
inline std::vector<TexturedPoint> clippedToPiece(std::vector<TexturedPoint> polygon, std::span<const Vec2> piece) {
    for (std::size_t index = 0; index < piece.size() && !polygon.empty(); ++index) {
        const Vec2 edge = piece[(index + 1) % piece.size()] - piece[index];
        polygon = clippedToHalfPlane(polygon, &TexturedPoint::at, {-edge.y, edge.x}, piece[index]);
    }
    return polygon;
}

} // namespace diorama
