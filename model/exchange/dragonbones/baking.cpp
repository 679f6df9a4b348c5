#include "model/exchange/dragonbones/baking.h"

#include "model/exchange/dragonbones/export_warnings.h"
#include "model/exchange/dragonbones/helper_bones.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/exchange/dragonbones/stretched_ik.h"
#include "model/project/input.h"
#include "model/rig/constraints.h"

#include <algorithm>
#include <stdexcept>

namespace diorama {

namespace {

bool hasAngleLimit(const Bone& bone) {
    return bone.minAngle || bone.maxAngle;
}

bool hasAllKeysOnFrames(const Rig& rig, int rate) {
    return std::ranges::all_of(rig.clips, [&](const Clip& clip) {
        return isOnFrame(clip.length, rate) && std::ranges::all_of(clip.tracks, [&](const Track& track) {
                   return std::ranges::all_of(track.keys,
                                              [&](const Key& key) { return isOnFrame(key.tick, rate); });
               });
    });
}

/// Returns the rig without angle limits, and with only the constraints that DragonBones has.
Rig withOnlyPlainIk(const Rig& rig) {
    const Armature armature(rig);
    const PosedSkeleton atRest(armature, armature.rest());
    Rig plain = rig;
    plain.constraints = {};
    for (std::size_t index = 0; index < rig.constraints.size(); ++index) {
        Constraint constraint = rig.constraints[index];
        if (!hasDragonBonesKind(rig, constraint))
            continue;
        const std::vector<std::size_t>& chain = armature.constraints()[index].chain;
        constraint.chain = static_cast<int>(chain.size());
        if (const Bone& last = rig.bones[chain.back()]; chain.size() == 2 && last.bend == Bend::Keep)
            plain.bones.editAt(chain.back()).bend =
                atRest.linksOf(chain, {last.length, 0}).back().bendDirection > 0 ? Bend::Clockwise
                                                                                 : Bend::Anticlockwise;
        plain.constraints.append(std::move(constraint));
    }
    for (std::size_t index = 0; index < plain.bones.size(); ++index)
        if (hasAngleLimit(plain.bones[index]))
            plain.bones.editAt(index).minAngle = plain.bones.editAt(index).maxAngle = std::nullopt;
    sortAsInDragonBones(plain);
    // The DragonBones runtime never finishes loading IK that waits for its own result.
    const Armature sorted(plain);
    const std::vector<Armature::BoundConstraint>& bound = sorted.constraints();
    plain.constraints = {};
    for (std::size_t index = 0; index < bound.size(); ++index)
        if (std::ranges::none_of(std::span(bound).subspan(index), [&](const Armature::BoundConstraint& later) {
                return sorted.hierarchy().isWithin(bound[index].targetBone.value(), later.chain.front());
            }))
            plain.constraints.append(sorted.rig().constraints[index]);
    return plain;
}

/// Returns whether the two programs solve an IK chain in different ways in this pose.
bool isSolvedDifferently(const PosedSkeleton& skeleton, std::span<const std::size_t> chain, double mix) {
    const bool isMirroredWithin =
        skeleton.parentFrame(chain.front()).handedness() != skeleton.frame(chain.front()).handedness();
    const auto pointsBackwards = [&](std::size_t bone) { return skeleton.localPose().bones[bone].scale.x < 0; };
    return mix > 0 && (inheritsStretch(skeleton, chain) || std::ranges::any_of(chain, pointsBackwards) ||
                       (chain.size() == 2 && (mix < 1 || isMirroredWithin)));
}

/// Rewrites one clip, so that the plain rig plays it as the full rig does.
class ClipBaker {
public:
    ClipBaker(const Armature& full, const Armature& plain, const Clip& clip, int frameRate)
        : plain_(plain), clip_(clip), rate_(frameRate) {
        const Armature::BoundClip bound = full.bind(clip);
        const auto keyedAt = [&](double tick) { return full.localPoseAt(bound, std::min(tick, clip.length)); };
        RigMemory memory;
        int nextTick = 0;
        for (int frame = 0; frame <= frameCountOf(clip, rate_); ++frame) {
            const double tick = std::min(tickOf(static_cast<std::size_t>(frame)), clip.length);
            for (; full.usesMemory() && nextTick <= tick; ++nextTick)
                advanceMemory(full, keyedAt(nextTick), {.ticks = nextTick}, memory);
            keyed_.push_back({keyedAt(tick).bones, {}, {}});
            wanted_.push_back(
                {constrained(full, keyedAt(tick), {.ticks = tick}, &memory).localPose().bones, {}, {}});
        }
        do
            bakeAroundIk();
        while (switchOffFirstWrongIk());
    }

    const Clip& clip() const { return clip_; }
    const std::set<Channel>& baked() const { return baked_; }
    const std::set<std::size_t>& switchedOff() const { return switchedOff_; }

private:
    double tickOf(std::size_t frame) const { return static_cast<double>(frame) * ticksPerSecond / rate_; }

    void replaceTrack(Track track) {
        clip_.tracks = clip_.tracks.filtered([&](const Track& old) { return old.channel() != track.channel(); });
        clip_.tracks.append(std::move(track));
    }

    /// Bakes every channel that differs from its keys, except the angles that IK will set.
    void bakeAroundIk() {
        std::set<std::size_t> turnedByIk;
        for (std::size_t index = 0; index < plain_.constraints().size(); ++index)
            if (const std::vector<std::size_t>& chain = plain_.constraints()[index].chain;
                !switchedOff_.contains(index))
                turnedByIk.insert(chain.begin(), chain.end());
        LocalPose rest = plain_.rest();
        for (std::size_t bone = 0; bone < rest.bones.size(); ++bone)
            for (const AnimatedProperty property : boneProperties)
                if (!baked_.contains({plain_.bone(bone).id, property}) &&
                    (property != AnimatedProperty::Angle || !turnedByIk.contains(bone)))
                    bakeIfMoved(bone, property, rest.number(bone, property));
    }

    void bakeIfMoved(std::size_t bone, AnimatedProperty property, double rest) {
        const auto change = [&](double from, double to) {
            return property == AnimatedProperty::Angle ? shortestRotation(to - from) : to - from;
        };
        if (std::ranges::equal(keyed_, wanted_, [&](LocalPose& keyed, LocalPose& wanted) {
                return std::abs(change(keyed.number(bone, property), wanted.number(bone, property))) < 1e-4;
            }))
            return;
        Track track = Track::of({plain_.bone(bone).id, property});
        double value = wanted_[0].number(bone, property);
        for (std::size_t frame = 0; frame < wanted_.size(); ++frame) {
            value += change(value, wanted_[frame].number(bone, property));
            Key& key = track.keys.emplace_back();
            key.tick = tickOf(frame);
            key.value = roundedTo(value - rest, 5);
        }
        baked_.insert(track.channel());
        replaceTrack(std::move(track));
    }

    /// Later constraints may be wrong only because of an earlier one, so one is switched off at a time.
    bool switchOffFirstWrongIk() {
        const Armature::BoundClip bound = plain_.bind(clip_);
        std::size_t wrong = plain_.constraints().size();
        for (std::size_t frame = 0; frame < wanted_.size() && wrong > 0; ++frame) {
            const PosedSkeleton skeleton =
                constrained(plain_, plain_.localPoseAt(bound, std::min(tickOf(frame), clip_.length)));
            const auto isOff = [&](std::size_t bone) {
                return std::abs(shortestRotation(skeleton.localPose().bones[bone].angle -
                                                 wanted_[frame].bones[bone].angle)) > 0.02;
            };
            for (std::size_t index = 0; index < wrong; ++index)
                if (const std::vector<std::size_t>& chain = plain_.constraints()[index].chain;
                    !switchedOff_.contains(index) &&
                    (std::ranges::any_of(chain, isOff) ||
                     isSolvedDifferently(skeleton, chain, skeleton.localPose().constraints[index].mix)))
                    wrong = index;
        }
        if (wrong == plain_.constraints().size())
            return false;
        const Constraint& constraint = plain_.rig().constraints[wrong];
        Track mix = Track::of({constraint.id, AnimatedProperty::Mix});
        mix.keys.emplace_back().value = -constraint.mix;
        replaceTrack(std::move(mix));
        switchedOff_.insert(wrong);
        return true;
    }

    const Armature& plain_;
    Clip clip_;
    int rate_;
    /// The bones on each frame, before and after the full rig's constraints and limits.
    std::vector<LocalPose> keyed_;
    std::vector<LocalPose> wanted_;
    std::set<Channel> baked_;
    std::set<std::size_t> switchedOff_;
};

BakedRig bakeAtRate(const Armature& full, const Armature& plain, int rate, Losses& losses) {
    // The runtime stores a frame's position in 16 bits with a sign.
    constexpr int maxFrames = 32'000;
    const Rig& rig = full.rig();
    BakedRig result{plain.rig(), rate};
    for (std::size_t index = 0; index < rig.clips.size(); ++index) {
        const Clip& clip = rig.clips[index];
        if (frameCountOf(clip, rate) > maxFrames)
            throw std::length_error(titledName(clip.id) + " of " + titledName(rig.id) + " is longer than the " +
                                    std::to_string(maxFrames) + " frames that DragonBones can hold");
        if (rig.constraints.empty() && std::ranges::none_of(rig.bones, hasAngleLimit))
            continue;
        const ClipBaker baker(full, plain, clip, rate);
        result.rig.clips.editAt(index) = baker.clip();
        for (const std::size_t constraint : baker.switchedOff())
            losses.add(inClipOf(rig, clip) + "the weight of IK " +
                       titledName(plain.rig().constraints[constraint].id) +
                       " was set to 0 and its motion was baked, because DragonBones would solve it differently");
        if (baker.baked().empty())
            continue;
        result.baked[clip.id] = baker.baked();
        std::vector<std::string> bones;
        for (const Bone& bone : rig.bones)
            if (std::ranges::count(baker.baked(), TrackOwner(bone.id), &Channel::owner) > 0)
                bones.push_back(inQuotes(bone.id.text()));
        losses.add(inClipOf(rig, clip) + "constraints or angle limits were baked into keys for " +
                   (bones.size() == 1 ? "bone " : "bones ") + shortListOf(bones));
    }
    return result;
}

void warnAboutWhatIsLeftOut(const Rig& rig, const Rig& plain, Losses& losses) {
    std::vector<std::string> lost;
    for (const Constraint& constraint : rig.constraints)
        if (!plain.constraints.find(constraint.id))
            lost.push_back(titledName(constraint.id));
    for (const Bone& bone : rig.bones)
        if (hasAngleLimit(bone))
            lost.push_back("the angle limit of " + titledName(bone.id));
    if (!lost.empty())
        losses.add("DragonBones cannot store " + shortListOf(lost) + " of " + titledName(rig.id) +
                   "; baked keys show each clip playing once while the rig stays in place");
}

} // namespace

bool isOnFrame(double tick, int frameRate) {
    const double frame = tick * frameRate / ticksPerSecond;
    return std::abs(frame - std::round(frame)) < 1e-6;
}

int frameCountOf(const Clip& clip, int frameRate) {
    return std::max(1, static_cast<int>(std::lround(clip.length * frameRate / ticksPerSecond)));
}

BakedRig bakeForDragonBones(const Rig& rig, Losses& losses) {
    const Armature full(rig);
    const Armature plain(withOnlyPlainIk(rig));
    warnAboutWhatIsLeftOut(rig, plain.rig(), losses);
    constexpr std::array usualRates{24, 30, ticksPerSecond, 25, 50, 120};
    const auto* fitting =
        std::ranges::find_if(usualRates, [&](int rate) { return hasAllKeysOnFrames(rig, rate); });
    int rate = fitting == usualRates.end() ? ticksPerSecond : *fitting;
    // Baked motion is smoother at Diorama's own tick rate.
    if (Losses ofTrial; rate < ticksPerSecond && hasAllKeysOnFrames(rig, ticksPerSecond) &&
                        !bakeAtRate(full, plain, rate, ofTrial).baked.empty())
        rate = ticksPerSecond;
    return bakeAtRate(full, plain, rate, losses);
}

} // namespace diorama
