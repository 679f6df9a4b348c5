#pragma once

#include "model/core/shared_list.h"
#include "model/project/ids.h"
#include "model/project/rigs/key.h"
#include "model/project/schema/source.h"

#include <optional>

namespace diorama {

/// The properties that a track can animate.
enum class AnimatedProperty {
    Angle,
    X,
    Y,
    ScaleX,
    ScaleY,
    Shear,
    TargetX,
    TargetY,
    Mix,
    Image,
    Color,
    Order,
    Event,
    Shown,
    MeshPoints,
    PathPosition,
    Enabled,
    BoxX,
    BoxY,
    BoxAngle,
    BoxWidth,
    BoxHeight
};

template <>
struct Choices<AnimatedProperty> {
    using Entry = Choice<AnimatedProperty>;
    static constexpr std::array all{Entry{AnimatedProperty::Angle, "angle", "Angle"},
                                    Entry{AnimatedProperty::X, "x", "X"},
                                    Entry{AnimatedProperty::Y, "y", "Y"},
                                    Entry{AnimatedProperty::ScaleX, "scale_x", "Scale X"},
                                    Entry{AnimatedProperty::ScaleY, "scale_y", "Scale Y"},
                                    Entry{AnimatedProperty::Shear, "shear", "Shear"},
                                    Entry{AnimatedProperty::TargetX, "target_x", "Target X"},
                                    Entry{AnimatedProperty::TargetY, "target_y", "Target Y"},
                                    Entry{AnimatedProperty::Mix, "mix", "Mix"},
                                    Entry{AnimatedProperty::Image, "image", "Image"},
                                    Entry{AnimatedProperty::Color, "color", "Colour"},
                                    Entry{AnimatedProperty::Order, "order", "Draw order"},
                                    Entry{AnimatedProperty::Event, "event", "Event"},
                                    Entry{AnimatedProperty::Shown, "drawn", "Shown"},
                                    Entry{AnimatedProperty::MeshPoints, "mesh_points", "Mesh points"},
                                    Entry{AnimatedProperty::PathPosition, "position", "Position on path"},
                                    Entry{AnimatedProperty::Enabled, "enabled", "On"},
                                    Entry{AnimatedProperty::BoxX, "box_x", "X"},
                                    Entry{AnimatedProperty::BoxY, "box_y", "Y"},
                                    Entry{AnimatedProperty::BoxAngle, "box_angle", "Angle"},
                                    Entry{AnimatedProperty::BoxWidth, "box_width", "Width"},
                                    Entry{AnimatedProperty::BoxHeight, "box_height", "Height"}};
};

inline constexpr std::array boneProperties{AnimatedProperty::Angle,  AnimatedProperty::X,
                                           AnimatedProperty::Y,      AnimatedProperty::ScaleX,
                                           AnimatedProperty::ScaleY, AnimatedProperty::Shear};
inline constexpr std::array constraintProperties{AnimatedProperty::TargetX, AnimatedProperty::TargetY,
                                                 AnimatedProperty::Mix, AnimatedProperty::PathPosition};
inline constexpr std::array partProperties{AnimatedProperty::Image, AnimatedProperty::Color,
                                           AnimatedProperty::Order, AnimatedProperty::Shown,
                                           AnimatedProperty::MeshPoints};
inline constexpr std::array attachmentProperties{AnimatedProperty::Enabled,  AnimatedProperty::BoxX,
                                                 AnimatedProperty::BoxY,     AnimatedProperty::BoxAngle,
                                                 AnimatedProperty::BoxWidth, AnimatedProperty::BoxHeight};

template <std::size_t Count>
constexpr bool isAmong(AnimatedProperty property, const std::array<AnimatedProperty, Count>& properties) {
    return std::ranges::find(properties, property) != properties.end();
}

/// Returns whether the property's keys hold numbers that are interpolated from one key to the next.
inline bool hasCurve(AnimatedProperty property) {
    return isAmong(property, boneProperties) || isAmong(property, constraintProperties) ||
           (isAmong(property, attachmentProperties) && property != AnimatedProperty::Enabled);
}

/// Returns a default value of the type that the property's keys hold.
KeyValue blankValue(AnimatedProperty property);

/// The bone, constraint, part or attachment that a track belongs to. An event track has no owner.
using TrackOwner = std::variant<std::monostate, BoneId, ConstraintId, PartId, AttachmentId>;

/// Identifies what a track animates: one property of one owner.
struct Channel {
    TrackOwner owner;
    AnimatedProperty property = AnimatedProperty::Event;

    auto operator<=>(const Channel&) const = default;
};

struct Track {
    BoneId bone;
    ConstraintId constraint;
    PartId part;
    AnimatedProperty property = AnimatedProperty::Angle;
    /// The keys, sorted by tick.
    std::vector<Key> keys;
    Source source;
    AttachmentId attachment{};

    static Track of(const Channel& channel);
    Channel channel() const;
    /// Returns the name of the channel's owner, which is empty for an event track.
    std::string_view ownerName() const;

    bool operator==(const Track&) const;
};

template <>
struct Schema<Track> {
    static constexpr std::string_view title = "Track";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&Track::bone, "bone", "Bone",
              "The bone to animate, for `angle`, `x`, `y`, `scale_x`, `scale_y` and `shear`."),
        field(&Track::constraint, "constraint", "Constraint",
              "The constraint to animate, for `target_x`, `target_y`, `mix` and `position`."),
        field(&Track::part, "part", "Part",
              "The part to animate, for `image`, `color`, `order`, `drawn` and `mesh_points`."),
        field(&Track::attachment, "attachment", "Attachment",
              "The attachment to animate, for `enabled` and the properties that start with `box_`."),
        field(&Track::property, "property", "Property",
              "The property that the track animates. Numbers are added to the rest pose. Any other value "
              "replaces the owner's own.")
            .presence(Presence::Required),
        field(&Track::keys, "keys", "Keys",
              "The track's keys. Each key is `[tick, value]` or `[tick, value, easing]`. The value of an event is "
              "its name, or `{name: hit, value: 2}`."),
    };
};

struct Clip {
    ClipId id;
    double length = 60;
    bool loop = false;
    double loopStart = 0;
    std::optional<double> loopEnd{};
    SharedList<Track> tracks{};
    Source source{};
    BoneId layerBone{};
    int layerFade = 3;

    bool operator==(const Clip&) const;
};

inline bool loops(const Clip& clip) {
    return clip.loop;
}

template <>
struct Schema<Clip> {
    static constexpr std::string_view title = "Clip";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Clip>("The clip's name. It must be unique in its rig."),
        field(&Clip::length, "length", "Length", "The clip's duration. 60 ticks are one second.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .presence(Presence::AlwaysWritten),
        field(&Clip::loop, "loop", "Loop", "If on, the clip repeats. If off, it holds its last pose."),
        field(&Clip::loopStart, "loop_start", "Loop start",
              "The tick at which the loop starts. The part of the clip before it plays only once.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(loops),
        field(&Clip::loopEnd, "loop_end", "Loop end",
              "The tick at which the clip jumps back to the loop start. If not set, it is the end of the clip.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(loops),
        field(&Clip::layerBone, "layer_bone", "Layer from bone",
              "When a rule plays the clip over another, it moves only this bone and what is attached below it. If "
              "not set, it can move the whole rig."),
        field(&Clip::layerFade, "layer_fade", "Layer fade",
              "When a rule plays the clip over another, it fades in and out for this long.")
            .in(Unit::Ticks)
            .range(0, 600),
        field(&Clip::tracks, "tracks", "Tracks", "The clip's tracks, one for each animated property."),
    };
};

struct TickRange {
    double start = 0;
    double end = 0;
};

/// Returns the start and end of the clip's loop. Both lie within the clip, and the start is never after the end.
TickRange loopRange(const Clip& clip);

/// Returns the range that repeats. For a clip that does not loop, both ends are the clip's end.
TickRange playedRange(const Clip& clip);

/// Returns the Bézier curve from one of a track's keys to the next. Unlike the overload for a `Key`, it knows the
/// shape of `Easing::Smooth`.
Bezier handlesOf(const Track& track, std::size_t key);

/// Returns a numeric track's value at a time in its clip. Before the first key it returns that key's value, and
/// after the last key it returns the last value.
double sampleTrack(const Track& track, double time);

/// Works like `sampleTrack`, but for a track of any property.
KeyValue sampleValue(const Track& track, double time);

/// Returns the time within the clip after it has played for `ticks`, taking its loop into account.
double clipTime(const Clip& clip, double ticks);

/// Returns the event keys that the clip passes in one tick of playback. `ticks` is how long the clip
/// has played at the end of that tick.
std::vector<const ClipEvent*> eventsAt(const Clip& clip, double ticks);

/// Returns whether the clip reaches its end, or the end of its loop, in that tick.
bool endsAt(const Clip& clip, double ticks);

} // namespace diorama
