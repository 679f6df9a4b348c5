#pragma once

#include "model/project/rigs/rig.h"

namespace diorama {

// Each of these functions copies something together with its keys in every clip, and returns the copy's id.

/// Copies a bone and its descendants, with their parts, attachments and constraints. The copy is shifted a little
/// to the right.
BoneId duplicateBranch(Rig& rig, const BoneId& top);
/// Works like `duplicateBranch`, but mirrors the copy about the vertical line through the parent's joint, or
/// through the origin if there is no parent. The copy moves as the mirror image of the original.
BoneId mirrorBranch(Rig& rig, const BoneId& top);

/// Copies a part onto the same bone, a little to the right.
PartId duplicatePart(Rig& rig, const PartId& part);
/// Copies a part onto the same bone, and mirrors it about the vertical line through that bone's joint.
PartId mirrorPart(Rig& rig, const PartId& part);

AttachmentId duplicateAttachment(Rig& rig, const AttachmentId& attachment);
AttachmentId mirrorAttachment(Rig& rig, const AttachmentId& attachment);

} // namespace diorama
