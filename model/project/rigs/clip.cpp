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
    if (from.easing != Easing::Smooth)
        return {from, *next, from.easing == Easing::Linear ? part : eased(from, part)};
    const Bezier curve = handlesOf(track, static_cast<std::size_t>(&from - track.keys.data()));
    return {from, *next, eased({.value = 0.0, .easing = Easing::Curve, .curve = curve}, part)};
}

double slopeAfter(const std::vector<Key>& keys, std::size_t key) {
    const double time = keys[key + 1].tick - keys[key].tick;
    return time > 0 ? (numberOf(keys[key + 1].value) - numberOf(keys[key].value)) / time : 0;
}

/// Returns the slope of a smooth curve at a key. It is the harmonic mean of the slopes on both sides, and 0 at a
/// peak, so the curve never overshoots. A track that ends where it starts is taken for a loop.
double smoothSlopeAt(const std::vector<Key>& keys, std::size_t key) {
    const std::size_t last = keys.size() - 1;
    const bool isAtEnd = key == 0 || key == last;
    if (isAtEnd && keys.front().value != keys.back().value)
        return 0;
    const double before = slopeAfter(keys, isAtEnd ? last - 1 : key - 1);
    const double after = slopeAfter(keys, isAtEnd ? 0 : key);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

KeyValue blankValue(AnimatedProperty property) {
    switch (property) {
    case AnimatedProperty::Color:
        return Color();
    case AnimatedProperty::Image:
        return std::string();
    case AnimatedProperty::Event:
        return ClipEvent();
    case AnimatedProperty::Shown:
    case AnimatedProperty::Enabled:
        return true;
    case AnimatedProperty::MeshPoints:
        return MeshOffsets();
    default:
        return 0.0;
    }
}

Bezier handlesOf(const Track& track, std::size_t key) {
    const std::vector<Key>& keys = track.keys;
    const double slope = key + 1 < keys.size() ? slopeAfter(keys, key) : 0;
    if (keys[key].easing != Easing::Smooth || slope == 0)
        return handlesOf(keys[key]);
    return {{1.0 / 3, smoothSlopeAt(keys, key) / slope / 3},
            {2.0 / 3, 1 - smoothSlopeAt(keys, key + 1) / slope / 3}};
}

Track Track::of(const Channel& channel) {
    Track track;
    track.property = channel.property;
    std::visit(Overloaded{[](std::monostate) {}, [&](const BoneId& id) { track.bone = id; },
                          [&](const ConstraintId& id) { track.constraint = id; },
                          [&](const PartId& id) { track.part = id; },
                          [&](const AttachmentId& id) { track.attachment = id; }},
               channel.owner);
    return track;
}

Channel Track::channel() const {
    return {isAmong(property, boneProperties)         ? TrackOwner(bone)
            : isAmong(property, constraintProperties) ? TrackOwner(constraint)
            : isAmong(property, partProperties)       ? TrackOwner(part)
            : isAmong(property, attachmentProperties) ? TrackOwner(attachment)
                                                      : TrackOwner(),
            property};
}

std::string_view Track::ownerName() const {
    return isAmong(property, boneProperties)         ? bone.text()
           : isAmong(property, constraintProperties) ? constraint.text()
           : isAmong(property, partProperties)       ? part.text()
           : isAmong(property, attachmentProperties) ? attachment.text()
                                                     : std::string_view();
}

TickRange loopRange(const Clip& clip) {
    const double end = std::min(clip.loopEnd.value_or(clip.length), clip.length);
    return {std::min(clip.loopStart, end), end};
}

TickRange playedRange(const Clip& clip) {
    return clip.loop ? loopRange(clip) : TickRange{clip.length, clip.length};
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
    if (track.property == AnimatedProperty::MeshPoints && keys.part != 0)
        return blended(std::get<MeshOffsets>(keys.from.value), std::get<MeshOffsets>(keys.to.value), keys.part);
    return keys.from.value;
}

double clipTime(const Clip& clip, double ticks) {
    const TickRange range = playedRange(clip);
    if (ticks < range.end || range.start == range.end)
        return std::min(ticks, range.end);
    return range.start + std::fmod(ticks - range.start, range.end - range.start);
}

std::vector<const ClipEvent*> eventsAt(const Clip& clip, double ticks) {
    const TickRange range = playedRange(clip);
    const double period = range.end - range.start;
    std::vector<const ClipEvent*> events;
    for (const Track& track : clip.tracks) {
        if (track.property != AnimatedProperty::Event)
            continue;
        for (const Key& key : track.keys) {
            const double since = ticks - key.tick;
            const bool repeats = period > 0 && key.tick >= range.start;
            if (since >= 0 && key.tick <= range.end && (repeats ? std::fmod(since, period) : since) < 1)
                events.push_back(&std::get<ClipEvent>(key.value));
        }
    }
    return events;
}

bool endsAt(const Clip& clip, double ticks) {
    const TickRange range = playedRange(clip);
    const double since = ticks - range.end;
    return since >= 0 && (range.end > range.start ? std::fmod(since, range.end - range.start) : since) < 1;
}

} // namespace diorama
