#pragma once

#include "model/exchange/dragonbones/slot_import.h"

namespace diorama {

/// Converts a DragonBones animation to a clip that has no id yet. Throws FileError.
Clip readAnimation(const Element& animation, double frameRate, const Rig& rig,
                   const std::vector<ImportedSlot>& slots, Losses& losses);

} // namespace diorama
