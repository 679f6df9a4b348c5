#include "model/edit/rigs/rigs.h"

#include "model/edit/naming.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/reframing.h"
#include "model/edit/rigs/weights.h"
#include "model/geometry/picker.h"
#include "model/project/schema/walk.h"

#include <set>

namespace diorama {

namespace {

constexpr int positionDecimals = 3;
constexpr int scaleDecimals = 6;

void removeOrphanTracks(Rig& rig, const Rig& before) {
    const Armature was(before);
    const Armature is(rig);
    const auto isOrphan = [&](const Track& track) {
        return was.indexOf(track.channel().owner) && !is.indexOf(track.channel().owner);
    };
    for (std::size_t index = 0; index < rig.clips.size(); ++index)
        if (std::ranges::any_of(rig.clips[index].tracks, isOrphan))
            rig.clips.editAt(index).tracks.removeIf(isOrphan);
}

} // namespace

void placeBone(Bone& bone, const Transform& frame, const Transform& parent) {
    const Transform basis = inheritedFrame(bone, parent);
    const double signX = bone.scale.x < 0 ? -1 : 1;
    const Vec2 x = basis.unmapDirection(frame.xAxis) * signX;
    const Vec2 y = basis.unmapDirection(frame.yAxis);
    const double signY = cross(x, y) < 0 ? -1 : 1;
    const double before = bone.withinLimits(bone.angle);
    if (signY * bone.scale.y < 0)
        mirrorLimits(bone);
    bone.at = roundedTo(parent.unmap(frame.origin), positionDecimals);
    bone.angle = roundedTo(angleOf(x), positionDecimals);
    bone.scale = roundedTo({length(x) * signX, length(y) * signY}, scaleDecimals);
    bone.shear = y == Vec2{} ? 0 : roundedTo(angleBetween({-x.y, x.x}, y * signY), positionDecimals);
    for (std::optional<double>* limit : {&bone.minAngle, &bone.maxAngle})
        if (*limit)
            **limit = roundedTo(**limit + bone.angle - before, positionDecimals);
    clampToRanges(bone);
}

void scalePart(Part& part, Vec2 factors) {
    if (isCircle(part))
        part.radius = roundedTo(part.radius * std::sqrt(factors.x * factors.y), positionDecimals);
    else
        part.size = roundedTo(scaled(part.size, factors), positionDecimals);
    for (std::size_t index = 0; index < part.swaps.size(); ++index) {
        ImageSwap& swap = part.swaps.editAt(index);
        swap.size = roundedTo(scaled(swap.size, factors), positionDecimals);
        swap.offset = roundedTo(scaled(swap.offset, factors), positionDecimals);
        clampToRanges(swap);
    }
    clampToRanges(part);
}

void placePart(Part& part, const Transform& frame, const Transform& carrier) {
    const Transform local = carrier.inverse() * frame;
    part.at = roundedTo(local.origin, positionDecimals);
    if (hasCorners(part)) {
        part.angle = roundedTo(angleOf(part.flipX ? -local.xAxis : local.xAxis), positionDecimals);
        part.flipY = (local.handedness() < 0) != part.flipX;
    }
    if (cross(local.xAxis, local.yAxis) != 0)
        scalePart(part, {length(local.xAxis), length(local.yAxis)});
    clampToRanges(part);
}

void movePivot(Part& part, Vec2 to) {
    if (part.size.x <= 0 || part.size.y <= 0)
        return;
    part.at = roundedTo(part.frame().map(to), positionDecimals);
    part.pivot = roundedTo(part.pivot + Vec2{to.x / part.size.x, to.y / part.size.y}, scaleDecimals);
    clampToRanges(part);
}

BoneId addBone(Rig& rig, const BoneId& parent, Vec2 joint, Vec2 tip) {
    Bone bone{freeId(rig.bones, "bone"), parent, {}};
    const Transform carrier = restPose(rig).of(rig, parent).frame;
    const Vec2 span = carrier.unmapDirection(tip - joint);
    bone.at = roundedTo(carrier.unmap(joint), positionDecimals);
    bone.angle = roundedTo(angleOf(span), positionDecimals);
    bone.length = roundedTo(length(span), positionDecimals);
    clampToRanges(bone);
    rig.bones.append(bone);
    return bone.id;
}

BoneId adoptLoosePart(Rig& rig, const BoneId& bone) {
    const Pose rest = restPose(rig);
    const Vec2 boneCentre = rest.of(rig, bone).frame.map({rig.bones.find(bone)->length / 2, 0});
    std::vector<std::size_t> parts = partsAt(rig, rest, boneCentre, 0);
    std::erase_if(parts, [&](std::size_t part) { return !rig.parts[part].bone.empty(); });
    if (parts.empty())
        return bone;
    const PartId nearest =
        rig.parts[std::ranges::min(parts, {},
                                   [&](std::size_t part) {
                                       return distance(rig.parts[part].frame().map(rig.parts[part].box().centre()),
                                                       boneCentre);
                                   })]
            .id;
    BoneId name = freeId(rig.bones, nearest.text());
    replaceValue(rig, BoneId(bone), name);
    attachPart(rig, nearest, name);
    return name;
}

PartId addPart(Rig& rig, const Pose& pose, Part part) {
    part.id = freeId(rig.parts, part.id.text());
    placePart(part, part.frame(), pose.of(rig, part.bone).frame);
    rig.parts.append(part);
    return part.id;
}

ConstraintId addConstraint(Rig& rig, const BoneId& bone, ConstraintKind kind) {
    const Armature armature(rig);
    const PosedSkeleton rest(armature, armature.rest());
    const std::size_t last = rig.bones.indexOf(bone).value();
    const std::vector<std::size_t> limb = limbTo(armature, last);
    Constraint constraint{freeId(rig.constraints, bone.text() + '-' + std::string(kindKey(kind))), std::move(kind),
                          bone, static_cast<int>(limb.size())};
    const Vec2 ahead = rest.tip(last) - rest.frame(last).origin;
    if (Vec2* target = targetOf(constraint))
        *target =
            roundedTo(rest.tip(last) + (constraint.as<LookAtConstraint>() ? ahead : Vec2{}), positionDecimals);
    if (constraint.as<LookAtConstraint>())
        constraint.chain = 1;
    if (FootConstraint* foot = constraint.as<FootConstraint>()) {
        const double reach = distance(rest.frame(limb.front()).origin, rest.tip(last));
        foot->stride = std::clamp(std::round(reach * 0.6), 1.0, 1e6);
        foot->lift = std::min(std::round(reach * 0.2), 1e6);
        foot->stepGroup =
            std::ranges::count_if(rig.constraints,
                                  [](const Constraint& other) { return other.as<FootConstraint>(); }) %
                        2 ==
                    0
                ? StepGroup::First
                : StepGroup::Second;
    }
    clampToRanges(constraint);
    rig.constraints.append(constraint);
    return constraint.id;
}

void removeFromRig(Rig& rig, const BoneId& bone) {
    const std::optional<std::size_t> top = rig.bones.indexOf(bone);
    if (!top)
        return;
    const Rig before = rig;
    const Hierarchy hierarchy(before);
    const BoneId recipient = hierarchy.parents[*top] ? before.bones[*top].parent : BoneId();
    std::set<BoneId> removed;
    for (const std::size_t index : hierarchy.branch(*top))
        removed.insert(before.bones[index].id);
    for (const Constraint& constraint : before.constraints)
        if (const BoneId* carrier = targetBoneOf(constraint); carrier && removed.contains(*carrier))
            attachTarget(rig, constraint.id, {});
    rig.bones.removeIf([&](const Bone& other) { return removed.contains(other.id); });
    rig.parts.removeIf([&](const Part& part) { return removed.contains(part.bone); });
    rig.constraints.removeIf([&](const Constraint& constraint) { return removed.contains(constraint.bone); });
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        for (const BoneId& gone : removed)
            if (containsValue(rig.parts[index].mesh, gone))
                transferWeights(*rig.parts.editAt(index).mesh, gone, recipient);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const PartId& part) {
    const Rig before = rig;
    rig.parts.remove(part);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const ConstraintId& constraint) {
    const Rig before = rig;
    rig.constraints.remove(constraint);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const SkinId& skin) {
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        if (containsValue(rig.parts[index], skin))
            rig.parts.editAt(index).swaps.removeIf([&](const ImageSwap& swap) { return swap.skin == skin; });
    rig.skins.remove(skin);
}

void removeFromRig(Rig& rig, const ClipId& clip) {
    rig.clips.remove(clip);
}

void removeFromRig(Rig& rig, const AttachmentId& attachment) {
    const Rig before = rig;
    rig.attachments.remove(attachment);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const RigStateId& state) {
    rig.states.remove(state);
    rig.transitions.removeIf([&](const Transition& each) { return each.from == state || each.to == state; });
}

void removeFromRig(Rig& rig, const TransitionId& transition) {
    rig.transitions.remove(transition);
}

bool isShownInEditor(const Rig& rig, const BoneId& bone) {
    const Bone* above = rig.bones.find(bone);
    // The count ends the walk in a file whose bones form a cycle.
    for (std::size_t count = 0; above && count < rig.bones.size(); ++count, above = rig.bones.find(above->parent))
        if (!above->visible)
            return false;
    return true;
}

bool isEditable(const Rig& rig, const Part& part) {
    const Bone* bone = rig.bones.find(part.bone);
    return part.visible && !part.locked && !(bone && bone->locked) && isShownInEditor(rig, part.bone);
}

bool canBeParentOf(const Rig& rig, const BoneId& parent, const BoneId& bone) {
    const std::optional<std::size_t> above = rig.bones.indexOf(parent);
    const std::optional<std::size_t> below = rig.bones.indexOf(bone);
    return !above || !below || !Hierarchy(rig).isWithin(*above, *below);
}

void reparentBone(Rig& rig, const BoneId& bone, const BoneId& parent) {
    const std::optional<std::size_t> index = rig.bones.indexOf(bone);
    if (!index || rig.bones[*index].parent == parent || !canBeParentOf(rig, parent, bone))
        return;
    const Pose rest = restPose(rig);
    Bone& edited = rig.bones.editAt(*index);
    edited.parent = parent;
    placeBone(edited, rest.bones[*index].frame, rest.of(rig, parent).frame);
}

void attachPart(Rig& rig, const PartId& part, const BoneId& bone) {
    const Pose rest = restPose(rig);
    if (Part* edited = rig.parts.edit(part); edited && edited->bone != bone) {
        placePart(*edited, rest.frameOf(rig, *edited), rest.of(rig, bone).frame);
        edited->bone = bone;
    }
}

void attachToBone(Rig& rig, const AttachmentId& attachment, const BoneId& bone) {
    const Pose rest = restPose(rig);
    if (Attachment* edited = rig.attachments.edit(attachment); edited && edited->bone != bone) {
        const Transform change = rest.of(rig, bone).frame.inverse() * rest.of(rig, edited->bone).frame;
        edited->bone = bone;
        mapAttachment(rig, attachment, change);
    }
}

void attachTarget(Rig& rig, const ConstraintId& constraint, const BoneId& bone) {
    const Pose rest = restPose(rig);
    Constraint& edited = *rig.constraints.edit(constraint);
    const Vec2 target = rest.of(rig, std::exchange(*targetBoneOf(edited), bone)).frame.map(*targetOf(edited));
    *targetOf(edited) = roundedTo(rest.of(rig, bone).frame.unmap(target), positionDecimals);
    clampToRanges(edited);
}

} // namespace diorama
