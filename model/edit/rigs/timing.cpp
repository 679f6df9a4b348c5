#include "model/edit/rigs/timing.h"

#include "model/edit/rigs/curves.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace diorama {

namespace {

/// Two keys of a track cannot share a tick, so a jump in its value is made of two keys that are this far apart.
constexpr double jumpTicks = 0.001;

double tidyTick(double tick) {
    return roundedTo(tick, 6) + 0.0;
}

/// Sorts keys by tick. Of several keys on one tick, only the first is kept.
void sortKeysByTick(std::vector<Key>& keys) {
    std::ranges::stable_sort(keys, {}, &Key::tick);
    keys.erase(std::unique(keys.begin(), keys.end(),
                           [](const Key& one, const Key& other) { return one.tick == other.tick; }),
               keys.end());
}

bool hasSmoothKey(const Track& track) {
    return std::ranges::find(track.keys, Easing::Smooth, &Key::easing) != track.keys.end();
}

/// Maps a tick through straight lines between `marks`, which map old ticks to new ones. There must be two or more.
double tickBetweenMarks(const std::map<double, double>& marks, double tick) {
    auto next = marks.upper_bound(tick);
    next = next == marks.end() ? std::prev(next) : next == marks.begin() ? std::next(next) : next;
    const auto& [oldStart, newStart] = *std::prev(next);
    return std::min(tidyTick(std::lerp(newStart, next->second, (tick - oldStart) / (next->first - oldStart))),
                    1.0 * limits::ticks);
}

void offsetEvents(Track& track, const TickRange& loop, double delay) {
    // An event at the loop's end fires together with one at its start, and both must survive.
    const bool hasStartKey = std::ranges::find(track.keys, loop.start, &Key::tick) != track.keys.end();
    for (Key& key : track.keys) {
        if (key.tick < loop.start || key.tick > loop.end)
            continue;
        const double tick = tidyTick(key.tick + delay - (hasStartKey && key.tick == loop.end ? jumpTicks : 0));
        key.tick = tick < loop.end ? tick : tidyTick(tick - (loop.end - loop.start));
    }
    sortKeysByTick(track.keys);
}

/// Returns the degrees of the full rotations that an angle makes in one loop, or 0 if it does not end on one.
double fullRotationsIn(const Track& track, const TickRange& loop) {
    const double change = sampleTrack(track, loop.end) - sampleTrack(track, loop.start);
    const bool isAngle = track.property == AnimatedProperty::Angle || track.property == AnimatedProperty::BoxAngle;
    return isAngle && std::abs(std::remainder(change, 360)) < 1e-3 ? change : 0;
}

void offsetValues(Track& track, const TickRange& loop, double delay) {
    const double cut = tidyTick(loop.end - delay);
    const double seam = tidyTick(loop.start + delay);
    const bool wasSmooth = hasSmoothKey(track);
    for (const double tick : {loop.start, loop.end, cut})
        splitTrack(track, tick);
    const double rotations = fullRotationsIn(track, loop);
    const bool jumps = rotations == 0 && sampleValue(track, loop.start) != sampleValue(track, loop.end);
    const auto last = std::ranges::find(track.keys, loop.end, &Key::tick);
    const bool keepsLast = jumps && isEased(track.property) && std::prev(last)->easing != Easing::Step;

    std::vector<Key> keys;
    for (const Key& key : track.keys) {
        if (key.tick < loop.start || key.tick > loop.end) {
            keys.push_back(key);
            continue;
        }
        if (key.tick <= cut)
            keys.push_back(
                {key.tick == cut ? loop.end : tidyTick(key.tick + delay), key.value, key.easing, key.curve});
        if (key.tick == loop.end && keepsLast)
            keys.push_back({tidyTick(seam - jumpTicks), key.value, Easing::Step});
        else if (key.tick >= cut && key.tick < loop.end)
            keys.push_back({tidyTick(key.tick - cut + loop.start),
                            rotations == 0 ? key.value : KeyValue(roundedTo(numberOf(key.value) - rotations, 6)),
                            key.easing, key.curve});
    }
    sortKeysByTick(keys);
    track.keys = std::move(keys);
    // An earlier offset may have added the key at the loop's start, and such keys should not pile up.
    joinTrack(track, seam);
    if (Key& end = track.keys.back(); end.easing == Easing::Curve)
        end = {end.tick, end.value, wasSmooth ? Easing::Smooth : Easing::Linear};
    nameEasings(track, wasSmooth);
}

} // namespace

double lastKeyTick(const Clip& clip) {
    double last = 0;
    for (const Track& track : clip.tracks)
        last = track.keys.empty() ? last : std::max(last, track.keys.back().tick);
    return last;
}

KeySet keysAfterEnd(const Clip& clip) {
    KeySet keys;
    for (const Track& track : clip.tracks)
        for (auto key = track.keys.rbegin(); key != track.keys.rend() && key->tick > clip.length; ++key)
            keys.insert({track.channel(), key->tick});
    return keys;
}

void trimClip(Clip& clip) {
    const KeySet late = keysAfterEnd(clip);
    for (const Channel& channel : channelsOf(late)) {
        Track& track = editTrack(clip, channel);
        const bool wasSmooth = hasSmoothKey(track);
        if (isEased(channel.property) ||
            (channel.property != AnimatedProperty::Event && track.keys.front().tick > clip.length))
            splitTrack(track, clip.length);
        std::erase_if(track.keys, [&](const Key& key) { return key.tick > clip.length; });
        nameEasings(track, wasSmooth);
    }
    clip.tracks.removeIf([](const Track& track) { return track.keys.empty(); });
}

void retimeClip(Clip& clip, double length, std::optional<FrameRate> snapTo) {
    const double before = std::exchange(clip.length, length);
    if (before <= 0 || length <= 0)
        return;
    // The keys at the ends of the clip and of its loop must stay on those ends.
    std::map<double, double> marks{{0, 0}, {before, length}};
    for (const double tick : {clip.loopStart, clip.loopEnd.value_or(before)})
        if (const auto next = marks.upper_bound(tick); snapTo && tick > 0 && next != marks.end())
            if (const double snapped = snapTo->snapped(tick * length / before);
                snapped > std::prev(next)->second && snapped < next->second)
                marks.emplace(tick, snapped);
    clip.loopStart = tickBetweenMarks(marks, clip.loopStart);
    if (clip.loopEnd)
        clip.loopEnd = tickBetweenMarks(marks, *clip.loopEnd);

    for (std::size_t index = 0; index < clip.tracks.size(); ++index) {
        std::vector<Key>& keys = clip.tracks.editAt(index).keys;
        std::map<double, int> keysOnFrame;
        for (Key& key : keys) {
            key.tick = tickBetweenMarks(marks, key.tick);
            ++keysOnFrame[snapTo.value_or(FrameRate()).snapped(key.tick)];
        }
        for (Key& key : keys)
            if (const double frame = snapTo ? snapTo->snapped(key.tick) : key.tick;
                keysOnFrame[frame] == 1 && key.tick < length && frame <= length && key.tick != clip.loopStart &&
                key.tick != clip.loopEnd)
                key.tick = frame;
        sortKeysByTick(keys);
    }
}

std::set<Channel> channelsOf(const KeySet& keys) {
    std::set<Channel> channels;
    for (const KeyRef& key : keys)
        channels.insert(key.channel);
    return channels;
}

bool fillLoop(const Clip& clip, const KeySet& keys) {
    const TickRange loop = loopRange(clip);
    bool reachesEnd = false;
    for (const Channel& channel : channelsOf(keys)) {
        const Track* track = findTrack(clip, channel);
        if (!track || !std::ranges::all_of(track->keys, [&](const Key& key) {
                return keys.contains({channel, key.tick}) == (key.tick >= loop.start && key.tick <= loop.end);
            }))
            return false;
        reachesEnd = reachesEnd || (track->keys.size() > 1 && keys.contains({channel, loop.end}));
    }
    return clip.loop && loop.end > loop.start && reachesEnd;
}

KeySet offsetTracks(Clip& clip, const std::set<Channel>& channels, double ticks) {
    const TickRange loop = loopRange(clip);
    const double period = loop.end - loop.start;
    const double delay = period > 0 ? tidyTick(ticks - std::floor(ticks / period) * period) : 0;
    KeySet moved;
    for (const Channel& channel : channels) {
        if (!findTrack(clip, channel))
            continue;
        Track& track = editTrack(clip, channel);
        const bool moves = delay > jumpTicks && delay < period - jumpTicks;
        if (moves && channel.property == AnimatedProperty::Event)
            offsetEvents(track, loop, delay);
        else if (moves && track.keys.size() > 1)
            offsetValues(track, loop, delay);
        for (const Key& key : track.keys)
            if (key.tick >= loop.start && key.tick <= loop.end)
                moved.insert({channel, key.tick});
    }
    return moved;
}

} // namespace diorama
