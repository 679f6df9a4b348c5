#pragma once

#include "model/project/rigs/rig.h"

namespace diorama {

// These functions move what a rig stores relative to a bone, together with its keys in every clip. `change` maps
// the old coordinates to the new ones.

/// Maps an attachment's position, angle and shape.
void mapAttachment(Rig& rig, const AttachmentId& attachment, const Transform& change);
/// Maps a constraint's target, or the points of its path.
void mapConstraintTarget(Rig& rig, const ConstraintId& constraint, const Transform& change);
/// Call this after `placeBone` has changed a bone, which was `before`. `change` maps its old parent's coordinates
/// to its new parent's. If the bone has been mirrored, its keys then rotate it the other way.
void mapBoneKeys(Rig& rig, const Bone& before, const Transform& change);

} // namespace diorama
