#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// Each armature becomes a rig. Throws FileError.
Import importDragonBones(const Element& root, const ImageProbe& probe);

} // namespace diorama
