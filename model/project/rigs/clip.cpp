#include "model/project/rigs/clip.h"

#include "model/core/overloaded.h"

namespace diorama {

namespace {

/// The keys before and after a time, and the eased fraction of the change from the first to the second.
struct KeyInterval {
    const Key& from;
    const Key& to;
    double part = 0;
};

inline KeyInterval keysAround(const Track& track, double time) {
    const auto next = std::ranges::upper_bound(track.keys, time, {}, &Key::tick);
    if (next == track.keys.begin())
        return {*next, *next};
    const Key& from = *std::prev(next);
    if (next == track.keys.end())
        return {from, from};
    const double part = (time - from.tick) / (next->tick - from.tick);
    return {from, *next, from.easing == Easing::Linear ? part : eased(from, part)};
}

} // namespace

Track Track::of(const Channel& channel) {
    Track track;
    track.property = channel.property;
    std::visit(Overloaded{[](std::monostate) {}, [&](const BoneId& id) { track.bone = id; },
                          [&](const ConstraintId& id) { track.constraint = id; },
                          [&](const PartId& id) { track.part = id; }},
               channel.owner);
    return track;
}

Channel Track::channel() const {
    return {isAmong(property, boneProperties)         ? TrackOwner(bone)
            : isAmong(property, constraintProperties) ? TrackOwner(constraint)
            : isAmong(property, partProperties)       ? TrackOwner(part)
                                                      : TrackOwner(),
            property};
}

std::string_view Track::ownerName() const {
    return isAmong(property, boneProperties)         ? bone.text()
           : isAmong(property, constraintProperties) ? constraint.text()
           : isAmong(property, partProperties)       ? part.text()
                                                     : std::string_view();
}

TickRange loopRange(const Clip& clip) {
    const double end = std::min(clip.loopEnd.value_or(clip.length), clip.length);
    return {std::min(clip.loopStart, end), end};
}

double sampleTrack(const Track& track, double time) {
    if (track.keys.empty())
        return 0;
    const KeyInterval keys = keysAround(track, time);
    const double from = numberOf(keys.from.value);
    return hasCurve(track.property) ? from + (numberOf(keys.to.value) - from) * keys.part : from;
}

KeyValue sampleValue(const Track& track, double time) {
    if (track.keys.empty())
        return blankValue(track.property);
    if (hasCurve(track.property))
        return sampleTrack(track, time);
    const KeyInterval keys = keysAround(track, time);
    if (track.property == AnimatedProperty::Color)
        return blended(std::get<Color>(keys.from.value), std::get<Color>(keys.to.value), keys.part);
    return keys.from.value;
}

double clipTime(const Clip& clip, double ticks) {
    const TickRange range = clip.loop ? loopRange(clip) : TickRange{clip.length, clip.length};
    if (ticks < range.end || range.start == range.end)
        return std::min(ticks, range.end);
    return range.start + std::fmod(ticks - range.start, range.end - range.start);
}

std::vector<std::string_view> eventsAt(const Clip& clip, double ticks) {
    const TickRange range = clip.loop ? loopRange(clip) : TickRange{clip.length, clip.length};
    const double period = range.end - range.start;
    std::vector<std::string_view> names;
    for (const Track& track : clip.tracks) {
        if (track.property != AnimatedProperty::Event)
            continue;
        for (const Key& key : track.keys) {
            const double since = ticks - key.tick;
            const bool repeats = period > 0 && key.tick >= range.start;
            if (since >= 0 && key.tick <= range.end && (repeats ? std::fmod(since, period) : since) < 1)
                names.push_back(std::get<std::string>(key.value));
        }
    }
    return names;
}

} // namespace diorama
