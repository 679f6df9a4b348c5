#pragma once

#include "model/exchange/aseprite/sprite_description.h"

namespace diorama {

/// Returns a rig without bones that has a part for each visible layer. It has the pivot, boxes and clips of the
/// sprite that `description` describes, except that a file with one frame and no tags gives no clip.
Rig buildRigOfLayers(RigId id, const AsepriteFile& file, const SpriteDescription& description, Losses& losses);

/// Gives such a rig the file's present layers and frames, and the clips and boxes that `description` names. A part
/// keeps its bone, place, pivot and scale. `former` is the file as it was before, or null if that is not known.
void updateRigOfLayers(Rig& rig, const AsepriteFile& file, const AsepriteFile* former,
                       const SpriteDescription& description);

} // namespace diorama
