#include "model/edit/rigs.h"

#include "model/edit/naming.h"
#include "model/project/walk.h"

#include <set>

namespace diorama {
namespace {

constexpr int decimals = 3;

/// Turns a bone's or part's `at` and `angle` from the pose's space into the carrier's frame.
template <class Placed>
void moveIntoFrame(Placed& placed, const BonePose& carrier) {
    placed.at = roundedTo(carrier.frame.unmap(placed.at), decimals);
    placed.angle = roundedTo(shortestTurn(placed.angle - carrier.angle), decimals);
    clampToRanges(placed);
}

template <class Placed>
void changeCarrier(Placed& placed, const BonePose& from, const BonePose& to) {
    placed.at = from.frame.map(placed.at);
    placed.angle += from.angle;
    moveIntoFrame(placed, to);
}

} // namespace

BoneId addBone(Rig& rig, const BoneId& parent, Vec2 joint, Vec2 tip) {
    Bone bone{freeId(rig.bones, "bone"),
              parent,
              joint,
              angleOf(tip - joint),
              roundedTo(distance(joint, tip), decimals),
              {}};
    moveIntoFrame(bone, poseRig(rig, nullptr, 0).of(rig, parent));
    rig.bones.append(bone);
    return bone.id;
}

PartId addPart(Rig& rig, const Pose& pose, Part part) {
    part.id = freeId(rig.parts, part.id.text());
    moveIntoFrame(part, pose.of(rig, part.bone));
    if (isCircle(part))
        part.angle = 0;
    rig.parts.append(part);
    return part.id;
}

void removeBone(Rig& rig, const BoneId& bone) {
    const std::optional<std::size_t> top = rig.bones.indexOf(bone);
    if (!top)
        return;
    const Hierarchy hierarchy(rig);
    std::set<BoneId> removed;
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        if (hierarchy.isWithin(index, *top))
            removed.insert(rig.bones[index].id);
    rig.bones.removeIf([&](const Bone& other) { return removed.contains(other.id); });
    rig.parts.removeIf([&](const Part& part) { return removed.contains(part.bone); });
    for (std::size_t index = 0; index < rig.clips.size(); ++index)
        rig.clips.editAt(index).tracks.removeIf([&](const Track& track) { return removed.contains(track.bone); });
}

bool canCarry(const Rig& rig, const BoneId& parent, const BoneId& bone) {
    const std::optional<std::size_t> above = rig.bones.indexOf(parent);
    const std::optional<std::size_t> below = rig.bones.indexOf(bone);
    return !above || !below || !Hierarchy(rig).isWithin(*above, *below);
}

void reparentBone(Rig& rig, const BoneId& bone, const BoneId& parent) {
    const std::optional<std::size_t> index = rig.bones.indexOf(bone);
    if (!index || rig.bones[*index].parent == parent || !canCarry(rig, parent, bone))
        return;
    const Pose rest = poseRig(rig, nullptr, 0);
    const std::optional<std::size_t> oldParent = Hierarchy(rig).parents[*index];
    Bone& edited = rig.bones.editAt(*index);
    edited.parent = parent;
    changeCarrier(edited, oldParent ? rest.bones[*oldParent] : rest.root, rest.of(rig, parent));
}

void attachPart(Rig& rig, const PartId& part, const BoneId& bone) {
    const Pose rest = poseRig(rig, nullptr, 0);
    if (Part* edited = rig.parts.edit(part); edited && edited->bone != bone)
        changeCarrier(*edited, rest.of(rig, std::exchange(edited->bone, bone)), rest.of(rig, bone));
}

} // namespace diorama
