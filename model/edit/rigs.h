#pragma once

#include "model/geometry/pose.h"

// Edits of a rig's rest pose. Points are in the rig's own space.
namespace diorama {

/// A bone from `joint` to `tip`, below `parent` if there is one.
BoneId addBone(Rig& rig, const BoneId& parent, Vec2 joint, Vec2 tip);

/// Adds a part in front, with a free id made from `part.id`. Its `at` and `angle` are given in `pose`'s space.
PartId addPart(Rig& rig, const Pose& pose, Part part);

/// Removes a bone with all below it, and their parts and tracks.
void removeBone(Rig& rig, const BoneId& bone);

/// Whether `parent` can carry `bone` without a cycle.
bool canCarry(const Rig& rig, const BoneId& parent, const BoneId& bone);

/// The bone stays where it is at rest. Does nothing if that would make a cycle.
void reparentBone(Rig& rig, const BoneId& bone, const BoneId& parent);

/// The part stays where it is at rest.
void attachPart(Rig& rig, const PartId& part, const BoneId& bone);

} // namespace diorama
