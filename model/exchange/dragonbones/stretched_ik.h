#pragma once

#include "model/exchange/losses.h"
#include "model/rig/posed_skeleton.h"

namespace diorama {

// The two programs solve IK differently if a chain inherits uneven scale or shear. Diorama turns the bones inside
// the stretched space, so their lengths on the screen change. DragonBones stretches the bones first, and then
// turns them as rigid pieces.

/// Returns whether any bone of the chain inherits uneven scale or shear in this pose.
bool inheritsStretch(const PosedSkeleton& skeleton, std::span<const std::size_t> chain);

/// Makes the stretched IK chains of an imported rig pose as they do in DragonBones. Their bones stop inheriting
/// scale, and get the scale and shear that they inherited as their own. The constraints stay in the rig.
void matchStretchedIk(Rig& rig, double frameRate, Losses& losses, const Element& where);

} // namespace diorama
