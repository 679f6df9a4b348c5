#pragma once

#include "model/present/draw/draw_list.h"

#include <diorama/draw.h>

namespace diorama {

/// Turns a draw list into the runtime's triangles and texts, in pixels of the list's surface. A graphic whose
/// image is missing is left out.
std::vector<runtime::BlendedItem> flatten(const DrawList& list, const runtime::ImageSizes& imageSizes);

} // namespace diorama
