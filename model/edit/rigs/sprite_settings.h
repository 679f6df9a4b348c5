#pragma once

#include "model/project/rigs/rig.h"
#include "model/project/rigs/rig_settings.h"

namespace diorama {

/// Returns settings that make a sprite about `height` tall. If `standsOnOrigin` is false, it is centred instead.
/// `artHeight` is the height of its visible pixels. With 0, all of the canvas above the pivot counts.
RigSettings fittedSpriteSettings(const Rig& sprite, double height, Facing facing, bool standsOnOrigin,
                                 double artHeight = 0);

} // namespace diorama
