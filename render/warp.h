#pragma once

#include "model/core/transform.h"
#include "render/pixels.h"

#include <span>

namespace diorama {

/// Lays a sprite on the pixels whose middles are inside a convex outline. Outlines that share an edge share no
/// pixel. All round the sprite is clear, which smooths its edge.
void layOnWarped(const Surface& surface, std::span<const Vec2> outline, const Sprite& sprite,
                 const Transform& spriteToSurface, bool smooth);

} // namespace diorama
