#pragma once

#include "model/exchange/losses.h"
#include "model/rig/armature.h"

namespace diorama {

// Any function in this file may throw FileError.

/// Returns the position, angle, scale and shear in the `transform` of `owner`.
LocalBonePose localPoseOfTransform(const Element& owner);
/// Returns a rig with the armature's bones and IK constraints. The rig has no id yet.
Rig readSkeleton(const Element& armature, Losses& losses);
/// Returns the bone that an attribute of `owner` names. Throws FileError if the rig has no such bone.
const Bone& boneNamedBy(const Element& owner, std::string_view attribute, const Rig& rig);
/// Converts DragonBones colour multipliers, which give each channel in percent, to a colour. `opacity`
/// multiplies its alpha.
Color colorOfMultipliers(const Element& color, double opacity);
/// Returns the product of the slot's `alpha` and that of all the bones above it.
double opacityOfSlot(const Element& slot, const Element& armature);
/// Reads a choice that a file may give as a word, or as an index into `words`. Returns the word in lower case. The
/// first word is the default.
std::string wordOrNumber(const Element& owner, std::string_view key, const std::vector<std::string_view>& words);

/// Sorts IK constraints into the order in which DragonBones solves them. Each constraint comes after those that
/// move its target or an ancestor of its chain. All of them must have a bone and a target bone.
void sortAsInDragonBones(Rig& rig);

/// Returns whether the bone has uneven scale or shear, or is mirrored, at rest or in any clip.
bool isEverStretched(const Rig& rig, const Bone& bone);

/// Adds a warning for each bone that DragonBones and Diorama pose differently: one that inherits uneven scale or
/// shear, but not rotation.
void warnAboutInheritance(const Rig& rig, Losses& losses, const Element& where);

} // namespace diorama
