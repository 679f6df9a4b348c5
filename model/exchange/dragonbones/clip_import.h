#pragma once

#include "model/exchange/dragonbones/slot_import.h"

namespace diorama {

/// An animation as a clip with no id yet. Parts get the swaps that its keys need. Throws FileError.
Clip readAnimation(const Element& animation, double frameRate, Rig& rig, const std::vector<ReadSlot>& slots,
                   Losses& losses);

} // namespace diorama
