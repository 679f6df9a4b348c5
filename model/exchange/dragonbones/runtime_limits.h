#pragma once

#include "model/exchange/element.h"

namespace diorama {

/// The DragonBones runtime packs a file into arrays, and keeps positions in them as 16-bit numbers. It plays a
/// file that outgrows them wrongly, and reports no error. Throws std::length_error for such a file.
void checkRuntimeLimits(const Element& root);

} // namespace diorama
