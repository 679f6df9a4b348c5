#pragma once

#include "model/project/project.h"
#include "model/rig/pose.h"

namespace diorama {

// These functions edit a rig's rest pose. A "frame" is the transform of a bone or part. Points and frames are in
// the rig's own coordinates.

/// Adds a bone from `joint` to `tip`. It is a child of `parent`, unless that is empty.
BoneId addBone(Rig& rig, const BoneId& parent, Vec2 joint, Vec2 tip);
/// Call this for a new bone. If the bone lies on a part that is attached to no bone, this attaches the part to the
/// bone, and gives the bone the part's name. Of several such parts, it takes the one that the bone runs along from
/// end to end. Returns the bone's id, which may have changed.
BoneId adoptLoosePart(Rig& rig, const BoneId& bone);
/// Adds a part in front of the others, with a free id based on `part.id`. The position and angle in `part` say
/// where it should appear in `pose`.
PartId addPart(Rig& rig, const Pose& pose, Part part);
/// Adds a constraint that ends on `bone`, with a chain length and values that suit that bone. The rest pose does
/// not change.
ConstraintId addConstraint(Rig& rig, const BoneId& bone, ConstraintKind kind);

// Each of these functions also removes the tracks, weights and constraints that depend on the removed item.

/// Removes the bone, its descendants, and their parts and attachments.
void removeFromRig(Rig& rig, const BoneId& bone);
void removeFromRig(Rig& rig, const PartId& part);
void removeFromRig(Rig& rig, const ConstraintId& constraint);
void removeFromRig(Rig& rig, const SkinId& skin);
void removeFromRig(Rig& rig, const ClipId& clip);
void removeFromRig(Rig& rig, const AttachmentId& attachment);
void removeFromRig(Rig& rig, const RigStateId& state);
void removeFromRig(Rig& rig, const TransitionId& transition);

/// Returns whether the rig's tab shows the bone. Hiding a bone also hides its descendants.
bool isShownInEditor(const Rig& rig, const BoneId& bone);
/// Returns whether tools may change the part: neither it nor its bone is hidden or locked.
bool isEditable(const Rig& rig, const Part& part);

/// Returns whether `parent` can become the parent of `bone` without making a cycle.
bool canBeParentOf(const Rig& rig, const BoneId& parent, const BoneId& bone);
/// Gives the bone a new parent without moving it in the rest pose. Does nothing if that would make a cycle.
void reparentBone(Rig& rig, const BoneId& bone, const BoneId& parent);
/// Sets what the bone inherits from its parent, without moving it in the rest pose.
void setInheritance(Rig& rig, const BoneId& bone, bool inheritsRotation, bool inheritsScale);
/// Attaches the part to another bone without moving it in the rest pose.
void attachPart(Rig& rig, const PartId& part, const BoneId& bone);
/// Attaches a box or point to another bone without moving it in the rest pose.
void attachToBone(Rig& rig, const AttachmentId& attachment, const BoneId& bone);
/// Attaches the constraint's target to another bone without moving it in the rest pose.
void attachTarget(Rig& rig, const ConstraintId& constraint, const BoneId& bone);

/// Sets the bone's position, angle, scale and shear relative to its parent. `frame` is the transform that the bone
/// should get in the rig, and `parent` is the transform of its parent. The bone's angle limits rotate with the
/// bone.
void placeBone(Bone& bone, const Transform& frame, const Transform& parent);
/// Positions the part relative to its bone. `frame` is the transform that the part should get in the rig, and
/// `carrier` is the transform of its bone.
void placePart(Part& part, const Transform& frame, const Transform& carrier);
/// Moves, rotates and evenly scales a part in the rest pose. `change` is in the rig's coordinates.
void transformPart(Part& part, const Transform& change, const Transform& carrier);
/// Returns `wanted`, or else `wanted` with a number that sets it apart from the names of the part's swaps.
std::string freeSwapName(const Part& part, const std::string& wanted);
/// Moves the part's pivot to `to`, which is in the part's own coordinates. The part's image does not move.
void movePivot(Part& part, Vec2 to);
/// Scales the size of the part, and of its image swaps (its alternative images).
void scalePart(Part& part, Vec2 factors);

} // namespace diorama
