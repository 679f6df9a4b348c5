#include "model/edit/rigs/limbs.h"

#include "model/edit/naming.h"
#include "model/edit/rigs/reframing.h"
#include "model/edit/rigs/rigs.h"

#include <cctype>

namespace diorama {

namespace {

/// Gives every bone its new frame. Parts, attachments and constraint targets stay where they are, unless
/// `carries` is true for their bone.
void reframe(Rig& rig, const std::vector<Transform>& frames, const std::vector<bool>& carries) {
    const Pose rest = restPose(rig);
    const Hierarchy hierarchy(rig);
    const auto moved = [&](std::optional<std::size_t> bone) {
        return bone && (frames[*bone].xAxis != rest.bones[*bone].frame.xAxis ||
                        frames[*bone].origin != rest.bones[*bone].frame.origin);
    };
    for (std::size_t bone = 0; bone < frames.size(); ++bone)
        if (const std::optional<std::size_t> parent = hierarchy.parents[bone];
            (moved(bone) || moved(parent)) && !(parent && carries[*parent]))
            placeBone(rig.bones.editAt(bone), frames[bone], parent ? frames[*parent] : Transform());
    for (std::size_t part = 0; part < rig.parts.size(); ++part)
        if (const std::optional<std::size_t> bone = rig.bones.indexOf(rig.parts[part].bone);
            moved(bone) && !carries[*bone])
            placePart(rig.parts.editAt(part), rest.frameOf(rig, rig.parts[part]), frames[*bone]);
    const auto changeOn = [&](const BoneId& carrier) -> std::optional<Transform> {
        const std::optional<std::size_t> bone = rig.bones.indexOf(carrier);
        if (!moved(bone) || carries[*bone])
            return std::nullopt;
        return frames[*bone].inverse() * rest.bones[*bone].frame;
    };
    const Rig before = rig;
    for (const Constraint& constraint : before.constraints)
        if (const BoneId* carrier = targetBoneOf(constraint); carrier && changeOn(*carrier))
            mapConstraintTarget(rig, constraint.id, *changeOn(*carrier));
    for (const Attachment& attachment : before.attachments)
        if (const std::optional<Transform> change = changeOn(attachment.bone))
            mapAttachment(rig, attachment.id, *change);
}

/// Rotates the frame and sets the bone's length, so that the bone runs from `joint` to `tip`.
void stretchBetween(Bone& bone, Transform& frame, Vec2 joint, Vec2 tip) {
    if (const double unit = length(frame.xAxis); unit > 0 && bone.length > 0) {
        frame = Transform::place({}, angleBetween(frame.xAxis, tip - joint)) * frame;
        bone.length = std::clamp(roundedTo(distance(joint, tip) / unit, 3), 0.001, 1e6);
    }
    frame.origin = joint;
}

} // namespace

std::vector<std::size_t> limbTo(const Armature& armature, std::size_t last) {
    const Hierarchy& hierarchy = armature.hierarchy();
    std::vector<std::size_t> limb{last};
    while (const std::optional<std::size_t> parent = hierarchy.parents[limb.front()]) {
        const Bone& above = armature.bone(*parent);
        const bool leadsNowhere = above.length == 0 && !hierarchy.parents[*parent];
        const bool endsReach = std::ranges::any_of(armature.rig().constraints, [&](const Constraint& constraint) {
            return constraint.as<IkConstraint>() && constraint.bone == above.id;
        });
        if (endsReach || armature.bone(limb.front()).pinned || above.tipPinned || above.locked || leadsNowhere ||
            hierarchy.childrenOf(parent).size() > 1)
            break;
        limb.insert(limb.begin(), *parent);
    }
    return limb;
}

std::vector<std::size_t> topmostBones(const Hierarchy& hierarchy, const std::vector<std::size_t>& bones) {
    std::vector<std::size_t> tops;
    for (const std::size_t bone : hierarchy.parentsFirst)
        if (std::ranges::count(bones, bone) > 0 &&
            std::ranges::none_of(tops, [&](std::size_t top) { return hierarchy.isWithin(bone, top); }))
            tops.push_back(bone);
    return tops;
}

std::vector<BoneId> topmostBones(const Rig& rig, const std::vector<BoneId>& bones) {
    std::vector<std::size_t> indices;
    for (const BoneId& bone : bones)
        indices.push_back(rig.bones.indexOf(bone).value());
    std::vector<BoneId> tops;
    for (const std::size_t top : topmostBones(Hierarchy(rig), indices))
        tops.push_back(rig.bones[top].id);
    return tops;
}

void moveJoint(Rig& rig, Joint joint, Vec2 to, Children children) {
    const Armature armature(rig);
    const Hierarchy& hierarchy = armature.hierarchy();
    const PosedSkeleton rest(armature, armature.rest());
    std::vector<Transform> frames;
    for (std::size_t bone = 0; bone < rig.bones.size(); ++bone)
        frames.push_back(rest.frame(bone));
    const Vec2 from = joint.isTip ? rest.tip(joint.bone) : frames[joint.bone].origin;
    const auto meets = [&](Vec2 point) { return distance(point, from) < 0.05; };
    std::optional<std::size_t> upper = joint.isTip ? joint.bone : hierarchy.parents[joint.bone];
    if (!joint.isTip && upper && (!meets(rest.tip(*upper)) || rig.bones[*upper].length == 0))
        upper.reset();
    if (upper) {
        Bone& bone = rig.bones.editAt(*upper);
        bone.length = std::max(bone.length, 1.0);
        stretchBetween(bone, frames[*upper], frames[*upper].origin, to);
    }
    std::vector<bool> carries(frames.size());
    for (const std::size_t lower : upper ? hierarchy.childrenOf(upper) : std::vector{joint.bone}) {
        if (!meets(frames[lower].origin))
            continue;
        if (children == Children::Stay) {
            stretchBetween(rig.bones.editAt(lower), frames[lower], to, rest.tip(lower));
            continue;
        }
        for (const std::size_t bone : hierarchy.branch(lower)) {
            frames[bone].origin = frames[bone].origin + to - from;
            carries[bone] = true;
        }
    }
    reframe(rig, frames, carries);
}

BoneId divideBone(Rig& rig, const BoneId& bone, int count) {
    const Armature before(rig);
    const std::size_t index = rig.bones.indexOf(bone).value();
    const Bone whole = rig.bones[index];
    const double each = roundedTo(whole.length / count, 3);
    std::vector<BoneId> chain{whole.id};
    rig.bones.editAt(index).length = each;
    rig.bones.editAt(index).tipPinned = false;
    for (int piece = 1; piece < count; ++piece) {
        const Bone next{freeId(rig.bones, whole.id.text()), chain.back(), {each, 0}, 0, each};
        rig.bones.append(next);
        chain.push_back(next.id);
    }
    rig.bones.edit(chain.back())->tipPinned = whole.tipPinned;
    for (const std::size_t child : before.hierarchy().childrenOf(index)) {
        Bone& edited = rig.bones.editAt(child);
        const double piece = each > 0 ? std::clamp(std::floor(edited.at.x / each), 0.0, count - 1.0) : 0;
        edited.parent = chain[static_cast<std::size_t>(piece)];
        edited.at.x = roundedTo(edited.at.x - piece * each, 3);
    }
    const Hierarchy after(rig);
    for (std::size_t place = 0; place < rig.constraints.size(); ++place) {
        const std::vector<std::size_t>& moved = before.constraints()[place].chain;
        if (std::ranges::count(moved, index) == 0)
            continue;
        Constraint& constraint = rig.constraints.editAt(place);
        constraint.bone = constraint.bone == whole.id ? chain.back() : constraint.bone;
        const std::vector<std::size_t> path = after.chainTo(*rig.bones.indexOf(constraint.bone), rig.bones.size());
        constraint.chain = std::min(1000, static_cast<int>(path.end() - std::ranges::find(path, moved.front())));
    }
    return chain.back();
}

void mirrorLimits(Bone& bone) {
    const double about = bone.withinLimits(bone.angle);
    const auto reflected = [&](std::optional<double> limit) {
        return limit ? std::optional(2 * about - *limit) : limit;
    };
    bone.minAngle = reflected(std::exchange(bone.maxAngle, reflected(bone.minAngle)));
    if (bone.bend != Bend::Keep)
        bone.bend = bone.bend == Bend::Clockwise ? Bend::Anticlockwise : Bend::Clockwise;
}

std::optional<std::string> counterpartName(const std::string& name) {
    constexpr std::array<std::string_view, 12> sides{"left", "right", "Left", "Right", "near", "far",
                                                     "Near", "Far",   "l",    "r",     "L",    "R"};
    const auto isLetter = [&](std::size_t at) {
        return at < name.size() && std::isalpha(static_cast<unsigned char>(name[at]));
    };
    const auto isCapital = [&](std::size_t at) { return isLetter(at) && name[at] < 'a'; };
    const auto startsWord = [&](std::size_t at) {
        return at == 0 || !isLetter(at - 1) || !isLetter(at) || (isCapital(at) && !isCapital(at - 1));
    };
    for (std::size_t side = 0; side < sides.size(); ++side)
        for (std::size_t at = 0; (at = name.find(sides.at(side), at)) != std::string::npos; ++at)
            if (startsWord(at) && startsWord(at + sides.at(side).size()))
                return std::string(name).replace(at, sides.at(side).size(), sides.at(side ^ 1U));
    return std::nullopt;
}

} // namespace diorama
