#include "model/exchange/dragonbones/clip_export.h"

#include "model/core/text.h"
#include "model/exchange/dragonbones/slot_export.h"
#include "model/rig/constraints.h"

#include <algorithm>
#include <stdexcept>

namespace diorama {

namespace {

bool isOnFrame(double tick, int frameRate) {
    const double frame = tick * frameRate / ticksPerSecond;
    return std::abs(frame - std::round(frame)) < 1e-6;
}

/// Writes the values of one frame. It receives one value for each track.
using FrameFiller = std::function<void(Element&, const std::vector<KeyValue>&)>;

class AnimationWriter {
public:
    AnimationWriter(const Rig& rig, const Clip& clip, int frameRate, Losses& losses)
        : rig_(rig), clip_(clip), rate_(frameRate), frames_(std::max(1, frameOf(clip.length))), losses_(losses) {
        constexpr int maxFrames = 32'000;
        if (frames_ > maxFrames)
            throw std::length_error("clip " + inQuotes(clip.id.text()) + " is longer than the " +
                                    std::to_string(maxFrames) + " frames that DragonBones can hold");
        for (const Track& track : clip.tracks)
            if (!track.keys.empty())
                tracks_[track.channel()] = track;
        if (!hasOnlyPlainIk(rig))
            bakeConstraints();
    }

    void write(Element& animation) const {
        animation.set("name", clip_.id.text())
            .setNumber("duration", frames_)
            .setNumber("playTimes", clip_.loop ? 0 : 1);
        const auto addTimeline = [&](const std::string& tag, const std::string& name,
                                     const std::function<void(Element&)>& fill) {
            fill(animation.addItem(tag).set("name", name));
            if (animation.children.back().children.empty())
                animation.children.pop_back();
        };
        for (const Bone& bone : rig_.bones)
            addTimeline("bone", bone.id.text(), [&](Element& timeline) { writeBone(timeline, bone); });
        for (const Part& part : rig_.parts)
            addTimeline("slot", part.id.text(), [&](Element& timeline) { writePart(timeline, part); });
        for (const Constraint& constraint : hasOnlyPlainIk(rig_) ? rig_.constraints : SharedList<Constraint>())
            addTimeline("ik", constraint.id.text(), [&](Element& timeline) {
                writeCurves(
                    timeline, "frame", {{constraint.id, AnimatedProperty::Mix}},
                    [&](Element& frame, const std::vector<KeyValue>& values) {
                        frame.setNumber("weight", std::clamp(constraint.mix + numberOf(values[0]), 0.0, 1.0))
                            .setFlag("bendPositive",
                                     rig_.bones.find(constraint.bone)->bend != Bend::Anticlockwise);
                    });
            });
        writeOrder(animation);
        writeEvents(animation);
    }

private:
    int frameOf(double tick) const { return static_cast<int>(std::lround(tick * rate_ / ticksPerSecond)); }
    double tickOf(int frame) const { return frame * 1.0 * ticksPerSecond / rate_; }
    const Track* trackOf(const Channel& channel) const {
        return tracks_.contains(channel) ? &tracks_.at(channel) : nullptr;
    }

    /// Replaces the effect of constraints and angle limits with a key on every frame. They only rotate bones, so
    /// only angles need keys.
    void bakeConstraints() {
        ClipPlayer player(rig_, clip_.id, ClipPlayer::Ending::HoldLastPose);
        const Armature& armature = player.armature();
        std::map<std::size_t, Track> baked;
        for (std::size_t bone = 0; bone < rig_.bones.size(); ++bone)
            if (rig_.bones[bone].minAngle || rig_.bones[bone].maxAngle ||
                std::ranges::any_of(armature.constraints(), [&](const Armature::BoundConstraint& bound) {
                    return std::ranges::count(bound.chain, bone) > 0;
                }))
                baked[bone] = Track::of({rig_.bones[bone].id, AnimatedProperty::Angle});
        for (int frame = 0; frame <= frames_; ++frame) {
            const Pose pose = player.poseAfter(std::min(tickOf(frame), clip_.length));
            for (auto& [bone, track] : baked) {
                const std::optional<std::size_t> parent =
                    rig_.bones[bone].inheritsRotation ? armature.hierarchy().parents[bone] : std::nullopt;
                const double angle = pose.bones[bone].totalAngle - (parent ? pose.bones[*parent].totalAngle : 0) -
                                     rig_.bones[bone].angle;
                const double before = track.keys.empty() ? angle : numberOf(track.keys.back().value);
                Key& key = track.keys.emplace_back();
                key.tick = tickOf(frame);
                key.value = roundedTo(before + shortestRotation(angle - before), 4);
            }
        }
        for (const auto& [bone, track] : baked)
            tracks_[track.channel()] = track;
    }

    /// Returns the keys of the first track if all the tracks have the same key times and easings, and DragonBones
    /// can store those keys. Otherwise returns nothing.
    std::optional<std::vector<Key>> sharedKeys(const std::vector<const Track*>& tracks) const {
        const std::vector<Key>& keys = tracks.front()->keys;
        for (const Track* track : tracks) {
            const auto isAlike = [](const Key& a, const Key& b) {
                return a.tick == b.tick && a.easing == b.easing && a.curve == b.curve;
            };
            // DragonBones rotates in the shorter direction, so it cannot store a rotation of 180° or more between
            // two keys.
            const auto isTooFar = [&](const Key& a, const Key& b) {
                return a.tick == b.tick || (track->property == AnimatedProperty::Angle &&
                                            std::abs(numberOf(b.value) - numberOf(a.value)) >= 180);
            };
            if (!std::ranges::equal(keys, track->keys, isAlike) ||
                std::ranges::adjacent_find(track->keys, isTooFar) != track->keys.end())
                return std::nullopt;
        }
        const bool fit = std::ranges::all_of(keys, [&](const Key& key) {
            return key.tick >= 0 && key.tick <= tickOf(frames_) && isOnFrame(key.tick, rate_);
        });
        return fit ? std::optional(keys) : std::nullopt;
    }

    /// Writes a group of channels that share their keys in DragonBones, such as x and y.
    void writeCurves(Element& timeline, const std::string& tag, const std::vector<Channel>& channels,
                     const FrameFiller& fill) const {
        std::vector<const Track*> tracks;
        for (const Channel& channel : channels)
            if (trackOf(channel))
                tracks.push_back(trackOf(channel));
        if (tracks.empty())
            return;
        std::vector<Key> keys = sharedKeys(tracks).value_or(std::vector<Key>());
        if (keys.empty()) {
            losses_.add("some tracks were baked to a key on every frame, because DragonBones cannot store their "
                        "keys as they are");
            for (int frame = 0; frame <= frames_; ++frame)
                keys.push_back({tickOf(frame), 0.0});
        } else if (keys.front().tick > 0) {
            keys.insert(keys.begin(), {0, 0.0, Easing::Step});
        }
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Key& key = keys[index];
            const bool isLast = index + 1 == keys.size();
            Element& frame = timeline.addItem(tag).setNumber(
                "duration", (isLast ? frames_ : frameOf(keys[index + 1].tick)) - frameOf(key.tick));
            const Bezier curve = handlesOf(key);
            if (!isLast && key.easing == Easing::Linear)
                frame.setNumber("tweenEasing", 0);
            else if (!isLast && key.easing != Easing::Step)
                frame.setNumbers("curve", {curve.first.x, curve.first.y, curve.second.x, curve.second.y});
            std::vector<KeyValue> values;
            values.reserve(channels.size());
            for (const Channel& channel : channels)
                values.push_back(trackOf(channel) ? sampleValue(*trackOf(channel), key.tick) : KeyValue(0.0));
            fill(frame, values);
        }
    }

    /// Writes a frame wherever the result of `valueAt` changes.
    template <class Value>
    void writeSteps(Element& timeline, const std::string& tag, const std::function<Value(int)>& valueAt,
                    const std::function<void(Element&, const Value&)>& fill) const {
        for (int start = 0, end = 0; start <= frames_; start = end) {
            const Value value = valueAt(start);
            while (end <= frames_ && valueAt(end) == value)
                ++end;
            fill(timeline.addItem(tag).setNumber("duration", std::min(end, frames_) - start), value);
        }
    }

    void writeBone(Element& timeline, const Bone& bone) const {
        const auto writePair = [&](const std::string& tag, std::array<AnimatedProperty, 2> properties,
                                   std::array<const char*, 2> keys, const std::function<Vec2(Vec2)>& convert) {
            writeCurves(
                timeline, tag, {{bone.id, properties[0]}, {bone.id, properties[1]}},
                [&](Element& frame, const std::vector<KeyValue>& values) {
                    const Vec2 pair = roundedTo(convert({numberOf(values[0]), numberOf(values[1])}), 9);
                    frame.setNumber(keys[0], pair.x, convert({}).x).setNumber(keys[1], pair.y, convert({}).y);
                });
        };
        writePair("translateFrame", {AnimatedProperty::X, AnimatedProperty::Y}, {"x", "y"}, std::identity());
        writePair("rotateFrame", {AnimatedProperty::Angle, AnimatedProperty::Shear}, {"rotate", "skew"},
                  std::identity());
        writePair("scaleFrame", {AnimatedProperty::ScaleX, AnimatedProperty::ScaleY}, {"x", "y"}, [&](Vec2 added) {
            if (bone.scale.x * bone.scale.y == 0 && added != Vec2{})
                losses_.add("scale keys have no effect on a bone whose rest scale is 0, because DragonBones "
                            "multiplies scales");
            return Vec2{bone.scale.x == 0 ? 1 : 1 + added.x / bone.scale.x,
                        bone.scale.y == 0 ? 1 : 1 + added.y / bone.scale.y};
        });
    }

    void writePart(Element& timeline, const Part& part) const {
        if (const Track* images = trackOf({part.id, AnimatedProperty::Image}))
            writeSteps<int>(
                timeline, "displayFrame",
                [&](int frame) {
                    return displayIndexOf(part, std::get<std::string>(sampleValue(*images, tickOf(frame))));
                },
                [](Element& frame, int index) { frame.setNumber("value", index); });
        writeCurves(timeline, "colorFrame", {{part.id, AnimatedProperty::Color}},
                    [](Element& frame, const std::vector<KeyValue>& values) {
                        addMultipliers(frame, "value", std::get<Color>(values[0]));
                    });
    }

    void writeOrder(Element& animation) const {
        if (std::ranges::count(clip_.tracks, AnimatedProperty::Order, &Track::property) == 0)
            return;
        const Armature armature(rig_);
        using Order = std::vector<std::size_t>;
        writeSteps<Order>(
            animation.add("zOrder"), "frame",
            [&](int frame) {
                return Pose(PosedSkeleton(armature, armature.localPoseAt(&clip_, tickOf(frame)))).drawOrder();
            },
            [](Element& frame, const Order& order) {
                std::vector<double> moves;
                for (std::size_t part = 0; part < order.size(); ++part)
                    if (const double moved = static_cast<double>(std::ranges::find(order, part) - order.begin()) -
                                             static_cast<double>(part);
                        moved != 0)
                        moves.insert(moves.end(), {static_cast<double>(part), moved});
                frame.setNumbers("zOrder", moves);
            });
    }

    void writeEvents(Element& animation) const {
        std::map<int, std::vector<std::string>> byFrame;
        for (const Track& track : clip_.tracks)
            for (const Key& key : track.keys)
                if (track.property == AnimatedProperty::Event && key.tick >= 0 && key.tick <= clip_.length)
                    byFrame[frameOf(key.tick)].push_back(std::get<ClipEvent>(key.value).name);
        if (!byFrame.empty())
            byFrame.try_emplace(0);
        for (const auto& [start, names] : byFrame) {
            const auto next = byFrame.upper_bound(start);
            Element& frame = animation.addItem("frame").setNumber(
                "duration", (next == byFrame.end() ? frames_ : next->first) - start);
            for (const std::string& name : names)
                frame.addItem("events").set("name", name);
        }
    }

    const Rig& rig_;
    const Clip& clip_;
    int rate_;
    int frames_;
    Losses& losses_;
    std::map<Channel, Track> tracks_;
};

} // namespace

bool hasOnlyPlainIk(const Rig& rig) {
    const auto isPlain = [&](const Constraint& constraint) {
        const Bone* bone = rig.bones.find(constraint.bone);
        if (!bone || !targetBoneOf(constraint) || !rig.bones.find(*targetBoneOf(constraint)) ||
            *targetOf(constraint) != Vec2{})
            return false;
        if (const LookAtConstraint* look = constraint.as<LookAtConstraint>())
            return constraint.chain == 1 && look->gaze == 0 && !look->watchesPlayer;
        return bone->length > 0 && (constraint.chain == 1 || (constraint.chain == 2 && bone->bend != Bend::Keep));
    };
    const auto movesTarget = [](const Track& track) {
        return track.property == AnimatedProperty::TargetX || track.property == AnimatedProperty::TargetY;
    };
    return std::ranges::all_of(rig.constraints, isPlain) &&
           std::ranges::none_of(rig.bones, [](const Bone& bone) { return bone.minAngle || bone.maxAngle; }) &&
           std::ranges::none_of(rig.clips,
                                [&](const Clip& clip) { return std::ranges::any_of(clip.tracks, movesTarget); });
}

int frameRateFor(const Rig& rig) {
    // Baked constraints are smoother at Diorama's own tick rate, so that rate is tried first for them.
    for (const int rate : {hasOnlyPlainIk(rig) ? 24 : ticksPerSecond, 30, ticksPerSecond, 25, 50, 120}) {
        bool fits = true;
        for (const Clip& clip : rig.clips) {
            fits = fits && isOnFrame(clip.length, rate);
            for (const Track& track : clip.tracks)
                fits = fits &&
                       std::ranges::all_of(track.keys, [&](const Key& key) { return isOnFrame(key.tick, rate); });
        }
        if (fits)
            return rate;
    }
    return ticksPerSecond;
}

void writeAnimation(Element& armature, const Rig& rig, const Clip& clip, int frameRate, Losses& losses) {
    AnimationWriter(rig, clip, frameRate, losses).write(armature.addItem("animation"));
    const std::string name = "clip " + inQuotes(clip.id.text());
    if (!isOnFrame(clip.length, frameRate) || clip.length == 0)
        losses.add(name + " had its length rounded to a whole number of frames");
    if (clip.loop && (loopRange(clip).start > 0 || loopRange(clip).end < clip.length))
        losses.add(name + " will loop from start to end, because DragonBones has no loop range");
}

} // namespace diorama
