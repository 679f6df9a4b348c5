#pragma once

#include "model/exchange/dragonbones/baking.h"
#include "model/exchange/dragonbones/slot_export.h"

namespace diorama {

/// Adds one of the rig's clips to the armature, whose slots have been written.
void writeAnimation(Element& armature, const BakedRig& baked, const Clip& clip, const WrittenSlots& written,
                    Losses& losses);

} // namespace diorama
