#pragma once

#include "model/exchange/aseprite/aseprite_file.h"

namespace diorama {

/// Returns, for each frame of `former`, its index in `file`, or nothing if it was deleted. Frames have no ids, so
/// they are recognised by their pictures. If both files have equally many frames, each frame keeps its index.
std::vector<std::optional<std::size_t>> matchAsepriteFrames(const AsepriteFile& former, const AsepriteFile& file);

} // namespace diorama
