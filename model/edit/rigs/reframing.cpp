#include "model/edit/rigs/reframing.h"

#include "model/edit/rigs/keys.h"
#include "model/project/schema/walk.h"

#include <map>

namespace diorama {

namespace {

/// Rounds a number for the project file, and never returns a negative zero.
double roundedForFile(double number) {
    return std::clamp(roundedTo(number, 3), -limits::coordinate, limits::coordinate) + 0.0;
}

Vec2 roundedPointForFile(Vec2 point) {
    return {roundedForFile(point.x), roundedForFile(point.y)};
}

void multiplyKeys(Rig& rig, const Channel& channel, double factor) {
    if (std::abs(factor - 1) < 1e-9)
        return;
    changeValuesIf<Track>(
        rig.clips, [&](const Track& track) { return track.channel() == channel; },
        [&](Track& track) {
            for (Key& key : track.keys)
                key.value = roundedForFile(numberOf(key.value) * factor);
        });
}

/// Maps the x and y keys of a position in one clip. Each new value depends on both old ones, so both tracks get a
/// key wherever either had one.
void mixAxesOfKeys(Clip& clip, const Channel& x, const Channel& y, const Transform& change) {
    const Clip before = clip;
    std::map<double, Key> keys;
    for (const Channel& channel : {x, y})
        if (const Track* track = findTrack(before, channel))
            for (const Key& key : track->keys)
                keys.emplace(key.tick, key);
    const auto sample = [&](const Channel& channel, double tick) {
        const Track* track = findTrack(before, channel);
        return track && !track->keys.empty() ? sampleTrack(*track, tick) : 0;
    };
    Track newX = Track::of(x);
    Track newY = Track::of(y);
    for (const auto& [tick, key] : keys) {
        const Vec2 offset = roundedPointForFile(change.mapDirection({sample(x, tick), sample(y, tick)}));
        newX.keys.push_back({tick, offset.x, key.easing, key.curve});
        newY.keys.push_back({tick, offset.y, key.easing, key.curve});
    }
    clip.tracks.removeIf([&](const Track& track) { return track.channel() == x || track.channel() == y; });
    clip.tracks.append(newX);
    clip.tracks.append(newY);
}

void mapPositionKeys(Rig& rig, const Channel& x, const Channel& y, const Transform& change) {
    if (std::abs(change.xAxis.y) + std::abs(change.yAxis.x) < 1e-9) {
        multiplyKeys(rig, x, change.xAxis.x);
        multiplyKeys(rig, y, change.yAxis.y);
        return;
    }
    for (std::size_t index = 0; index < rig.clips.size(); ++index)
        if (findTrack(rig.clips[index], x) || findTrack(rig.clips[index], y))
            mixAxesOfKeys(rig.clips.editAt(index), x, y, change);
}

} // namespace

void mapAttachment(Rig& rig, const AttachmentId& attachment, const Transform& change) {
    if (cross(change.xAxis, change.yAxis) == 0)
        return;
    Attachment& edited = *rig.attachments.edit(attachment);
    const Transform frame = change * Transform::place(edited.at, edited.angle);
    const Vec2 stretch{length(frame.xAxis), length(frame.yAxis)};
    edited.at = roundedPointForFile(frame.origin);
    edited.angle = roundedForFile(angleOf(frame.xAxis));
    edited.size = roundedPointForFile(scaled(edited.size, stretch));
    for (Vec2& point : edited.points)
        point = roundedPointForFile(Transform::place(edited.at, edited.angle).unmap(frame.map(point)));
    clampToRanges(edited);
    mapPositionKeys(rig, {attachment, AnimatedProperty::BoxX}, {attachment, AnimatedProperty::BoxY}, change);
    multiplyKeys(rig, {attachment, AnimatedProperty::BoxAngle}, change.handedness());
    multiplyKeys(rig, {attachment, AnimatedProperty::BoxWidth}, stretch.x);
    multiplyKeys(rig, {attachment, AnimatedProperty::BoxHeight}, stretch.y);
}

void mapConstraintTarget(Rig& rig, const ConstraintId& constraint, const Transform& change) {
    Constraint& edited = *rig.constraints.edit(constraint);
    if (Vec2* target = targetOf(edited))
        *target = roundedPointForFile(change.map(*target));
    if (PathConstraint* path = edited.as<PathConstraint>())
        for (Vec2& point : path->points)
            point = roundedPointForFile(change.map(point));
    if (TransformConstraint* copying = edited.as<TransformConstraint>())
        copying->angle = roundedForFile(angleOf(change.mapDirection(direction(copying->angle))));
    mapPositionKeys(rig, {constraint, AnimatedProperty::TargetX}, {constraint, AnimatedProperty::TargetY}, change);
}

void mapBoneKeys(Rig& rig, const Bone& before, const Transform& change) {
    const Bone bone = *rig.bones.find(before.id);
    const auto ratio = [](double now, double was) { return was == 0 ? 1 : now / was; };
    mapPositionKeys(rig, {bone.id, AnimatedProperty::X}, {bone.id, AnimatedProperty::Y}, change);
    multiplyKeys(rig, {bone.id, AnimatedProperty::ScaleX}, ratio(bone.scale.x, before.scale.x));
    multiplyKeys(rig, {bone.id, AnimatedProperty::ScaleY}, ratio(bone.scale.y, before.scale.y));
    if (bone.scale.y * before.scale.y < 0)
        for (const AnimatedProperty property : {AnimatedProperty::Angle, AnimatedProperty::Shear})
            multiplyKeys(rig, {bone.id, property}, -1);
}

} // namespace diorama
