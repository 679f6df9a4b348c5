#pragma once

#include "model/project/project.h"
#include "render/image_store.h"

#include <QPainter>

namespace diorama {

/// An object as it stands before play, with its animated tile after `ticks`. The painter is set to world
/// coordinates.
void drawObject(QPainter& painter, ImageStore& images, const Project& project, const Object& object,
                double ticks = 0);

QColor markerColor(const Project& project, const Object& object);

} // namespace diorama
