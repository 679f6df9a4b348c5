#pragma once

#include "model/rig/armature.h"

namespace diorama {

// These functions edit several bones at once. They work on the rest pose, in the rig's own coordinates.

/// Returns the chain of bones that IK moves when the user drags the end of the bone `last`, with parents first.
/// The chain stops at a pinned joint, a bone with several children, a locked bone, the end of an IK constraint's
/// chain, or a root of zero length.
std::vector<std::size_t> limbTo(const Armature& armature, std::size_t last);

/// Returns those of the bones that are not below another of them, with parents first.
std::vector<std::size_t> topmostBones(const Hierarchy& hierarchy, const std::vector<std::size_t>& bones);
std::vector<BoneId> topmostBones(const Rig& rig, const std::vector<BoneId>& bones);

/// One end of a bone. Bones that meet at that point share the joint.
struct Joint {
    std::size_t bone = 0;
    bool isTip = false;
    bool operator==(const Joint&) const = default;
};

enum class Children { Stay, Follow };

/// Moves a joint. The bone that ends at the joint stretches to follow it. Bones and parts that do not follow keep
/// their exact positions in the rig.
void moveJoint(Rig& rig, Joint joint, Vec2 to, Children children);
/// Divides a bone into a chain of `count` equal bones, and returns the last of them.
BoneId divideBone(Rig& rig, const BoneId& bone, int count);
/// Mirrors the bone's angle limits about its current angle, and reverses its bend direction.
void mirrorLimits(Bone& bone);
/// Returns the name with left and right, or near and far, swapped. Returns nothing if the name has none of those
/// words.
std::optional<std::string> counterpartName(const std::string& name);

} // namespace diorama
