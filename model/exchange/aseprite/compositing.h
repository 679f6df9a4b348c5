#pragma once

#include "model/exchange/aseprite/aseprite_file.h"

namespace diorama {

/// Returns the pixels of the whole canvas in one frame, row by row. If `layer` is not empty, only that layer or
/// group is drawn, even if it is hidden. Throws FileError if there is no such frame or layer, or if the pixels are
/// damaged.
std::vector<AsepritePixel> drawAsepriteFrame(const AsepriteFile& file, int frame, const std::string& layer = {});

/// Throws FileError if any compressed pixels in the file are damaged.
void checkAsepritePixels(const AsepriteFile& file);

/// Sorts layers from back to front, as the z-indices of one frame's cels order them.
void sortByZIndex(std::vector<std::size_t>& layers, const AsepriteFrame& frame);

} // namespace diorama
