#include "model/exchange/dragonbones/stretched_ik.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"
#include "model/project/input.h"
#include "model/project/schema/walk.h"
#include "model/rig/constraints.h"

#include <algorithm>

namespace diorama {

namespace {

constexpr std::array stretchProperties{AnimatedProperty::Angle, AnimatedProperty::ScaleX, AnimatedProperty::ScaleY,
                                       AnimatedProperty::Shear};

std::array<double, 4> stretchValuesOf(const LocalBonePose& pose) {
    return {pose.angle, pose.scale.x, pose.scale.y, pose.shear};
}

std::vector<double> ticksOfFrames(const Clip& clip, double frameRate) {
    std::vector<double> ticks;
    for (int frame = 0; frame <= std::lround(clip.length * frameRate / ticksPerSecond); ++frame)
        ticks.push_back(frame * 1.0 * ticksPerSecond / frameRate);
    return ticks;
}

/// Returns the pose that a constraint starts from.
PosedSkeleton poseBefore(const Armature& armature, LocalPose pose, std::size_t constraint) {
    for (; constraint < pose.constraints.size(); ++constraint)
        pose.constraints[constraint].mix = 0;
    return constrained(armature, std::move(pose));
}

/// Returns the local pose that gives the bone the same transform without inheriting scale. The angle is the
/// nearest one to `nearAngle`.
LocalBonePose poseWithoutInheritedScale(const PosedSkeleton& skeleton, std::size_t index, double nearAngle) {
    Bone bone = skeleton.armature().bone(index);
    bone.inheritsScale = false;
    const Transform own = inheritedFrame(bone, skeleton.parentFrame(index)).inverse() * skeleton.frame(index);
    const double angle = angleOf(own.xAxis);
    const double hand = own.handedness();
    return {{},
            roundedTo(nearAngle + shortestRotation(angle - nearAngle), 6),
            roundedTo({length(own.xAxis), hand * length(own.yAxis)}, 6),
            own.yAxis == Vec2{} ? 0 : roundedTo(shortestRotation(angleOf(own.yAxis * hand) - angle - 90), 6)};
}

/// Replaces the angle, scale and shear keys of one bone with a key on every frame, where they change.
void keyOwnStretch(Clip& clip, const Armature& original, std::size_t constraint, std::size_t index,
                   const LocalBonePose& rest, double frameRate) {
    const BoneId& bone = original.bone(index).id;
    std::array<Track, 4> tracks;
    for (std::size_t property = 0; property < tracks.size(); ++property)
        tracks[property] = Track::of({bone, stretchProperties[property]});
    const Armature::BoundClip bound = original.bind(*original.rig().clips.find(clip.id));
    LocalBonePose own = rest;
    for (const double tick : ticksOfFrames(clip, frameRate)) {
        own = poseWithoutInheritedScale(poseBefore(original, original.localPoseAt(bound, tick), constraint), index,
                                        own.angle);
        for (std::size_t property = 0; property < tracks.size(); ++property) {
            Key& key = tracks[property].keys.emplace_back();
            key.tick = tick;
            key.value = roundedTo(std::clamp(stretchValuesOf(own)[property] - stretchValuesOf(rest)[property],
                                             -limits::coordinate, limits::coordinate),
                                  6);
        }
    }
    clip.tracks = clip.tracks.filtered(
        [&](const Track& track) { return track.bone != bone || !isAmong(track.property, stretchProperties); });
    for (Track& track : tracks) {
        if (std::ranges::all_of(track.keys, [&](const Key& key) { return key.value == track.keys[0].value; }))
            track.keys.resize(1);
        if (track.keys.size() > 1 || numberOf(track.keys[0].value) != 0)
            clip.tracks.append(std::move(track));
    }
}

Rig withRigidChain(const Armature& original, std::size_t constraint, double frameRate) {
    Rig rig = original.rig();
    const PosedSkeleton atRest = poseBefore(original, original.rest(), constraint);
    for (const std::size_t index : original.constraints()[constraint].chain) {
        Bone& bone = rig.bones.editAt(index);
        const LocalBonePose rest = poseWithoutInheritedScale(atRest, index, bone.angle);
        bone.inheritsScale = false;
        bone.angle = rest.angle;
        bone.scale = rest.scale;
        bone.shear = rest.shear;
        clampToRanges(bone);
        for (std::size_t clip = 0; clip < rig.clips.size(); ++clip)
            keyOwnStretch(rig.clips.editAt(clip), original, constraint, index, rest, frameRate);
    }
    return rig;
}

/// Returns whether a chain's bones can be told apart in the two rigs, at rest or on any frame.
bool isPosedDifferently(const Armature& first, const Armature& second, std::span<const std::size_t> chain,
                        double frameRate) {
    const auto differ = [&](const Clip* clip, double tick) {
        const PosedSkeleton one = constrained(first, first.localPoseAt(clip, tick));
        const PosedSkeleton other =
            constrained(second, second.localPoseAt(clip ? second.rig().clips.find(clip->id) : nullptr, tick));
        return std::ranges::any_of(chain, [&](std::size_t bone) {
            const double reach = std::max(first.bone(bone).length, 10.0);
            return std::ranges::any_of(std::array{Vec2{reach, 0}, Vec2{0, reach}}, [&](Vec2 point) {
                return distance(one.frame(bone).map(point), other.frame(bone).map(point)) > 0.1;
            });
        });
    };
    return differ(nullptr, 0) || std::ranges::any_of(first.rig().clips, [&](const Clip& clip) {
               return std::ranges::any_of(ticksOfFrames(clip, frameRate),
                                          [&](double tick) { return differ(&clip, tick); });
           });
}

} // namespace

bool inheritsStretch(const PosedSkeleton& skeleton, std::span<const std::size_t> chain) {
    return std::ranges::any_of(chain, [&](std::size_t bone) {
        const Transform frame = inheritedFrame(skeleton.armature().bone(bone), skeleton.parentFrame(bone));
        const double square = dot(frame.xAxis, frame.xAxis);
        return std::abs(square - dot(frame.yAxis, frame.yAxis)) + std::abs(dot(frame.xAxis, frame.yAxis)) >
               1e-3 * square;
    });
}

void matchStretchedIk(Rig& rig, double frameRate, Losses& losses, const Element& where) {
    // The work grows with frames × bones for each constraint, so it is limited for the whole rig.
    double bonePosesLeft = 5e6;
    double frames = 1;
    for (const Clip& clip : rig.clips)
        frames += 1 + clip.length * frameRate / ticksPerSecond;
    for (std::size_t constraint = 0; constraint < rig.constraints.size(); ++constraint) {
        const Armature original(rig);
        const std::vector<std::size_t>& chain = original.constraints()[constraint].chain;
        std::vector<std::size_t> above = original.hierarchy().chainTo(chain.back(), rig.bones.size());
        above.pop_back();
        if (std::ranges::none_of(chain, [&](std::size_t bone) { return rig.bones[bone].inheritsScale; }) ||
            std::ranges::none_of(above, [&](std::size_t bone) { return isEverStretched(rig, rig.bones[bone]); }))
            continue;
        const std::string subject = "the bones of IK constraint " +
                                    inQuotes(rig.constraints[constraint].id.text()) + " inherit uneven scale";
        bonePosesLeft -=
            frames * static_cast<double>(rig.bones.size() + rig.parts.size() + 10 * rig.constraints.size());
        if (bonePosesLeft < 0) {
            losses.add(subject + ", so DragonBones and Diorama may pose them differently", where);
        } else if (const Armature rigid(withRigidChain(original, constraint, frameRate));
                   isPosedDifferently(original, rigid, chain, frameRate)) {
            rig = rigid.rig();
            losses.add(subject + "; it was made their own, so that they pose as in DragonBones", where);
        }
    }
}

} // namespace diorama
