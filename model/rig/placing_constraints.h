#pragma once

#include "model/rig/posed_skeleton.h"

// The constraints that move bones as well as rotate them. They can move hit boxes, so they use only arithmetic
// that gives the same bits everywhere. `index` is the constraint's index in the rig. The caller must update the
// frames of the bones below the chain.
namespace diorama {

/// Puts the chain's first joint on the path, and each later joint where the path is one link further on.
void applyPathConstraint(PosedSkeleton& skeleton, std::size_t index, const PathConstraint& path, double mix);

/// Moves, rotates and scales each bone of the chain towards the target bone, in rig coordinates.
void applyTransformConstraint(PosedSkeleton& skeleton, std::size_t index, const TransformConstraint& transform,
                              double mix);

} // namespace diorama
