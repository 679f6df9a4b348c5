#include "model/edit/rigs/copying.h"

#include "model/edit/naming.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/reframing.h"
#include "model/edit/rigs/rigs.h"
#include "model/project/schema/walk.h"
#include "model/rig/skinning.h"

#include <map>

namespace diorama {

namespace {

/// Copies records within one rig, and moves the copies.
class RigCopier {
public:
    /// `move` is in the rig's coordinates.
    RigCopier(Rig& rig, const Transform& move) : rig_(rig), before_(rig), rest_(restPose(rig)), move_(move) {}

    BoneId copyBranch(const BoneId& top) {
        for (const std::size_t index : Hierarchy(before_).branch(before_.bones.indexOf(top).value()))
            copyBone(before_.bones[index]);
        // The copied parts stay together in the drawing order, behind the originals.
        std::optional<std::size_t> place;
        std::map<PartId, PartId> parts;
        for (const Part& part : before_.parts)
            if (bones_.contains(part.bone)) {
                place = place ? *place + 1 : rig_.parts.indexOf(part.id).value();
                parts[part.id] = copyPart(part, *place);
            }
        for (const auto& [original, copy] : parts)
            if (const auto mask = parts.find(before_.parts.find(original)->mask); mask != parts.end())
                rig_.parts.edit(copy)->mask = mask->second;
        for (const Attachment& attachment : before_.attachments)
            if (bones_.contains(attachment.bone))
                copyAttachment(attachment);
        for (const Constraint& constraint : before_.constraints)
            if (bones_.contains(constraint.bone))
                copyConstraint(constraint);
        return bones_.at(top);
    }

    PartId copyPart(const Part& original, std::size_t place) {
        Part part = withCopiedBones(original);
        if (!bones_.contains(original.bone))
            placePart(part, move_ * rest_.frameOf(before_, original), rest_.of(before_, original.bone).frame);
        for (std::size_t index = 0; part.mesh && index < part.mesh->weights.size(); ++index)
            if (const BoneWeights& weights = original.mesh->weights[index];
                bindPoseOf(weights) && !bones_.contains(weights.bone)) {
                const Transform bind = moveOn(weights.bone) * *bindPoseOf(weights);
                part.mesh->weights.editAt(index).bind = {bind.origin, bind.xAxis, bind.yAxis};
            }
        rig_.parts.insert(place, part);
        copyTracks(original.id, part.id);
        return part.id;
    }

    AttachmentId copyAttachment(const Attachment& original) {
        const Attachment attachment = withCopiedBones(original);
        rig_.attachments.append(attachment);
        copyTracks(original.id, attachment.id);
        if (!bones_.contains(original.bone))
            mapAttachment(rig_, attachment.id, moveOn(original.bone));
        return attachment.id;
    }

private:
    /// Returns the move in the coordinates of a bone.
    Transform moveOn(const BoneId& bone) const {
        const Transform& frame = rest_.of(before_, bone).frame;
        return cross(frame.xAxis, frame.yAxis) == 0 ? Transform() : frame.inverse() * move_ * frame;
    }

    /// Returns the record with a free name. Where it refers to a bone that has been copied, it refers to the copy.
    template <class Kind>
    Kind withCopiedBones(Kind record) const {
        const std::string name = record.id.text();
        changeValues<BoneId>(record, [&](BoneId& id) { id = bones_.contains(id) ? bones_.at(id) : id; });
        record.id = freeId(rig_.*listInRig<Kind>(),
                           counterpartName(name).value_or(move_.handedness() < 0 ? name + "-mirror" : name));
        return record;
    }

    void copyTracks(const TrackOwner& from, const TrackOwner& to) {
        for (std::size_t clip = 0; clip < before_.clips.size(); ++clip)
            for (const Track& track : before_.clips[clip].tracks)
                if (track.channel().owner == from) {
                    Track copy = Track::of({to, track.property});
                    copy.keys = track.keys;
                    rig_.clips.editAt(clip).tracks.append(copy);
                }
    }

    void copyBone(const Bone& original) {
        const bool isTop = bones_.empty();
        const Bone unplaced = withCopiedBones(original);
        Bone bone = unplaced;
        // A bone that does not inherit its parent's rotation does not inherit its mirroring either.
        if (isTop || !bone.inheritsRotation)
            placeBone(bone, move_ * rest_.of(before_, original.id).frame,
                      (isTop ? Transform() : move_) * rest_.of(before_, original.parent).frame);
        bones_[original.id] = bone.id;
        rig_.bones.append(bone);
        copyTracks(original.id, bone.id);
        mapBoneKeys(rig_, unplaced, isTop ? moveOn(original.parent) : Transform());
    }

    void copyConstraint(const Constraint& original) {
        Constraint constraint = withCopiedBones(original);
        if (FootConstraint* foot = constraint.as<FootConstraint>())
            foot->stepGroup = foot->stepGroup == StepGroup::First ? StepGroup::Second : StepGroup::First;
        rig_.constraints.append(constraint);
        copyTracks(original.id, constraint.id);
        if (const BoneId* carrier = targetBoneOf(original); carrier && !bones_.contains(*carrier))
            mapConstraintTarget(rig_, constraint.id, moveOn(*carrier));
    }

    Rig& rig_;
    const Rig before_;
    const Pose rest_;
    const Transform move_;
    /// The copy of each bone that has been copied so far.
    std::map<BoneId, BoneId> bones_;
};

RigCopier shiftingCopier(Rig& rig) {
    return {rig, Transform::place({8, 0})};
}

RigCopier mirroringCopier(Rig& rig, const BoneId& about) {
    return {rig, Transform::place({2 * restPose(rig).of(rig, about).frame.origin.x, 0}, 0, {-1, 1})};
}

} // namespace

BoneId duplicateBranch(Rig& rig, const BoneId& top) {
    return shiftingCopier(rig).copyBranch(top);
}

BoneId mirrorBranch(Rig& rig, const BoneId& top) {
    return mirroringCopier(rig, rig.bones.find(top)->parent).copyBranch(top);
}

PartId duplicatePart(Rig& rig, const PartId& part) {
    const Part original = *rig.parts.find(part);
    return shiftingCopier(rig).copyPart(original, rig.parts.indexOf(part).value() + 1);
}

PartId mirrorPart(Rig& rig, const PartId& part) {
    const Part original = *rig.parts.find(part);
    return mirroringCopier(rig, original.bone).copyPart(original, rig.parts.indexOf(part).value() + 1);
}

AttachmentId duplicateAttachment(Rig& rig, const AttachmentId& attachment) {
    const Attachment original = *rig.attachments.find(attachment);
    return shiftingCopier(rig).copyAttachment(original);
}

AttachmentId mirrorAttachment(Rig& rig, const AttachmentId& attachment) {
    const Attachment original = *rig.attachments.find(attachment);
    return mirroringCopier(rig, original.bone).copyAttachment(original);
}

} // namespace diorama
