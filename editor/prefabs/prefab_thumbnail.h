#pragma once

#include "editor/document/rendering.h"

#include <QImage>

namespace diorama {

/// Draws a prefab in the middle of a picture of this size. The art of its auto-layers is drawn afresh.
QImage thumbnailOf(Rendering& rendering, const Project& project, const Prefab& prefab, QSize size);

} // namespace diorama
