#include "model/edit/rigs/keys.h"

#include "model/project/schema/walk.h"

namespace diorama {

namespace {

std::optional<std::size_t> trackIndex(const Clip& clip, const Channel& channel) {
    for (std::size_t index = 0; index < clip.tracks.size(); ++index)
        if (clip.tracks[index].property == channel.property && clip.tracks[index].channel() == channel)
            return index;
    return std::nullopt;
}

Key& keyAt(Track& track, double tick) {
    const auto found = std::ranges::lower_bound(track.keys, tick, {}, &Key::tick);
    if (found != track.keys.end() && found->tick == tick)
        return *found;
    const bool isSmooth = found != track.keys.begin() && std::prev(found)->easing == Easing::Smooth;
    return *track.keys.insert(found,
                              Key{tick, blankValue(track.property), isSmooth ? Easing::Smooth : Easing::Linear});
}

/// Returns the value that a key on this channel must have to produce the stance.
KeyValue keyValueOf(const Armature& armature, const LocalPose& localPose, const Channel& channel) {
    const std::optional<std::size_t> owner = armature.indexOf(channel.owner);
    if (!owner)
        return blankValue(channel.property);
    KeyValue value = localPose.value(*owner, channel.property);
    if (double* number = std::get_if<double>(&value))
        *number = roundedTo(*number - numberOf(armature.rest().value(*owner, channel.property)), 3) + 0.0;
    return value;
}

std::vector<Channel> everyChannelOf(const Rig& rig) {
    std::vector<Channel> channels;
    const auto add = [&](const auto& owners, const auto& properties) {
        for (const auto& owner : owners)
            for (const AnimatedProperty property : properties)
                channels.push_back({owner.id, property});
    };
    add(rig.bones, boneProperties);
    add(rig.constraints, constraintProperties);
    add(rig.parts, partProperties);
    add(rig.attachments, attachmentProperties);
    return channels;
}

/// Returns the other coordinate of a position. The x and y of a point are keyed together, so that its path does
/// not bend.
AnimatedProperty otherAxis(AnimatedProperty property) {
    for (const auto& [x, y] : {std::pair(AnimatedProperty::X, AnimatedProperty::Y),
                               std::pair(AnimatedProperty::BoxX, AnimatedProperty::BoxY),
                               std::pair(AnimatedProperty::TargetX, AnimatedProperty::TargetY)})
        if (property == x || property == y)
            return property == x ? y : x;
    return property;
}

} // namespace

const Track* findTrack(const Clip& clip, const Channel& channel) {
    const std::optional<std::size_t> index = trackIndex(clip, channel);
    return index ? &clip.tracks[*index] : nullptr;
}

const Key* findKey(const Clip& clip, const KeyRef& key) {
    const Track* track = findTrack(clip, key.channel);
    if (!track)
        return nullptr;
    const auto found = std::ranges::lower_bound(track->keys, key.tick, {}, &Key::tick);
    return found != track->keys.end() && found->tick == key.tick ? &*found : nullptr;
}

KeySet allKeys(const Clip& clip) {
    KeySet keys;
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            keys.insert({track.channel(), key.tick});
    return keys;
}

TickRange spanOf(const KeySet& keys) {
    return keys.empty() ? TickRange()
                        : TickRange{std::ranges::min(keys, {}, &KeyRef::tick).tick,
                                    std::ranges::max(keys, {}, &KeyRef::tick).tick};
}

Track& editTrack(Clip& clip, const Channel& channel) {
    const std::optional<std::size_t> index = trackIndex(clip, channel);
    if (!index)
        clip.tracks.append(Track::of(channel));
    return clip.tracks.editAt(index.value_or(clip.tracks.size() - 1));
}

KeyValue restKeyValue(const Armature& armature, const Channel& channel) {
    return keyValueOf(armature, armature.rest(), channel);
}

void setKey(const Armature& armature, Clip& clip, const KeyRef& key, KeyValue value) {
    Track& track = editTrack(clip, key.channel);
    if (double* number = std::get_if<double>(&value))
        *number = std::clamp(*number, -limits::coordinate, limits::coordinate);
    if (track.property != AnimatedProperty::Event) {
        if (track.keys.empty())
            keyAt(track, 0).value = restKeyValue(armature, key.channel);
        const TickRange loop = loopRange(clip);
        const KeyValue start = sampleValue(track, loop.start);
        // A key at the very end is not copied to the start. That lets the user make a loop that rotates a full
        // circle.
        if (clip.loop && key.tick >= loop.start && key.tick < loop.end && start == sampleValue(track, loop.end)) {
            keyAt(track, loop.start).value = start;
            keyAt(track, loop.end).value = key.tick == loop.start ? value : start;
        }
    }
    keyAt(track, key.tick).value = std::move(value);
}

void keyChanges(const Armature& armature, Clip& clip, double tick, const LocalPose& localPose) {
    const LocalPose before = armature.localPoseAt(&clip, tick);
    const auto differs = [&](const Channel& channel) {
        return keyValueOf(armature, localPose, channel) != keyValueOf(armature, before, channel);
    };
    for (const Channel& channel : everyChannelOf(armature.rig()))
        if (differs(channel) || differs({channel.owner, otherAxis(channel.property)}))
            setKey(armature, clip, {channel, tick}, keyValueOf(armature, localPose, channel));
}

void keyPose(const Armature& armature, Clip& clip, double tick, const LocalPose& localPose) {
    keyChanges(armature, clip, tick, localPose);
    for (const Channel& channel : everyChannelOf(armature.rig()))
        if (channel.property == AnimatedProperty::Angle || findTrack(clip, channel))
            setKey(armature, clip, {channel, tick}, keyValueOf(armature, localPose, channel));
}

void setRestPose(Rig& rig, const LocalPose& localPose) {
    const LocalPose before = Armature(rig).rest();
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        if (const LocalBonePose& posed = localPose.bones[index]; posed != before.bones[index]) {
            Bone& bone = rig.bones.editAt(index);
            bone.at = roundedTo(posed.at, 3);
            bone.angle = roundedTo(posed.angle, 3);
            bone.scale = posed.scale;
            bone.shear = posed.shear;
            clampToRanges(bone);
        }
    for (std::size_t index = 0; index < rig.constraints.size(); ++index)
        if (const Vec2 target = localPose.constraints[index].target; target != before.constraints[index].target) {
            *targetOf(rig.constraints.editAt(index)) = roundedTo(target, 3);
            clampToRanges(rig.constraints.editAt(index));
        }
}

KeySet retimeKeys(Clip& clip, const KeySet& keys, const std::function<double(double)>& newTick) {
    const Clip before = clip;
    for (const KeyRef& key : keys)
        if (findKey(before, key))
            std::erase(editTrack(clip, key.channel).keys, *findKey(before, key));
    KeySet moved;
    for (const KeyRef& key : keys)
        if (const Key* old = findKey(before, key)) {
            const double tick = std::clamp(newTick(key.tick), 0.0, 1.0 * limits::ticks);
            keyAt(editTrack(clip, key.channel), tick) = {tick, old->value, old->easing, old->curve};
            moved.insert({key.channel, tick});
        }
    return moved;
}

void removeKeys(Clip& clip, const KeySet& keys) {
    for (const KeyRef& ref : keys)
        if (findKey(clip, ref))
            std::erase_if(editTrack(clip, ref.channel).keys, [&](const Key& key) { return key.tick == ref.tick; });
    clip.tracks.removeIf([](const Track& track) { return track.keys.empty(); });
}

void changeKeys(Clip& clip, const KeySet& keys, const std::function<void(Key&)>& change) {
    for (const KeyRef& key : keys)
        if (findKey(clip, key))
            change(keyAt(editTrack(clip, key.channel), key.tick));
}

void changeKeyValues(Clip& clip, const KeySet& keys,
                     const std::function<KeyValue(const Channel&, const KeyValue&)>& valueOf) {
    const Clip before = clip;
    const TickRange loop = loopRange(clip);
    for (const KeyRef& ref : keys) {
        const Key* key = findKey(before, ref);
        if (!key)
            continue;
        const KeyValue value = valueOf(ref.channel, key->value);
        Track& track = editTrack(clip, ref.channel);
        keyAt(track, ref.tick).value = value;
        if (const Key* end = findKey(before, {ref.channel, loop.end}); clip.loop && ref.tick == loop.start &&
                                                                       end && end->value == key->value &&
                                                                       track.property != AnimatedProperty::Event)
            keyAt(track, loop.end).value = value;
    }
}

Clip copyKeys(const Clip& clip, const KeySet& keys) {
    Clip copied{clip.id};
    const double first = spanOf(keys).start;
    for (const KeyRef& ref : keys)
        if (const Key* key = findKey(clip, ref))
            editTrack(copied, ref.channel)
                .keys.push_back({key->tick - first, key->value, key->easing, key->curve});
    return copied;
}

Clip copyPose(const Armature& armature, const LocalPose& localPose) {
    Clip copied{ClipId("pose")};
    for (const Channel& channel : everyChannelOf(armature.rig()))
        editTrack(copied, channel).keys = {{0, keyValueOf(armature, localPose, channel)}};
    return copied;
}

KeySet pasteKeys(const Armature& armature, Clip& clip, const Clip& copied, double tick) {
    KeySet pasted;
    for (const Track& track : copied.tracks) {
        const Channel channel = track.channel();
        const KeyValue rest = restKeyValue(armature, channel);
        if (track.property != AnimatedProperty::Event &&
            (!armature.indexOf(channel.owner) ||
             (!findTrack(clip, channel) &&
              std::ranges::count(track.keys, rest, &Key::value) == std::ssize(track.keys))))
            continue;
        for (Key key : track.keys) {
            key.tick = std::min(key.tick + tick, 1.0 * limits::ticks);
            setKey(armature, clip, {channel, key.tick}, key.value);
            keyAt(editTrack(clip, channel), key.tick) = key;
            pasted.insert({channel, key.tick});
        }
    }
    for (const KeyRef& key : pasted)
        clip.length = std::max(clip.length, key.tick);
    return pasted;
}

} // namespace diorama
