#pragma once

#include "model/edit/rigs/sprites.h"
#include "model/exchange/aseprite/aseprite_file.h"
#include "model/exchange/losses.h"

namespace diorama {

/// Turns tags into clips, and slices into the pivot and boxes. `frames` are the pictures of the animation's
/// frames. Every clip and box of the result has a name of its own, and there is at least one clip. Throws
/// FileError, which names `file`, if the clips are over a limit.
SpriteDescription describeSprite(const AsepriteAnimation& animation, std::vector<SpriteFrame> frames,
                                 const std::string& file, Losses& losses);

/// Describes a sprite whose images are the file's frames.
SpriteDescription describeSprite(const AsepriteFile& file, Losses& losses);

} // namespace diorama
