#include "model/edit/rigs/pose_drag.h"

#include "model/edit/rigs/limbs.h"

namespace diorama {

namespace {

constexpr double targetTolerance = 0.01;

/// Calls `step(fraction)` with fractions that rise to 1. They divide `total` into steps no longer than `size`, but
/// into no more than 100 steps.
template <class Step>
void inSteps(double total, double size, Step step) {
    const int count = size > 0 ? static_cast<int>(std::clamp(std::ceil(total / size), 1.0, 100.0)) : 1;
    for (int done = 1; done <= count; ++done)
        step(1.0 * done / count);
}

} // namespace

PoseDrag::PoseDrag(const Rig& rig, LocalPose localPose, std::size_t bone, Vec2 end)
    : armature_(rig),
      linkage_(armature_, std::move(localPose)),
      bone_(bone),
      limb_(limbOf(limbTo(armature_, bone), end)) {
    const auto hold = [&](std::size_t last, Vec2 point, std::optional<std::size_t> planted) {
        std::vector<std::size_t> bones = limbTo(armature_, last);
        std::erase_if(bones, [&](std::size_t above) { return armature_.hierarchy().isWithin(bone, above); });
        if (bones.empty())
            return;
        Limb& limb = pinned_.emplace_back(limbOf(bones, point));
        limb.planted = planted;
        limb.plantedDirection = planted ? linkage_.frame(*planted).xAxis : Vec2{};
    };
    for (const std::size_t below : armature_.hierarchy().branch(limb_.bones.front())) {
        if (const std::optional<std::size_t> parent = armature_.hierarchy().parents[below];
            parent && armature_.bone(below).pinned && below != limb_.bones.front())
            hold(*parent, linkage_.localPose().bones[below].at, below);
        if (armature_.bone(below).tipPinned)
            hold(below, {armature_.bone(below).length, 0}, std::nullopt);
    }
}

PoseDrag::Limb PoseDrag::limbOf(std::vector<std::size_t> bones, Vec2 end) const {
    Limb limb{std::move(bones), end};
    limb.target = linkage_.frame(limb.bones.back()).map(end);
    for (const Link& link : linkage_.linksOf(limb.bones, end)) {
        limb.leans.push_back(link.bendDirection);
        limb.reach += length(linkage_.parentFrame(limb.bones.front()).mapDirection(link.span));
    }
    return limb;
}

void PoseDrag::reach(PosedSkeleton& posedSkeleton, const Limb& limb) const {
    posedSkeleton.reach(limb.bones, limb.end, limb.target, limb.leans);
    // At an angle limit, the nearest pose may suddenly be on the opposite side. The limb then swings over to it
    // gradually.
    double widest = 0;
    bool isLimited = false;
    const auto angleIn = [](const PosedSkeleton& posed, std::size_t bone) {
        return posed.localPose().bones[bone].angle;
    };
    for (const std::size_t bone : limb.bones) {
        const Bone& rules = armature_.bone(bone);
        widest = std::max(widest, std::abs(angleIn(posedSkeleton, bone) - angleIn(linkage_, bone)));
        isLimited = isLimited || rules.minAngle || rules.maxAngle || rules.bend != Bend::Keep;
    }
    const double allowed =
        distance(posedSkeleton.frame(limb.bones.back()).map(limb.end), limb.target) > targetTolerance ? 8 : 30;
    if (isLimited && widest > allowed)
        for (const std::size_t bone : limb.bones)
            posedSkeleton.setAngle(
                bone, std::lerp(angleIn(linkage_, bone), angleIn(posedSkeleton, bone), allowed / widest));
    posedSkeleton.updateFrames(armature_.hierarchy().parentsFirst);
}

void PoseDrag::accept(PosedSkeleton trial) {
    trial.updateFrames(armature_.hierarchy().parentsFirst);
    for (const Limb& limb : pinned_) {
        reach(trial, limb);
        if (distance(trial.frame(limb.bones.back()).map(limb.end), limb.target) > targetTolerance)
            return;
        if (limb.planted) {
            trial.aim(*limb.planted, {1, 0}, limb.plantedDirection);
            trial.updateFrames(armature_.hierarchy().parentsFirst);
        }
    }
    linkage_ = std::move(trial);
}

void PoseDrag::pullTo(Vec2 target) {
    const Vec2 from = limb_.target;
    inSteps(distance(from, target), limb_.reach / 50, [&](double fraction) {
        limb_.target = from + (target - from) * fraction;
        PosedSkeleton trial = linkage_;
        reach(trial, limb_);
        accept(std::move(trial));
    });
}

void PoseDrag::rotateTo(double angle) {
    const double from = localPose().bones[bone_].angle;
    inSteps(std::abs(angle - from), 2, [&](double fraction) {
        PosedSkeleton trial = linkage_;
        trial.setAngle(bone_, std::lerp(from, angle, fraction));
        accept(std::move(trial));
    });
}

void PoseDrag::moveTo(Vec2 at) {
    const Vec2 from = localPose().bones[bone_].at;
    inSteps(distance(from, at), 1, [&](double fraction) {
        PosedSkeleton trial = linkage_;
        trial.setJoint(bone_, {std::lerp(from.x, at.x, fraction), std::lerp(from.y, at.y, fraction)});
        accept(std::move(trial));
    });
}

LocalPose rotatedTogether(const Armature& armature, LocalPose localPose, const std::vector<std::size_t>& bones,
                          double angle) {
    const PosedSkeleton before(armature, localPose);
    for (const std::size_t bone : bones) {
        const double sign = inheritedFrame(armature.bone(bone), before.parentFrame(bone)).handedness();
        PoseDrag drag(armature.rig(), localPose, bone, {});
        drag.rotateTo(drag.localPose().bones[bone].angle + sign * angle);
        localPose = drag.localPose();
    }
    return localPose;
}

LocalPose movedTogether(const Armature& armature, LocalPose localPose, const std::vector<std::size_t>& bones,
                        Vec2 offset) {
    const PosedSkeleton before(armature, localPose);
    for (const std::size_t bone : topmostBones(armature.hierarchy(), bones)) {
        PoseDrag drag(armature.rig(), localPose, bone, {});
        drag.moveTo(localPose.bones[bone].at + roundedTo(before.parentFrame(bone).unmapDirection(offset), 1));
        localPose = drag.localPose();
    }
    return localPose;
}

} // namespace diorama
