#pragma once

#include "model/rig/posed_skeleton.h"

namespace diorama {

/// Gives a new path or transform constraint the values with which its bones stay in their rest pose. A path runs
/// through the joints of the chain and on beyond its tip. Other constraints are left alone.
void fitToRestPose(Constraint& constraint, const PosedSkeleton& rest);

} // namespace diorama
