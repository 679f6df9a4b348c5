#pragma once

#include "model/present/draw/graphics.h"
#include "model/present/pictures.h"

namespace diorama {

/// Returns the graphic of tiles or of an image in a box, whose top-left corner is the origin of `frame`. A single
/// tile fills the box. A block or an image keeps its proportions.
TileGraphic stillPictureGraphic(const Project& project, const Picture& picture, const Transform& frame, Vec2 size,
                                double ticks);

/// Works like `stillPictureGraphic`, for a picture whose owner is at `centre` and faces along `facing`.
TileGraphic centredPictureGraphic(const Project& project, const CentredPicture& picture, Vec2 centre, Vec2 facing,
                                  double ticks);

/// Adds a picture of any kind. A sprite plays one clip here, because no state machine runs for it.
void addCentredPicture(Graphics& graphics, const Project& project, const CentredPicture& picture, Vec2 centre,
                       Vec2 facing, double ticks);

} // namespace diorama
