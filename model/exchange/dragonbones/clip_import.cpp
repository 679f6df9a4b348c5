#include "model/exchange/dragonbones/clip_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"

#include <algorithm>
#include <numeric>

namespace diorama {

namespace {

/// One segment of the easing curve between two frames. `from` is where the segment begins: x is a fraction of the
/// time, and y is a fraction of the change in value.
struct CurveSegment {
    Vec2 from{};
    Easing easing = Easing::Linear;
    Bezier curve{};
};

/// Splits a frame's `curve` into segments. The list has two Bézier handles for the first segment, and then a start
/// point and two handles for each further segment. Newer files may also list the curve's two ends.
std::vector<CurveSegment> segmentsOfCurve(const Element& frame) {
    std::vector<double> numbers = frame.numbers("curve");
    if (numbers.size() % 6 == 4) {
        numbers.insert(numbers.begin(), {0, 0});
        numbers.insert(numbers.end(), {1, 1});
    }
    if (numbers.size() % 6 != 2 || numbers.size() < 8)
        frame.rejectValue("curve", "a list of 4 or 8 numbers, and 6 more for each further segment");
    const auto point = [&](std::size_t index) {
        return Box{{0, -100}, {1, 100}}.clamp({numbers[index], numbers[index + 1]});
    };
    std::vector<CurveSegment> segments;
    for (std::size_t first = 0; first + 6 < numbers.size(); first += 6) {
        const Vec2 span = point(first + 6) - point(first);
        const auto handle = [&](std::size_t index) {
            const Vec2 offset = point(index) - point(first);
            return roundedTo(Box{{0, -100}, {1, 100}}.clamp({offset.x / span.x, offset.y / span.y}), 9);
        };
        if (!segments.empty() && point(first).x < segments.back().from.x)
            frame.fail("the segments of the frame's `curve` go back in time");
        segments.push_back(span.x > 0 && span.y != 0
                               ? CurveSegment{point(first), Easing::Curve, {handle(first + 2), handle(first + 4)}}
                               : CurveSegment{point(first)});
    }
    // A curve that does not end at (1, 1) stays at its own end until the next frame.
    if (const Vec2 end = point(numbers.size() - 2); end != Vec2{1, 1})
        segments.push_back({{std::max(segments.back().from.x, std::min(end.x, 1 - 1e-6)), end.y}, Easing::Step});
    return segments;
}

std::vector<CurveSegment> segmentsAfter(const Element& frame) {
    constexpr double stepped = -2;
    const double easing = frame.number("tweenEasing", stepped, {-100, 100});
    if (!frame.numbers("curve").empty())
        return segmentsOfCurve(frame);
    if (easing == stepped || easing == 0)
        return {{{}, easing == 0 ? Easing::Linear : Easing::Step}};
    // For easings up to 1, DragonBones blends in a parabola, which a cubic curve matches exactly. Above 1, it
    // blends in half a cosine wave.
    constexpr double cosineHandle = 0.3642;
    const double rest = std::max(0.0, 2 - easing) * cosineHandle;
    return {{{},
             Easing::Curve,
             easing <= 1 ? Bezier{{1.0 / 3, (1 + easing) / 3}, {2.0 / 3, (2 + easing) / 3}}
                         : Bezier{{cosineHandle, rest}, {1 - cosineHandle, 1 - rest}}}};
}

KeyValue interpolatedValue(const KeyValue& from, const KeyValue& to, double share) {
    if (const Color* color = std::get_if<Color>(&from))
        return blended(*color, std::get<Color>(to), share);
    if (const MeshOffsets* offsets = std::get_if<MeshOffsets>(&from))
        return share == 0 ? *offsets : blended(*offsets, std::get<MeshOffsets>(to), share);
    return roundedTo(std::clamp(numberOf(from) + (numberOf(to) - numberOf(from)) * share, -limits::coordinate,
                                limits::coordinate),
                     9);
}

/// Adds a key to the end of the track. The value is copied, because GCC 12 gives a false warning when a new key is
/// moved.
void appendKey(Track& track, double tick, const KeyValue& value) {
    Key& key = track.keys.emplace_back();
    key.tick = tick;
    key.value = value;
}

/// Returns the first number of an event's data. An event in Diorama has one number.
double valueOfEvent(const Element& event, Losses& losses) {
    std::vector<double> numbers = event.numbers("floats");
    if (const std::vector<double> ints = event.numbers("ints"); ints != numbers)
        numbers.insert(numbers.end(), ints.begin(), ints.end());
    const Element::List strings = event.all("strings");
    for (const Element& string : strings)
        string.markRead();
    if (numbers.size() > 1 || !strings.empty())
        losses.add("event " + inQuotes(event.text("name")) +
                       " lost some of its data, because an event in Diorama holds one number and no text",
                   event);
    return numbers.empty() ? 0 : numbers.front();
}

std::vector<ClipEvent> eventsOfFrame(const Element& frame, Losses& losses) {
    // Each list has its own default type, which an entry can change. The types are also written as 10 and 11.
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> lists{
        {{"event", "frame"}, {"sound", "sound"}, {"events", "frame"}, {"actions", "play"}}};
    std::vector<ClipEvent> events;
    for (const auto& [key, usualType] : lists) {
        if (usualType != "play" && !frame.text(key).empty())
            events.push_back({frame.text(key), 0, usualType == "sound"});
        for (const Element& entry : frame.all(key)) {
            const std::string type = lowerCase(entry.text("type", usualType));
            if (const bool isSound = type == "sound" || type == "11"; isSound || type == "frame" || type == "10") {
                events.push_back({entry.text("name"), valueOfEvent(entry, losses), isSound});
            } else {
                losses.add("a keyframe's order to play another animation was not imported", entry);
                entry.markRead();
            }
        }
    }
    return events;
}

class AnimationReader {
public:
    AnimationReader(const Element& animation, double frameRate, const Rig& rig, Losses& losses)
        : rig_(rig),
          losses_(losses),
          frameRate_(frameRate),
          frameCount_(
              std::max(1, animation.integer("duration", 1, {0, limits::ticks * frameRate / ticksPerSecond}))) {
        clip_.length = tickOf(frameCount_);
        clip_.loop = animation.number("playTimes", 1) == 0;
        clip_.source.line = animation.line;
        if (animation.number("playTimes", 1) > 1)
            losses.add("an animation's repeat count was not imported, so the clip plays once", animation);
        if (animation.number("scale", 1) != 1)
            losses.add("an animation's playback speed was not imported", animation);
    }

    void readBone(const Element& timeline) {
        const Bone bone = boneNamedBy(timeline, "name", rig_);
        const auto add = [&](const std::vector<Frame>& frames, AnimatedProperty property,
                             const std::function<double(const Element&)>& read) {
            addCurve({bone.id, property}, frames, [&](const Element& frame) { return KeyValue(read(frame)); });
        };
        const std::vector<Frame> moves = framesOf(timeline, "translateFrame");
        add(moves, AnimatedProperty::X, [](const Element& frame) { return frame.number("x"); });
        add(moves, AnimatedProperty::Y, [](const Element& frame) { return frame.number("y"); });
        const std::vector<Frame> turns = framesOf(timeline, "rotateFrame");
        add(turns, AnimatedProperty::Angle,
            continuousAngleReader("clockwise", [](const Element& frame) { return frame.number("rotate"); }));
        add(turns, AnimatedProperty::Shear, [](const Element& frame) { return frame.number("skew"); });
        // Scale keys multiply the rest scale in DragonBones, but are added to it in Diorama.
        const std::vector<Frame> scales = framesOf(timeline, "scaleFrame");
        add(scales, AnimatedProperty::ScaleX,
            [&](const Element& frame) { return bone.scale.x * (frame.number("x", 1) - 1); });
        add(scales, AnimatedProperty::ScaleY,
            [&](const Element& frame) { return bone.scale.y * (frame.number("y", 1) - 1); });
        const std::vector<Frame> whole = framesOf(timeline, "frame");
        add(whole, AnimatedProperty::X, [](const Element& frame) { return localPoseOfTransform(frame).at.x; });
        add(whole, AnimatedProperty::Y, [](const Element& frame) { return localPoseOfTransform(frame).at.y; });
        add(whole, AnimatedProperty::Angle, continuousAngleReader("tweenRotate", [](const Element& frame) {
                return localPoseOfTransform(frame).angle;
            }));
        add(whole, AnimatedProperty::Shear,
            [](const Element& frame) { return localPoseOfTransform(frame).shear; });
        add(whole, AnimatedProperty::ScaleX,
            [&](const Element& frame) { return bone.scale.x * (localPoseOfTransform(frame).scale.x - 1); });
        add(whole, AnimatedProperty::ScaleY,
            [&](const Element& frame) { return bone.scale.y * (localPoseOfTransform(frame).scale.y - 1); });
        readEvents(timeline);
    }

    void readSlot(const Element& timeline, const ImportedSlot& slot) {
        const char* displayKey = timeline.child("displayFrame") ? "displayFrame" : "frame";
        const std::vector<Frame> displays = framesOf(timeline, displayKey);
        const auto indexIn = [](const Element& frame) {
            return frame.integer("value", frame.integer("displayIndex"));
        };
        for (const ImportedSlot::Member& member : slot.members) {
            const Part& part = *rig_.parts.find(member.part);
            Track images = Track::of({member.part, AnimatedProperty::Image});
            Track shown = Track::of({member.part, AnimatedProperty::Shown});
            for (const auto& [frame, tick] : displays) {
                const std::optional<std::string> swap = member.swapFor(indexIn(*frame));
                appendKey(shown, tick, swap.has_value());
                if (swap)
                    appendKey(images, tick, *swap);
            }
            addSteps(images, part.restSwap);
            addSteps(shown, part.isShown);
            addCurve(
                {member.part, AnimatedProperty::Color},
                framesOf(timeline, timeline.child("colorFrame") ? "colorFrame" : "frame"),
                [&](const Element& frame) {
                    return KeyValue(colorOfMultipliers(
                        frame.childOrEmpty(frame.child("value") ? "value" : "color"), slot.opacity));
                },
                part.tint);
        }
        for (const auto& [index, box] : slot.boxes) {
            Track enabled = Track::of({box, AnimatedProperty::Enabled});
            for (const auto& [frame, tick] : displays)
                appendKey(enabled, tick, indexIn(*frame) == index);
            addSteps(enabled, rig_.attachments.find(box)->isOn);
        }
        if (slot.members.empty())
            timeline.markRead();
        readEvents(timeline, displayKey);
    }

    void readMeshKeys(const Element& timeline, const ImportedSlot::Member& member) {
        constexpr std::size_t maxKeyedPoints = 5'000'000;
        const std::size_t pointCount = rig_.parts.find(member.part)->mesh->points.size();
        const std::vector<Frame> frames = framesOf(timeline, "frame");
        for (const Frame& frame : frames)
            keyedPoints_ += pointCount * segmentsAfter(*frame.source).size();
        if (keyedPoints_ > maxKeyedPoints)
            timeline.fail("the animation's mesh keys hold more than the limit of " +
                          std::to_string(maxKeyedPoints) + " points");
        addCurve(
            {member.part, AnimatedProperty::MeshPoints}, frames,
            [&](const Element& frame) { return KeyValue(member.meshKeys.offsetsIn(frame, pointCount)); },
            MeshOffsets());
    }

    void readConstraint(const Element& timeline) {
        const Constraint* constraint = rig_.constraints.find(ConstraintId(timeline.text("name")));
        if (!constraint)
            timeline.rejectValue("name", "one of the armature's IK constraints");
        addCurve({constraint->id, AnimatedProperty::Mix}, framesOf(timeline, "frame"), [&](const Element& frame) {
            if (frame.flag("bendPositive", true) != (rig_.bones.find(constraint->bone)->bend == Bend::Clockwise) &&
                constraint->chain > 1)
                losses_.add("keys that change the bend direction of an IK constraint were not imported", frame);
            return KeyValue(frame.number("weight", 1) - constraint->mix);
        });
    }

    /// Reads the draw order keys. Each frame lists pairs of a slot and the number of positions that it moves. The
    /// other slots fill the gaps in their original order.
    void readOrder(const Element& timeline, const std::vector<ImportedSlot>& slots) {
        std::vector<Track> tracks;
        for (const Part& part : rig_.parts)
            tracks.push_back(Track::of({part.id, AnimatedProperty::Order}));
        for (const auto& [frame, tick] : framesOf(timeline, "frame")) {
            double position = 0;
            for (const std::size_t slot : slotOrderOf(*frame, slots.size()))
                for (const ImportedSlot::Member& member : slots[slot].members) {
                    const std::size_t part = rig_.parts.indexOf(member.part).value();
                    appendKey(tracks[part], tick, position++ - static_cast<double>(part));
                }
        }
        for (const Track& track : tracks)
            addSteps(track, 0.0);
    }

    void readEvents(const Element& timeline, std::string_view framesKey = "frame") {
        for (const auto& [frame, tick] : framesOf(timeline, framesKey)) {
            for (const ClipEvent& event : eventsOfFrame(*frame, losses_))
                appendKey(events_, tick, event);
            frame->has("tweenEasing");
        }
    }

    Clip finish() {
        std::ranges::stable_sort(events_.keys, {}, &Key::tick);
        if (!events_.keys.empty())
            clip_.tracks.append(events_);
        return clip_;
    }

private:
    struct Frame {
        const Element* source = nullptr;
        double tick = 0;
    };

    double tickOf(int frame) const { return frame * 1.0 * ticksPerSecond / frameRate_; }

    /// Returns a timeline's frames as the DragonBones runtime plays them: no two frames start at the same time,
    /// and frames after the end are dropped.
    std::vector<Frame> framesOf(const Element& timeline, std::string_view key) const {
        std::vector<Frame> frames;
        int start = 0;
        for (const Element& frame : timeline.all(key)) {
            if (start > frameCount_) {
                frame.markRead();
                continue;
            }
            frames.push_back({&frame, tickOf(start)});
            start += std::max(1, frame.integer("duration", 1, {0, 1e8}));
        }
        return frames;
    }

    /// Returns a function that reads the angles of successive frames as one continuous rotation. A rotation takes
    /// the shorter direction, unless the previous frame gives a number of full turns in `turnsKey`.
    static std::function<double(const Element&)> continuousAngleReader(std::string_view turnsKey,
                                                                       double (*read)(const Element&)) {
        return [=, before = std::optional<double>(), turns = 0.0](const Element& frame) mutable {
            double angle = read(frame);
            if (before && turns == 0)
                angle = *before + shortestRotation(angle - *before);
            else if (before)
                angle += 360 * (turns - (turns > 0 && angle >= *before   ? 1
                                         : turns < 0 && angle <= *before ? -1
                                                                         : 0));
            turns = frame.number(turnsKey);
            before = angle;
            return angle;
        };
    }

    /// Adds an interpolated track to the clip, unless all of its keys are equal to `rest`.
    void addCurve(const Channel& channel, const std::vector<Frame>& frames,
                  const std::function<KeyValue(const Element&)>& read, const KeyValue& rest = 0.0) {
        std::vector<KeyValue> values;
        values.reserve(frames.size() + 1);
        for (const Frame& frame : frames)
            values.push_back(read(*frame.source));
        Track track = Track::of(channel);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const double tick = frames[index].tick;
            const std::vector<CurveSegment> segments = segmentsAfter(*frames[index].source);
            const bool isLast = index + 1 == frames.size();
            KeyValue next = values[isLast ? 0 : index + 1];
            if (isLast && channel.property == AnimatedProperty::Angle)
                next = numberOf(values[index]) + shortestRotation(numberOf(next) - numberOf(values[index]));
            if (isLast && (!clip_.loop || tick == clip_.length || segments[0].easing == Easing::Step ||
                           next == values[index])) {
                track.keys.push_back({tick, interpolatedValue(values[index], next, 0)});
                break;
            }
            const double end = isLast ? clip_.length : frames[index + 1].tick;
            for (const CurveSegment& segment : segments)
                track.keys.push_back({tick + (end - tick) * segment.from.x,
                                      interpolatedValue(values[index], next, segment.from.y), segment.easing,
                                      segment.curve});
            if (isLast)
                track.keys.push_back({end, interpolatedValue(next, next, 0)});
        }
        if (std::ranges::any_of(track.keys, [&](const Key& key) { return key.value != rest; }))
            clip_.tracks.append(track);
    }

    void addSteps(Track track, const KeyValue& rest) {
        track.keys.erase(
            std::unique(track.keys.begin(), track.keys.end(),
                        [](const Key& first, const Key& second) { return first.value == second.value; }),
            track.keys.end());
        if (std::ranges::any_of(track.keys, [&](const Key& key) { return key.value != rest; }))
            clip_.tracks.append(std::move(track));
    }

    static std::vector<std::size_t> slotOrderOf(const Element& frame, std::size_t count) {
        std::vector<std::size_t> order(count, count);
        std::vector<bool> isMoved(count);
        const std::vector<double> moves = frame.numbers("zOrder");
        for (std::size_t index = 0; index + 1 < moves.size(); index += 2) {
            const auto [low, high] = std::minmax({moves[index], moves[index] + moves[index + 1]});
            if (low < 0 || high >= static_cast<double>(count))
                frame.rejectValue("zOrder", "a list of moves that stay within the armature's slots");
            const auto slot = static_cast<std::size_t>(moves[index]);
            if (std::exchange(order[static_cast<std::size_t>(moves[index] + moves[index + 1])], slot) != count ||
                isMoved[slot])
                frame.rejectValue("zOrder", "a list that moves different slots to different positions");
            isMoved[slot] = true;
        }
        for (std::size_t slot = 0; slot < count; ++slot)
            if (!isMoved[slot])
                *std::ranges::find(order, count) = slot;
        return order;
    }

    const Rig& rig_;
    Losses& losses_;
    double frameRate_;
    int frameCount_;
    Clip clip_;
    std::size_t keyedPoints_ = 0;
    Track events_ = Track::of({});
};

} // namespace

Clip readAnimation(const Element& animation, double frameRate, const Rig& rig,
                   const std::vector<ImportedSlot>& slots, Losses& losses) {
    AnimationReader reader(animation, frameRate, rig, losses);
    // Files keep the timelines of bones, slots and constraints that were deleted. The DragonBones runtime skips
    // those timelines, and so does the import.
    const auto isOrphan = [&](const Element& timeline, bool hasOwner) {
        if (!hasOwner) {
            losses.add("the keys for " + inQuotes(timeline.text("name")) +
                           " were not imported, because the armature has nothing with that name",
                       timeline);
            timeline.markRead();
        }
        return !hasOwner;
    };
    for (const Element& timeline : animation.all("bone"))
        if (!isOrphan(timeline, rig.bones.find(BoneId(timeline.text("name"))) != nullptr))
            reader.readBone(timeline);
    for (const Element& timeline : animation.all("ik"))
        if (!isOrphan(timeline, rig.constraints.find(ConstraintId(timeline.text("name"))) != nullptr))
            reader.readConstraint(timeline);
    for (const Element& timeline : animation.all("slot"))
        if (const auto slot = std::ranges::find(slots, timeline.text("name"), &ImportedSlot::name);
            !isOrphan(timeline, slot != slots.end()))
            reader.readSlot(timeline, *slot);
    for (const ImportedSlot& slot : slots)
        for (const ImportedSlot::Member& member : slot.members)
            if (const auto found = member.meshKeys.timelines.find(&animation);
                found != member.meshKeys.timelines.end())
                reader.readMeshKeys(*found->second, member);
    // A timeline whose frames are still unread belongs to no mesh that was imported.
    for (const Element& timeline : animation.all("ffd"))
        isOrphan(timeline, std::ranges::all_of(timeline.children, &Element::isRead));
    reader.readOrder(animation.childOrEmpty("zOrder"), slots);
    reader.readEvents(animation);
    return reader.finish();
}

} // namespace diorama
