#include "model/edit/keys.h"

#include <set>

namespace diorama {
namespace {

bool isOfBone(const Track& track, const BoneId& bone) {
    return bone.empty() || track.bone == bone;
}

std::optional<std::size_t> trackIndex(const Clip& clip, const BoneId& bone, BoneProperty property) {
    for (std::size_t index = 0; index < clip.tracks.size(); ++index)
        if (clip.tracks[index].bone == bone && clip.tracks[index].property == property)
            return index;
    return std::nullopt;
}

Key& keyAt(Track& track, double tick) {
    const auto found = std::ranges::lower_bound(track.keys, tick, {}, &Key::tick);
    return found != track.keys.end() && found->tick == tick ? *found : *track.keys.insert(found, Key{tick});
}

/// Calls `change(Track&)` for each track that has a key in the column.
template <class Change>
void editColumn(Clip& clip, const KeyColumn& column, Change change) {
    for (std::size_t index = 0; index < clip.tracks.size(); ++index)
        if (isOfBone(clip.tracks[index], column.bone) &&
            std::ranges::count(clip.tracks[index].keys, column.tick, &Key::tick) > 0)
            change(clip.tracks.editAt(index));
}

void eraseKeysAt(Track& track, double tick) {
    std::erase_if(track.keys, [&](const Key& key) { return key.tick == tick; });
}

} // namespace

double keyedValue(const Clip& clip, const BoneId& bone, BoneProperty property, double time) {
    const std::optional<std::size_t> index = trackIndex(clip, bone, property);
    return index ? sampleTrack(clip.tracks[*index], time) : 0;
}

void setKey(Clip& clip, const BoneId& bone, BoneProperty property, double tick, double value) {
    const std::optional<std::size_t> index = trackIndex(clip, bone, property);
    if (!index)
        clip.tracks.append({bone, property, {Key()}, {}});
    Track& track = clip.tracks.editAt(index.value_or(clip.tracks.size() - 1));
    const double start = sampleTrack(track, 0);
    value = std::clamp(value, -limits::coordinate, limits::coordinate);
    // Keying the end alone is how a loop is made to turn all the way round.
    if (clip.loop && tick != clip.length && start == sampleTrack(track, clip.length))
        keyAt(track, clip.length).value = tick == 0 ? value : start;
    keyAt(track, tick).value = value;
}

void keyPose(const Rig& rig, Clip& clip, double tick) {
    const Clip before = clip;
    for (const Bone& bone : rig.bones)
        for (const Choice<BoneProperty>& property : Choices<BoneProperty>::all)
            if (property.value == BoneProperty::Angle || trackIndex(before, bone.id, property.value))
                setKey(clip, bone.id, property.value, tick, keyedValue(before, bone.id, property.value, tick));
}

std::vector<double> keyTicks(const Clip& clip, const BoneId& bone) {
    std::set<double> ticks;
    for (const Track& track : clip.tracks)
        if (isOfBone(track, bone))
            for (const Key& key : track.keys)
                ticks.insert(key.tick);
    return {ticks.begin(), ticks.end()};
}

void moveKeys(Clip& clip, const KeyColumn& column, double tick) {
    editColumn(clip, column, [&](Track& track) {
        Key moved = keyAt(track, column.tick);
        moved.tick = tick;
        eraseKeysAt(track, column.tick);
        keyAt(track, tick) = moved;
    });
}

void removeKeys(Clip& clip, const KeyColumn& column) {
    editColumn(clip, column, [&](Track& track) { eraseKeysAt(track, column.tick); });
    clip.tracks.removeIf([](const Track& track) { return track.keys.empty(); });
}

std::optional<Easing> easingOf(const Clip& clip, const KeyColumn& column) {
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            if (isOfBone(track, column.bone) && key.tick == column.tick)
                return key.easing;
    return std::nullopt;
}

void setEasing(Clip& clip, const KeyColumn& column, Easing easing) {
    editColumn(clip, column, [&](Track& track) { keyAt(track, column.tick).easing = easing; });
}

} // namespace diorama
