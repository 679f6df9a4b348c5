#pragma once

#include "model/project/project.h"
#include "render/image_store.h"

#include <QPainter>

namespace diorama {

/// An object as it stands before play, with its animated tile after `ticks`. The painter is set to world
/// coordinates.
void drawObject(QPainter& painter, ImageStore& images, const Project& project, const Object& object,
                double ticks = 0);

/// The tile that an object is drawn as: its own picture, or its entity type's icon. Null if it has neither, or no
/// box to show one in.
const Picture* pictureOf(const Project& project, const Object& object);

/// A shape that only marks a place, and so is not drawn in play.
bool isMarker(const Project& project, const Object& object);

QColor markerColor(const Project& project, const Object& object);

} // namespace diorama
