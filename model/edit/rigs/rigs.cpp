#include "model/edit/rigs/rigs.h"

#include "model/edit/naming.h"
#include "model/edit/rigs/constraints.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/reframing.h"
#include "model/edit/rigs/states.h"
#include "model/edit/rigs/weights.h"
#include "model/geometry/picker.h"
#include "model/geometry/slope.h"
#include "model/project/schema/walk.h"

#include <cmath>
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

/// Returns how well a bone suits a part that it lies on, up to 1 for a bone that runs through the middle of the
/// part from one end to the other.
double fitOfBone(const Part& part, Vec2 joint, Vec2 tip) {
    const Box box = part.box();
    const Vec2 from = part.frame().unmap(joint);
    const Vec2 span = part.frame().unmapDirection(tip - joint);
    if (span == Vec2{})
        return 0;
    // The bone's line enters and leaves the part at these fractions of the bone.
    double enters = -std::numeric_limits<double>::infinity();
    double leaves = std::numeric_limits<double>::infinity();
    for (const Axis axis : {Axis::X, Axis::Y})
        if (const double step = along(span, axis); step != 0) {
            const double one = (along(box.min, axis) - along(from, axis)) / step;
            const double other = (along(box.max, axis) - along(from, axis)) / step;
            enters = std::max(enters, std::min(one, other));
            leaves = std::min(leaves, std::max(one, other));
        }
    const double overlap =
        (std::min(leaves, 1.0) - std::max(enters, 0.0)) / (std::max(leaves, 1.0) - std::min(enters, 0.0));
    const Vec2 across = withLength({-span.y, span.x}, 1);
    const double halfWidth = (std::abs(across.x) * box.size().x + std::abs(across.y) * box.size().y) / 2;
    const double offCentre = halfWidth > 0 ? std::abs(dot(box.centre() - from, across)) / halfWidth : 1;
    return overlap * (1 - 0.3 * offCentre);
}

/// Places a bone at its old frame after `change` has changed what it inherits, or from which parent.
void changeBoneInPlace(Rig& rig, std::size_t index, const std::function<void(Bone&)>& change) {
    const Pose rest = restPose(rig);
    const Bone before = rig.bones[index];
    Bone& edited = rig.bones.editAt(index);
    change(edited);
    const Transform parent = rest.of(rig, edited.parent).frame;
    placeBone(edited, rest.bones[index].frame, parent);
    mapBoneKeys(rig, before,
                edited.parent == before.parent ? Transform()
                                               : parent.inverse() * rest.of(rig, before.parent).frame);
}

void clearMissingMasks(Rig& rig, const Rig& before) {
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        if (const PartId mask = rig.parts[index].mask; before.parts.find(mask) && !rig.parts.find(mask))
            rig.parts.editAt(index).mask = {};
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

void transformPart(Part& part, const Transform& change, const Transform& carrier) {
    if (cross(carrier.xAxis, carrier.yAxis) == 0)
        return;
    const Transform local = carrier.inverse() * change * carrier;
    const Vec2 axis = direction(part.angle);
    part.at = roundedTo(local.map(part.at), positionDecimals);
    if (hasCorners(part))
        part.angle = roundedTo(part.angle + angleBetween(axis, local.mapDirection(axis)), positionDecimals);
    scalePart(part, Vec2{1, 1} * length(change.xAxis));
}

std::string freeSwapName(const Part& part, const std::string& wanted) {
    return freeId<ImageSwap>(wanted,
                             [&](const Id<ImageSwap>& name) {
                                 return std::ranges::count(part.swaps, name.text(), &ImageSwap::name) > 0;
                             })
        .text();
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
    const Bone& drawn = *rig.bones.find(bone);
    const Vec2 joint = rest.of(rig, bone).frame.origin;
    const Vec2 tip = rest.of(rig, bone).frame.map({drawn.length, 0});
    std::vector<std::size_t> parts = partsAt(rig, rest, (joint + tip) / 2, 0);
    std::erase_if(parts, [&](std::size_t part) {
        return !rig.parts[part].bone.empty() || !isEditable(rig, rig.parts[part]);
    });
    if (parts.empty())
        return bone;
    // An arm can hang along the whole torso. A first bone that points upwards is the body, so it favours large
    // parts.
    const bool isBody =
        tip.y < joint.y && std::ranges::all_of(rig.parts, [](const Part& part) { return part.bone.empty(); });
    const auto score = [&](std::size_t part) {
        const Vec2 size = rig.parts[part].box().size();
        return fitOfBone(rig.parts[part], joint, tip) * (isBody ? std::pow(size.x * size.y, 0.3) : 1);
    };
    const PartId best = rig.parts[std::ranges::max(parts, {}, score)].id;
    BoneId name = freeId(rig.bones, best.text());
    replaceValue(rig, BoneId(bone), name);
    attachPart(rig, best, name);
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
    fitToRestPose(constraint, rest);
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
    rig.attachments.removeIf([&](const Attachment& attachment) { return removed.contains(attachment.bone); });
    rig.constraints.removeIf([&](const Constraint& constraint) {
        const auto* copying = before.constraints.find(constraint.id)->as<TransformConstraint>();
        return removed.contains(constraint.bone) || (copying && removed.contains(copying->targetBone));
    });
    for (std::size_t index = 0; index < rig.clips.size(); ++index)
        if (removed.contains(rig.clips[index].layerBone))
            rig.clips.editAt(index).layerBone = recipient;
    clearMissingMasks(rig, before);
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        for (const BoneId& gone : removed)
            if (containsValue(rig.parts[index].mesh, gone))
                transferWeights(*rig.parts.editAt(index).mesh, gone, recipient);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const PartId& part) {
    const Rig before = rig;
    rig.parts.remove(part);
    clearMissingMasks(rig, before);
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
    for (std::size_t index = 0; index < rig.states.size(); ++index)
        if (containsValue(rig.states[index], clip)) {
            RigState& state = rig.states.editAt(index);
            state.directions.removeIf([&](const DirectedClip& directed) { return directed.clip == clip; });
            replaceValue(state, clip, ClipId());
        }
}

void removeFromRig(Rig& rig, const AttachmentId& attachment) {
    const Rig before = rig;
    rig.attachments.remove(attachment);
    removeOrphanTracks(rig, before);
}

void removeFromRig(Rig& rig, const RigStateId& state) {
    takeOverStateMachine(rig);
    rig.states.remove(state);
    rig.transitions.removeIf([&](const Transition& each) { return each.from == state || each.to == state; });
}

void removeFromRig(Rig& rig, const TransitionId& transition) {
    takeOverStateMachine(rig);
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
    changeBoneInPlace(rig, *index, [&](Bone& edited) { edited.parent = parent; });
}

void setInheritance(Rig& rig, const BoneId& bone, bool inheritsRotation, bool inheritsScale) {
    changeBoneInPlace(rig, rig.bones.indexOf(bone).value(), [&](Bone& edited) {
        edited.inheritsRotation = inheritsRotation;
        edited.inheritsScale = inheritsScale;
    });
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
    const BoneId before = std::exchange(*targetBoneOf(*rig.constraints.edit(constraint)), bone);
    mapConstraintTarget(rig, constraint, rest.of(rig, bone).frame.inverse() * rest.of(rig, before).frame);
}

} // namespace diorama
