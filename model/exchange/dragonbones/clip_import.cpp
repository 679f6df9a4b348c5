#include "model/exchange/dragonbones/clip_import.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/skeleton_import.h"

#include <algorithm>
#include <numeric>

namespace diorama {

namespace {

/// A stretch of the way from one frame to the next. `from` is the share of the time and of the change where it
/// begins.
struct Stretch {
    Vec2 from{};
    Easing easing = Easing::Linear;
    Bezier curve{};
};

/// A `curve` is two handles, and for each further piece its start and two more.
std::vector<Stretch> stretchesOfCurve(const Element& frame) {
    std::vector<double> numbers = frame.numbers("curve");
    if (numbers.size() % 6 != 4)
        frame.refuse("curve", "4, 10, 16 or so on numbers");
    numbers.insert(numbers.begin(), {0, 0});
    numbers.insert(numbers.end(), {1, 1});
    const auto point = [&](std::size_t index) {
        return Box{{0, -100}, {1, 100}}.clamp({numbers[index], numbers[index + 1]});
    };
    std::vector<Stretch> stretches;
    for (std::size_t first = 0; first + 6 < numbers.size(); first += 6) {
        const Vec2 span = point(first + 6) - point(first);
        const auto handle = [&](std::size_t index) {
            const Vec2 offset = point(index) - point(first);
            return roundedTo(Box{{0, -100}, {1, 100}}.clamp({offset.x / span.x, offset.y / span.y}), 9);
        };
        if (!stretches.empty() && point(first).x < stretches.back().from.x)
            frame.fail("the pieces of its `curve` go back in time");
        stretches.push_back(span.x > 0 && span.y != 0
                                ? Stretch{point(first), Easing::Curve, {handle(first + 2), handle(first + 4)}}
                                : Stretch{point(first)});
    }
    return stretches;
}

std::vector<Stretch> stretchesAfter(const Element& frame) {
    constexpr double stepped = -2;
    const double easing = frame.number("tweenEasing", stepped, {-100, 100});
    if (!frame.numbers("curve").empty())
        return stretchesOfCurve(frame);
    if (easing == stepped || easing == 0)
        return {{{}, easing == 0 ? Easing::Linear : Easing::Step}};
    // Up to 1 it blends in a parabola, which a cubic holds exactly. Above, it blends in half a cosine.
    constexpr double cosineHandle = 0.3642;
    const double rest = std::max(0.0, 2 - easing) * cosineHandle;
    return {{{},
             Easing::Curve,
             easing <= 1 ? Bezier{{1.0 / 3, (1 + easing) / 3}, {2.0 / 3, (2 + easing) / 3}}
                         : Bezier{{cosineHandle, rest}, {1 - cosineHandle, 1 - rest}}}};
}

KeyValue partWay(const KeyValue& from, const KeyValue& to, double share) {
    if (const Color* color = std::get_if<Color>(&from))
        return blended(*color, std::get<Color>(to), share);
    return roundedTo(std::clamp(numberOf(from) + (numberOf(to) - numberOf(from)) * share, -limits::coordinate,
                                limits::coordinate),
                     9);
}

/// Copies the value, since GCC 12 wrongly warns where a new key is moved.
void appendKey(Track& track, double tick, const KeyValue& value) {
    Key& key = track.keys.emplace_back();
    key.tick = tick;
    key.value = value;
}

class AnimationReader {
public:
    AnimationReader(const Element& animation, double frameRate, Rig& rig, Losses& losses)
        : rig_(rig),
          losses_(losses),
          frameRate_(frameRate),
          frameCount_(
              std::max(1, animation.whole("duration", 1, {0, limits::ticks * frameRate / ticksPerSecond}))) {
        clip_.length = tickOf(frameCount_);
        clip_.loop = animation.number("playTimes", 1) == 0;
        clip_.source.line = animation.line;
        if (animation.number("playTimes", 1) > 1)
            losses.add("a clip that repeats a set number of times plays once", animation);
        if (animation.number("scale", 1) != 1)
            losses.add("a clip's speed is left out", animation);
    }

    void readBone(const Element& timeline) {
        const Bone bone = boneNamedBy(timeline, "name", rig_);
        const auto add = [&](const std::vector<Frame>& frames, Animated property,
                             const std::function<double(const Element&)>& read) {
            addCurve({bone.id, property}, frames, [&](const Element& frame) { return KeyValue(read(frame)); });
        };
        const std::vector<Frame> moves = framesOf(timeline, "translateFrame");
        add(moves, Animated::X, [](const Element& frame) { return frame.number("x"); });
        add(moves, Animated::Y, [](const Element& frame) { return frame.number("y"); });
        const std::vector<Frame> turns = framesOf(timeline, "rotateFrame");
        add(turns, Animated::Angle,
            unwinding("clockwise", [](const Element& frame) { return frame.number("rotate"); }));
        add(turns, Animated::Shear, [](const Element& frame) { return frame.number("skew"); });
        // There scales multiply, and here they add.
        const std::vector<Frame> scales = framesOf(timeline, "scaleFrame");
        add(scales, Animated::ScaleX,
            [&](const Element& frame) { return bone.scale.x * (frame.number("x", 1) - 1); });
        add(scales, Animated::ScaleY,
            [&](const Element& frame) { return bone.scale.y * (frame.number("y", 1) - 1); });
        const std::vector<Frame> whole = framesOf(timeline, "frame");
        add(whole, Animated::X, [](const Element& frame) { return stanceOfTransform(frame).at.x; });
        add(whole, Animated::Y, [](const Element& frame) { return stanceOfTransform(frame).at.y; });
        add(whole, Animated::Angle,
            unwinding("tweenRotate", [](const Element& frame) { return stanceOfTransform(frame).angle; }));
        add(whole, Animated::Shear, [](const Element& frame) { return stanceOfTransform(frame).shear; });
        add(whole, Animated::ScaleX,
            [&](const Element& frame) { return bone.scale.x * (stanceOfTransform(frame).scale.x - 1); });
        add(whole, Animated::ScaleY,
            [&](const Element& frame) { return bone.scale.y * (stanceOfTransform(frame).scale.y - 1); });
        readEvents(timeline);
    }

    void readSlot(const Element& timeline, const ReadSlot& slot) {
        const bool isSplit = !timeline.child("frame");
        for (const ReadSlot::Member& member : slot.members) {
            Track images = Track::of({member.part, Animated::Image});
            for (const auto& [frame, tick] : framesOf(timeline, isSplit ? "displayFrame" : "frame")) {
                const std::string& swap = member.swapFor(frame->whole(isSplit ? "value" : "displayIndex"));
                provideSwap(rig_, member, swap);
                appendKey(images, tick, swap);
            }
            addSteps(images, rig_.parts.find(member.part)->restSwap);
            addCurve(
                {member.part, Animated::Color}, framesOf(timeline, isSplit ? "colorFrame" : "frame"),
                [](const Element& frame) {
                    return KeyValue(colorOfMultipliers(frame.part(frame.child("value") ? "value" : "color")));
                },
                rig_.parts.find(member.part)->tint);
        }
        if (slot.members.empty())
            timeline.skip();
        readEvents(timeline);
    }

    void readConstraint(const Element& timeline) {
        const Constraint* constraint = rig_.constraints.find(ConstraintId(timeline.text("name")));
        if (!constraint)
            timeline.refuse("name", "one of the armature's IK constraints");
        addCurve({constraint->id, Animated::Mix}, framesOf(timeline, "frame"), [&](const Element& frame) {
            if (frame.flag("bendPositive", true) != (rig_.bones.find(constraint->bone)->bend == Bend::Clockwise) &&
                constraint->chain > 1)
                losses_.add("keys that change the way that IK bends are left out", frame);
            return KeyValue(frame.number("weight", 1) - constraint->mix);
        });
    }

    /// Each frame lists pairs of a slot and how many places it moves. The other slots fill the gaps in their
    /// order.
    void readOrder(const Element& timeline, const std::vector<ReadSlot>& slots) {
        std::vector<Track> tracks;
        for (const Part& part : rig_.parts)
            tracks.push_back(Track::of({part.id, Animated::Order}));
        for (const auto& [frame, tick] : framesOf(timeline, "frame")) {
            double place = 0;
            for (const std::size_t slot : slotOrderOf(*frame, slots.size()))
                for (const ReadSlot::Member& member : slots[slot].members) {
                    const std::size_t part = rig_.parts.indexOf(member.part).value();
                    appendKey(tracks[part], tick, place++ - static_cast<double>(part));
                }
        }
        for (const Track& track : tracks)
            addSteps(track, 0.0);
    }

    void readEvents(const Element& timeline) {
        for (const auto& [frame, tick] : framesOf(timeline, "frame")) {
            for (const char* key : {"event", "sound"})
                if (frame->has(key))
                    appendKey(events_, tick, frame->text(key));
            for (const Element& event : frame->all("events"))
                appendKey(events_, tick, event.text("name"));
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

    /// As the runtime has them: no two at once, and none after the end.
    std::vector<Frame> framesOf(const Element& timeline, std::string_view key) const {
        std::vector<Frame> frames;
        int start = 0;
        for (const Element& frame : timeline.all(key)) {
            if (start > frameCount_) {
                frame.skip();
                continue;
            }
            frames.push_back({&frame, tickOf(start)});
            start += std::max(1, frame.whole("duration", 1, {0, 1e8}));
        }
        return frames;
    }

    /// A turn takes the shorter way, unless the frame before it gives a number of whole turns.
    static std::function<double(const Element&)> unwinding(std::string_view turnsKey,
                                                           double (*read)(const Element&)) {
        return [=, before = std::optional<double>(), turns = 0.0](const Element& frame) mutable {
            double angle = read(frame);
            if (before && turns == 0)
                angle = *before + shortestTurn(angle - *before);
            else if (before)
                angle += 360 * (turns - (turns > 0 && angle >= *before   ? 1
                                         : turns < 0 && angle <= *before ? -1
                                                                         : 0));
            turns = frame.number(turnsKey);
            before = angle;
            return angle;
        };
    }

    /// Leaves out a track that never leaves `rest`.
    void addCurve(const Channel& channel, const std::vector<Frame>& frames,
                  const std::function<KeyValue(const Element&)>& read, const KeyValue& rest = 0.0) {
        std::vector<KeyValue> values;
        values.reserve(frames.size() + 1);
        for (const Frame& frame : frames)
            values.push_back(read(*frame.source));
        Track track = Track::of(channel);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const double tick = frames[index].tick;
            const std::vector<Stretch> stretches = stretchesAfter(*frames[index].source);
            const bool isLast = index + 1 == frames.size();
            KeyValue next = values[isLast ? 0 : index + 1];
            if (isLast && channel.property == Animated::Angle)
                next = numberOf(values[index]) + shortestTurn(numberOf(next) - numberOf(values[index]));
            if (isLast && (!clip_.loop || tick == clip_.length || stretches[0].easing == Easing::Step ||
                           next == values[index])) {
                track.keys.push_back({tick, partWay(values[index], next, 0)});
                break;
            }
            const double end = isLast ? clip_.length : frames[index + 1].tick;
            for (const Stretch& stretch : stretches)
                track.keys.push_back({tick + (end - tick) * stretch.from.x,
                                      partWay(values[index], next, stretch.from.y), stretch.easing,
                                      stretch.curve});
            if (isLast)
                track.keys.push_back({end, partWay(next, next, 0)});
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
                frame.refuse("zOrder", "moves among the armature's slots");
            const auto slot = static_cast<std::size_t>(moves[index]);
            if (std::exchange(order[static_cast<std::size_t>(moves[index] + moves[index + 1])], slot) != count ||
                isMoved[slot])
                frame.refuse("zOrder", "moves of different slots to different places");
            isMoved[slot] = true;
        }
        for (std::size_t slot = 0; slot < count; ++slot)
            if (!isMoved[slot])
                *std::ranges::find(order, count) = slot;
        return order;
    }

    Rig& rig_;
    Losses& losses_;
    double frameRate_;
    int frameCount_;
    Clip clip_;
    Track events_ = Track::of({});
};

} // namespace

Clip readAnimation(const Element& animation, double frameRate, Rig& rig, const std::vector<ReadSlot>& slots,
                   Losses& losses) {
    AnimationReader reader(animation, frameRate, rig, losses);
    // Files keep the timelines of what has since been deleted, and the runtime passes over them.
    const auto isOrphan = [&](const Element& timeline, bool hasOwner) {
        if (!hasOwner) {
            losses.add("keys for " + inQuotes(timeline.text("name")) +
                           ", which the armature does not have, are left out",
                       timeline);
            timeline.skip();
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
        if (const auto slot = std::ranges::find(slots, timeline.text("name"), &ReadSlot::name);
            !isOrphan(timeline, slot != slots.end()))
            reader.readSlot(timeline, *slot);
    for (const Element& timeline : animation.all("ffd")) {
        losses.add("keys that move a mesh's points one by one are left out; weights still bend it", timeline);
        timeline.skip();
    }
    reader.readOrder(animation.part("zOrder"), slots);
    reader.readEvents(animation);
    return reader.finish();
}

} // namespace diorama
