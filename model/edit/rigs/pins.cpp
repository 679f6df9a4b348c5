#include "model/edit/rigs/pins.h"

#include "model/edit/naming.h"
#include "model/edit/rigs/keys.h"
#include "model/rig/constraints.h"

#include <map>
#include <set>

namespace diorama {

namespace {

/// A joint that moves less than this many pixels from one key to the next is meant to stay still.
constexpr double stillJointDistance = 0.5;
constexpr double visibleDrift = 1;
constexpr int driftSamples = 8;

/// Returns the pinned joints that a limb can hold, with parents first. A pinned joint also keeps the direction of
/// its bone while the user poses, so `withTheirTips` adds that bone's tip.
std::vector<Joint> pinnedJointsOf(const Armature& armature, bool withTheirTips) {
    std::vector<Joint> joints;
    for (const std::size_t index : armature.hierarchy().parentsFirst) {
        const Bone& bone = armature.bone(index);
        const bool isJointPinned = bone.pinned && armature.hierarchy().parents[index];
        if (isJointPinned)
            joints.push_back({index, false});
        if (bone.length > 0 && (bone.tipPinned || (isJointPinned && withTheirTips)))
            joints.push_back({index, true});
    }
    return joints;
}

Vec2 positionOfJoint(const PosedSkeleton& skeleton, Joint joint) {
    return joint.isTip ? skeleton.tip(joint.bone) : skeleton.frame(joint.bone).origin;
}

/// Returns the ticks of the keys that move the joint.
std::vector<double> ticksThatMove(const Armature& armature, const Clip& clip, Joint joint) {
    std::set<double> ticks;
    for (const Track& track : clip.tracks)
        if (const std::optional<std::size_t> bone = armature.rig().bones.indexOf(track.bone);
            bone && armature.hierarchy().isWithin(joint.bone, *bone))
            for (const Key& key : track.keys)
                ticks.insert(key.tick);
    return {ticks.begin(), ticks.end()};
}

std::vector<PinDrift> driftsOfJoint(const Armature& armature, const Clip& clip, Joint joint) {
    const Armature::BoundClip bound = armature.bind(clip);
    const auto positionAt = [&](double tick) {
        return positionOfJoint(constrained(armature, armature.localPoseAt(bound, tick)), joint);
    };
    const std::vector<double> ticks = ticksThatMove(armature, clip, joint);
    std::vector<PinDrift> drifts;
    for (std::size_t next = 1; next < ticks.size(); ++next) {
        PinDrift drift{joint, {ticks[next - 1], ticks[next]}};
        const Vec2 pin = positionAt(drift.ticks.start);
        if (distance(pin, positionAt(drift.ticks.end)) > stillJointDistance)
            continue;
        for (int sample = 1; sample < driftSamples; ++sample) {
            const double tick = std::lerp(drift.ticks.start, drift.ticks.end, 1.0 * sample / driftSamples);
            drift.distance = std::max(drift.distance, distance(pin, positionAt(tick)));
        }
        if (drift.distance > visibleDrift)
            drifts.push_back(drift);
    }
    return drifts;
}

/// Returns the bones that IK bends to hold the joint. A root bone is left out, because it carries the body.
std::vector<std::size_t> limbThatHolds(const Armature& armature, Joint joint) {
    std::vector<std::size_t> limb =
        limbTo(armature, joint.isTip ? joint.bone : armature.hierarchy().parents[joint.bone].value());
    if (limb.size() > 2 && !armature.hierarchy().parents[limb.front()])
        limb.erase(limb.begin());
    return limb;
}

/// Returns the constraint that holds the limb in other clips, or else adds one.
ConstraintId holdingConstraintFor(Rig& rig, const Armature& armature, const std::vector<std::size_t>& limb) {
    const BoneId& bone = armature.bone(limb.back()).id;
    const auto chain = static_cast<int>(std::min<std::size_t>(limb.size(), 1000));
    for (const Constraint& constraint : rig.constraints)
        if (constraint.as<IkConstraint>() && constraint.as<IkConstraint>()->targetBone.empty() &&
            constraint.bone == bone && constraint.chain == chain && constraint.mix == 0)
            return constraint.id;
    const Vec2 tip = roundedTo(PosedSkeleton(armature, armature.rest()).tip(limb.back()), 3);
    ConstraintId id = freeId(rig.constraints, bone.text() + "-hold");
    rig.constraints.append({id, IkConstraint{tip, {}}, bone, chain, 0});
    return id;
}

/// Replaces a track's keys within a range. Unlike `setKey`, it never changes a key outside the range.
void replaceKeysWithin(Clip& clip, const Channel& channel, TickRange range, const std::vector<Key>& keys) {
    if (!findTrack(clip, channel))
        clip.tracks.append(Track::of(channel));
    for (std::size_t index = 0; index < clip.tracks.size(); ++index)
        if (clip.tracks[index].channel() == channel) {
            std::vector<Key>& all = clip.tracks.editAt(index).keys;
            std::erase_if(all, [&](const Key& key) { return key.tick >= range.start && key.tick <= range.end; });
            all.insert(std::ranges::lower_bound(all, range.start, {}, &Key::tick), keys.begin(), keys.end());
        }
}

void keyHoldingMix(Clip& clip, const ConstraintId& constraint, TickRange ticks) {
    const Channel mix{constraint, AnimatedProperty::Mix};
    if (!findTrack(clip, mix))
        replaceKeysWithin(clip, mix, {}, {{0, 0.0, Easing::Step}});
    const double after = ticks.end < clip.length ? sampleTrack(*findTrack(clip, mix), ticks.end) : 1;
    replaceKeysWithin(clip, mix, ticks, {{ticks.start, 1.0, Easing::Step}, {ticks.end, after, Easing::Step}});
}

/// Returns where the tip of the limb must be, by tick, for the joint to stay still.
std::map<double, Vec2> holdingTargets(const Armature& armature, const Clip& clip,
                                      const std::vector<std::size_t>& limb, const PinDrift& drift) {
    const auto posedAt = [&](double tick) { return constrained(armature, armature.localPoseAt(&clip, tick)); };
    const PosedSkeleton start = posedAt(drift.ticks.start);
    const Vec2 pin = positionOfJoint(start, drift.joint);
    std::map<double, Vec2> targets{{drift.ticks.start, start.tip(limb.back())},
                                   {drift.ticks.end, posedAt(drift.ticks.end).tip(limb.back())}};
    // IK aims the limb's tip. If the joint is somewhere else on the last bone, the tip must circle round it.
    for (int sample = 1; distance(pin, start.tip(limb.back())) > stillJointDistance && sample < driftSamples;
         ++sample) {
        const double tick = std::round(std::lerp(drift.ticks.start, drift.ticks.end, 1.0 * sample / driftSamples));
        if (tick <= drift.ticks.start || tick >= drift.ticks.end)
            continue;
        PosedSkeleton held = posedAt(tick);
        held.reach(limb, held.frame(limb.back()).unmap(positionOfJoint(held, drift.joint)), pin);
        held.updateFrames(limb);
        targets[tick] = held.tip(limb.back());
    }
    return targets;
}

void holdJointWithIk(Rig& rig, const ClipId& clipId, Joint joint) {
    const Armature armature(rig);
    const Clip& before = *armature.rig().clips.find(clipId);
    const std::vector<std::size_t> limb = limbThatHolds(armature, joint);
    for (const PinDrift& drift : driftsOfJoint(armature, before, joint)) {
        const ConstraintId constraint = holdingConstraintFor(rig, armature, limb);
        const Vec2 restTarget = *targetOf(*rig.constraints.find(constraint));
        std::vector<Key> xKeys;
        std::vector<Key> yKeys;
        const auto addKey = [](std::vector<Key>& keys, double tick, double value) {
            Key& key = keys.emplace_back();
            key.tick = tick;
            key.value = roundedTo(value, 3) + 0.0;
        };
        for (const auto& [tick, target] : holdingTargets(armature, before, limb, drift)) {
            addKey(xKeys, tick, target.x - restTarget.x);
            addKey(yKeys, tick, target.y - restTarget.y);
        }
        Clip& clip = *rig.clips.edit(clipId);
        replaceKeysWithin(clip, {constraint, AnimatedProperty::TargetX}, drift.ticks, xKeys);
        replaceKeysWithin(clip, {constraint, AnimatedProperty::TargetY}, drift.ticks, yKeys);
        keyHoldingMix(clip, constraint, drift.ticks);
    }
}

} // namespace

std::optional<PinDrift> furthestPinDrift(const Rig& rig, const Clip& clip) {
    if (std::ranges::none_of(rig.bones, [](const Bone& bone) { return bone.pinned || bone.tipPinned; }))
        return std::nullopt;
    const Armature armature(rig);
    std::optional<PinDrift> furthest;
    for (const Joint joint : pinnedJointsOf(armature, false))
        for (const PinDrift& drift : driftsOfJoint(armature, clip, joint))
            if (!furthest || drift.distance > furthest->distance)
                furthest = drift;
    return furthest;
}

void holdPinsWithIk(Rig& rig, const ClipId& clip) {
    for (const Joint joint : pinnedJointsOf(Armature(rig), true))
        holdJointWithIk(rig, clip, joint);
}

} // namespace diorama
