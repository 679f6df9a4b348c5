#include "model/edit/rigs/sprite_frames.h"

#include "model/edit/rigs/keys.h"

namespace diorama {

namespace {

Channel frameChannelOf(const Rig& sprite) {
    return {sprite.parts.empty() ? PartId() : sprite.parts[0].id, AnimatedProperty::Image};
}

double endOfFrame(const ClipFrame& frame) {
    return roundedTo(frame.start + frame.ticks, 6);
}

/// Replaces the keys of a channel. A track without keys is removed.
void replaceTrackKeys(Clip& clip, const Channel& channel, std::vector<Key> keys) {
    const auto isWanted = [&](const Track& track) { return track.channel() == channel; };
    if (keys.empty())
        return clip.tracks.removeIf(isWanted);
    const auto index =
        static_cast<std::size_t>(std::distance(clip.tracks.begin(), std::ranges::find_if(clip.tracks, isWanted)));
    if (index == clip.tracks.size())
        clip.tracks.append(Track::of(channel));
    if (clip.tracks[index].keys != keys)
        clip.tracks.editAt(index).keys = std::move(keys);
}

/// Only numbers, colours and mesh points change between keys, so only their keys need an easing to hold still.
Key heldKey(double tick, KeyValue value) {
    const bool jumps = std::holds_alternative<bool>(value) || std::holds_alternative<std::string>(value);
    return {tick, std::move(value), jumps ? Easing::Linear : Easing::Step};
}

/// Removes the keys that only repeat a value which is being held anyway.
std::vector<Key> withoutRepeatedKeys(const std::vector<Key>& keys) {
    const auto holds = [](const Key& key) { return key.easing == heldKey(0, key.value).easing; };
    std::vector<Key> kept;
    for (const Key& key : keys)
        if (kept.empty() || kept.back().value != key.value || !holds(kept.back()) || !holds(key))
            kept.push_back(key);
    return kept;
}

/// Returns the track's keys, each moved to where its frame now is.
std::vector<Key> keysFollowingFrames(const Track& track, const std::vector<ClipFrame>& before,
                                     const std::vector<ClipFrame>& after) {
    const bool isEvent = track.property == AnimatedProperty::Event;
    std::vector<Key> keys;
    std::size_t successor = 0;
    for (const ClipFrame& frame : after) {
        if (!frame.former || *frame.former >= before.size())
            continue;
        const ClipFrame& old = before[*frame.former];
        auto key = std::ranges::lower_bound(track.keys, old.start, {}, &Key::tick);
        // A frame that has a new neighbour can no longer rely on the keys before it.
        if (!isEvent && *frame.former != successor && (key == track.keys.end() || key->tick > old.start))
            keys.push_back(heldKey(frame.start, sampleValue(track, old.start)));
        for (; key != track.keys.end() && key->tick < endOfFrame(old); ++key) {
            keys.push_back(*key);
            keys.back().tick = roundedTo(frame.start + (key->tick - old.start) * frame.ticks / old.ticks, 3);
        }
        successor = *frame.former + 1;
    }
    const double oldEnd = endOfFrame(before.back());
    for (const Key& key : track.keys)
        if (key.tick >= oldEnd && !after.empty())
            keys.emplace_back(key).tick = endOfFrame(after.back()) + roundedTo(key.tick - oldEnd, 3);
    // Shortening a frame can round two of its events onto one tick, but a track has one key for each tick.
    for (std::size_t index = 1; isEvent && index < keys.size(); ++index)
        keys[index].tick = std::max(keys[index].tick, roundedTo(keys[index - 1].tick + 0.001, 3));
    if (isEvent)
        return keys;
    const auto atSameTick = [](const Key& a, const Key& b) { return a.tick == b.tick; };
    keys.erase(std::unique(keys.begin(), keys.end(), atSameTick), keys.end());
    return withoutRepeatedKeys(keys);
}

/// Keeps the start and the end of a partial loop on their frames.
void moveLoopWithFrames(Clip& clip, const std::vector<ClipFrame>& before, const std::vector<ClipFrame>& after) {
    const auto find = [&](double tick) {
        return std::ranges::find(after, std::optional(frameAt(before, tick)), &ClipFrame::former);
    };
    if (clip.loopStart > 0)
        clip.loopStart = find(clip.loopStart) == after.end() ? 0 : find(clip.loopStart)->start;
    if (clip.loopEnd) {
        const auto last = find(*clip.loopEnd - shortestFrameTicks / 2);
        clip.loopEnd = last == after.end() ? std::nullopt : std::optional(endOfFrame(*last));
    }
}

std::vector<Key> keysOfChannel(const Clip& clip, const Channel& channel) {
    const Track* track = findTrack(clip, channel);
    return track ? track->keys : std::vector<Key>();
}

} // namespace

std::vector<ClipFrame> framesOf(const Rig& sprite, const Clip& clip) {
    std::vector<ClipFrame> frames;
    for (const Key& key : keysOfChannel(clip, frameChannelOf(sprite))) {
        // The first key also holds for the time before it.
        const double start = frames.empty() ? 0 : key.tick;
        if (start >= clip.length)
            break;
        if (!frames.empty())
            frames.back().ticks = roundedTo(start - frames.back().start, 6);
        frames.push_back(
            {std::get<std::string>(key.value), roundedTo(clip.length - start, 6), start, frames.size()});
    }
    return frames;
}

std::size_t frameAt(const std::vector<ClipFrame>& frames, double tick) {
    const auto next = std::ranges::upper_bound(frames, tick, {}, &ClipFrame::start);
    return next == frames.begin() ? 0 : static_cast<std::size_t>(next - frames.begin()) - 1;
}

void setFrames(const Rig& sprite, Clip& clip, const std::vector<ClipFrame>& frames) {
    const std::vector<ClipFrame> before = framesOf(sprite, clip);
    std::vector<ClipFrame> after;
    std::vector<Key> images;
    double time = 0;
    for (const ClipFrame& frame : frames) {
        // Rounding the sum, and not each duration, keeps nine frames a second from drifting.
        const double start = roundedTo(time, 3);
        time += std::max(frame.ticks, shortestFrameTicks);
        if (time > limits::ticks)
            break;
        after.push_back({frame.swap, roundedTo(time, 3) - start, start, frame.former});
        images.push_back(heldKey(start, frame.swap));
    }
    const Channel channel = frameChannelOf(sprite);
    if (!before.empty()) {
        for (const Track& track : SharedList<Track>(clip.tracks))
            if (track.channel() != channel && !track.keys.empty())
                replaceTrackKeys(clip, track.channel(), keysFollowingFrames(track, before, after));
        moveLoopWithFrames(clip, before, after);
    }
    replaceTrackKeys(clip, channel, std::move(images));
    clip.length = after.empty() ? 0 : endOfFrame(after.back());
}

void setValueInFrame(const Rig& sprite, Clip& clip, std::size_t frame, const Channel& channel,
                     const KeyValue& value, const KeyValue& rest) {
    const std::vector<ClipFrame> frames = framesOf(sprite, clip);
    if (frame >= frames.size())
        return;
    Track track = Track::of(channel);
    track.keys = keysOfChannel(clip, channel);
    if (track.keys.empty())
        track.keys.push_back(heldKey(0, rest));
    const double start = frames[frame].start;
    const double end = endOfFrame(frames[frame]);
    std::vector<Key> keys;
    if (start > 0 && track.keys.front().tick >= start)
        keys.push_back(heldKey(0, track.keys.front().value));
    std::ranges::copy_if(track.keys, std::back_inserter(keys), [&](const Key& key) { return key.tick < start; });
    keys.push_back(heldKey(start, value));
    if (frame + 1 < frames.size()) {
        if (std::ranges::count(track.keys, end, &Key::tick) == 0)
            keys.push_back(heldKey(end, sampleValue(track, end)));
        std::ranges::copy_if(track.keys, std::back_inserter(keys),
                             [&](const Key& key) { return key.tick >= end; });
    }
    keys = withoutRepeatedKeys(keys);
    if (keys.size() == 1 && keys[0].value == rest)
        keys.clear();
    replaceTrackKeys(clip, channel, std::move(keys));
}

bool isOnInFrame(const Clip& clip, const ClipFrame& frame, const Attachment& attachment) {
    const Track* track = findTrack(clip, {attachment.id, AnimatedProperty::Enabled});
    return track && !track->keys.empty() ? std::get<bool>(sampleValue(*track, frame.start)) : attachment.isOn;
}

std::vector<ClipEvent> eventsInFrame(const Rig& sprite, const Clip& clip, std::size_t frame) {
    const std::vector<ClipFrame> frames = framesOf(sprite, clip);
    std::vector<ClipEvent> events;
    for (const Key& key : keysOfChannel(clip, {}))
        if (frameAt(frames, key.tick) == frame)
            events.push_back(std::get<ClipEvent>(key.value));
    return events;
}

void setEventsInFrame(const Rig& sprite, Clip& clip, std::size_t frame, const std::vector<ClipEvent>& events) {
    const std::vector<ClipFrame> frames = framesOf(sprite, clip);
    if (frame >= frames.size())
        return;
    std::vector<Key> keys = keysOfChannel(clip, {});
    std::erase_if(keys, [&](const Key& key) { return frameAt(frames, key.tick) == frame; });
    // A track has one key for each tick, so further events follow a thousandth of a tick later.
    for (std::size_t index = 0; index < events.size(); ++index)
        if (const double tick = roundedTo(frames[frame].start + 0.001 * static_cast<double>(index), 3);
            tick < endOfFrame(frames[frame]))
            keys.insert(std::ranges::lower_bound(keys, tick, {}, &Key::tick), {tick, events[index]});
    replaceTrackKeys(clip, {}, std::move(keys));
}

} // namespace diorama
