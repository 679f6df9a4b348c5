#pragma once

#include "model/project/tiles/tile_grid.h"
#include "model/project/tiles/tileset.h"

#include <QPainter>

namespace diorama {

/// Draws a tile's collision shape over its cell. The colour shows the kind of collision.
void paintCollisionMark(QPainter& painter, const QRectF& cell, Collision collision, Flips flips = {});

/// Marks a solid object with brackets at its corners. An object that has no picture to hide is also hatched.
void paintSolidMark(QPainter& painter, const QRectF& box, bool hasPicture);

} // namespace diorama
