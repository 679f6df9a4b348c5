#pragma once

#include "model/project/ids.h"
#include "model/project/schema.h"
#include "model/project/source.h"

namespace diorama {

enum class Easing { Linear, Step, In, Out, InOut };

template <>
struct Choices<Easing> {
    static constexpr std::array all{
        Choice<Easing>{Easing::Linear, "linear", "Linear"}, Choice<Easing>{Easing::Step, "step", "Step"},
        Choice<Easing>{Easing::In, "ease_in", "Ease in"}, Choice<Easing>{Easing::Out, "ease_out", "Ease out"},
        Choice<Easing>{Easing::InOut, "ease_in_out", "Ease in and out"}};
};

struct Key {
    double tick = 0;
    double value = 0;
    /// Shapes the way from this key to the next.
    Easing easing = Easing::Linear;

    bool operator==(const Key&) const = default;
};

enum class BoneProperty { Angle, X, Y };

template <>
struct Choices<BoneProperty> {
    static constexpr std::array all{Choice<BoneProperty>{BoneProperty::Angle, "angle", "Angle"},
                                    Choice<BoneProperty>{BoneProperty::X, "x", "X"},
                                    Choice<BoneProperty>{BoneProperty::Y, "y", "Y"}};
};

struct Track {
    BoneId bone;
    BoneProperty property = BoneProperty::Angle;
    /// In order of their ticks.
    std::vector<Key> keys;
    Source source;

    bool operator==(const Track&) const = default;
};

template <>
struct Schema<Track> {
    static constexpr std::string_view title = "Track";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        field(&Track::bone, "bone", "Bone", "The bone that it moves.").presence(Presence::Required),
        field(&Track::property, "property", "Property", "What its values add to.").presence(Presence::Required),
        field(&Track::keys, "keys", "Keys", "Each is `[tick, value]` or `[tick, value, easing]`."),
    };
};

struct Clip {
    ClipId id;
    double length = 60;
    bool loop = false;
    SharedList<Track> tracks;
    Source source;

    bool operator==(const Clip&) const = default;
};

template <>
struct Schema<Clip> {
    static constexpr std::string_view title = "Clip";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::tuple fields{
        idField<Clip>("Its name; unique in its rig."),
        field(&Clip::length, "length", "Length", "60 ticks are one second.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .presence(Presence::AlwaysWritten),
        field(&Clip::loop, "loop", "Loop", "Start again at the end, rather than hold the last pose."),
        field(&Clip::tracks, "tracks", "Tracks", "One for each animated property."),
    };
};

/// The track's value at a time in its clip. It holds its first value before its first key, and its last after.
double sampleTrack(const Track& track, double time);

/// The time in the clip after it has played for `ticks`.
double clipTime(const Clip& clip, double ticks);

} // namespace diorama
