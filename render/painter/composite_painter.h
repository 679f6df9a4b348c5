#pragma once

#include "model/present/draw/graphics.h"
#include "render/images/image_store.h"

class QPainter;

namespace diorama {

/// The painter must be set to world coordinates.
void paintComposite(QPainter& painter, ImageStore& images, const CompositeGraphic& graphic);

} // namespace diorama
