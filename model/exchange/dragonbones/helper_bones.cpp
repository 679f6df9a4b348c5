#include "model/exchange/dragonbones/helper_bones.h"

#include "model/edit/naming.h"
#include "model/exchange/dragonbones/export_warnings.h"
#include "model/rig/armature.h"

#include <algorithm>

namespace diorama {

namespace {

void putParentsFirst(Rig& rig) {
    const Hierarchy hierarchy(rig);
    const SharedList<Bone> bones = std::exchange(rig.bones, {});
    for (const std::size_t index : hierarchy.parentsFirst) {
        Bone bone = bones[index];
        bone.parent = hierarchy.parents[index] ? bone.parent : BoneId();
        rig.bones.append(bone);
    }
}

BoneId addHelperBone(Rig& rig, const std::string& name, const BoneId& parent, Vec2 at, double angle = 0) {
    BoneId id = freeId(rig.bones, name);
    rig.bones.append({id, rig.bones.find(parent) ? parent : BoneId(), at, angle});
    return id;
}

bool isKeyedInAnyClip(const Rig& rig, const Channel& channel) {
    return std::ranges::any_of(rig.clips, [&](const Clip& clip) {
        return std::ranges::count(clip.tracks, channel, &Track::channel) > 0;
    });
}

/// Moves the keys of one channel to another in all clips. `convert` changes their values.
void moveKeysToChannel(Rig& rig, const Channel& from, const Channel& to,
                       const std::function<double(double)>& convert = std::identity()) {
    for (std::size_t clip = 0; clip < rig.clips.size(); ++clip)
        for (std::size_t index = 0; index < rig.clips[clip].tracks.size(); ++index) {
            if (rig.clips[clip].tracks[index].channel() != from)
                continue;
            Track moved = Track::of(to);
            moved.keys = rig.clips[clip].tracks[index].keys;
            for (Key& key : moved.keys)
                key.value = convert(numberOf(key.value));
            rig.clips.editAt(clip).tracks.editAt(index) = std::move(moved);
        }
}

void giveTargetABone(Rig& rig, std::size_t index) {
    Constraint constraint = rig.constraints[index];
    const Channel x{constraint.id, AnimatedProperty::TargetX};
    const Channel y{constraint.id, AnimatedProperty::TargetY};
    Vec2& target = *targetOf(constraint);
    BoneId& targetBone = *targetBoneOf(constraint);
    if (rig.bones.find(targetBone) && target == Vec2{} && !isKeyedInAnyClip(rig, x) && !isKeyedInAnyClip(rig, y))
        return;
    targetBone =
        addHelperBone(rig, std::string(constraint.id.text()) + "_target", targetBone, std::exchange(target, {}));
    moveKeysToChannel(rig, x, {targetBone, AnimatedProperty::X});
    moveKeysToChannel(rig, y, {targetBone, AnimatedProperty::Y});
    rig.constraints.editAt(index) = std::move(constraint);
}

void giveAttachmentABone(Rig& rig, std::size_t index) {
    Attachment box = rig.attachments[index];
    const auto isKeyed = [&](AnimatedProperty property) {
        return hasCurve(property) && isKeyedInAnyClip(rig, {box.id, property});
    };
    if (!isPoint(box) && std::ranges::none_of(attachmentProperties, isKeyed))
        return;
    box.bone = addHelperBone(rig, std::string(box.id.text()), box.bone, std::exchange(box.at, {}),
                             std::exchange(box.angle, 0));
    moveKeysToChannel(rig, {box.id, AnimatedProperty::BoxX}, {box.bone, AnimatedProperty::X});
    moveKeysToChannel(rig, {box.id, AnimatedProperty::BoxY}, {box.bone, AnimatedProperty::Y});
    moveKeysToChannel(rig, {box.id, AnimatedProperty::BoxAngle}, {box.bone, AnimatedProperty::Angle});
    const auto moveSizeKeys = [&](AnimatedProperty from, AnimatedProperty to, double& side) {
        if (!isRectangle(box) || !isKeyed(from))
            return;
        // A side of length 0 could not be scaled.
        const double rest = std::exchange(side, std::max(side, 1.0));
        moveKeysToChannel(rig, {box.id, from}, {box.bone, to},
                          [&](double added) { return (rest + added) / side - 1; });
    };
    moveSizeKeys(AnimatedProperty::BoxWidth, AnimatedProperty::ScaleX, box.size.x);
    moveSizeKeys(AnimatedProperty::BoxHeight, AnimatedProperty::ScaleY, box.size.y);
    rig.attachments.editAt(index) = std::move(box);
}

} // namespace

bool hasDragonBonesKind(const Rig& rig, const Constraint& constraint) {
    const Bone* bone = rig.bones.find(constraint.bone);
    if (!bone)
        return false;
    const int chain = rig.bones.find(bone->parent) ? constraint.chain : 1;
    if (const LookAtConstraint* look = constraint.as<LookAtConstraint>())
        return chain == 1 && look->gaze == 0 && !look->watchesPlayer;
    return constraint.as<IkConstraint>() && bone->length > 0 && chain <= 2;
}

Rig withHelperBones(Rig rig, Losses& losses) {
    putParentsFirst(rig);
    const SharedList<Bone> ownBones = rig.bones;
    rig.constraints = rig.constraints.filtered([&](const Constraint& one) { return ownBones.find(one.bone); });
    for (std::size_t index = 0; index < rig.constraints.size(); ++index)
        if (hasDragonBonesKind(rig, rig.constraints[index]))
            giveTargetABone(rig, index);
    for (std::size_t index = 0; index < rig.attachments.size(); ++index)
        giveAttachmentABone(rig, index);
    BoneId origin;
    const auto attachToOrigin = [&](BoneId& bone) {
        if (origin.empty()) {
            origin = addHelperBone(rig, "origin", {}, {});
            losses.add(titledName(rig.id) + " was given a " + titledName(origin) +
                       " to hold the parts that had no bone");
        }
        bone = origin;
    };
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        if (!ownBones.find(rig.parts[index].bone))
            attachToOrigin(rig.parts.editAt(index).bone);
    for (std::size_t index = 0; index < rig.attachments.size(); ++index)
        if (!rig.bones.find(rig.attachments[index].bone))
            attachToOrigin(rig.attachments.editAt(index).bone);
    return rig;
}

} // namespace diorama
