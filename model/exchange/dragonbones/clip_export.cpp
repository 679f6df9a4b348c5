#include "model/exchange/dragonbones/clip_export.h"

#include "model/exchange/dragonbones/export_warnings.h"
#include "model/exchange/dragonbones/frame_writer.h"

#include <algorithm>

namespace diorama {

namespace {

void writeEventInto(Element& frame, const ClipEvent& event) {
    if (event.isSound && event.value == 0 && !event.name.empty() && !frame.has("sound")) {
        frame.set("sound", event.name);
        return;
    }
    constexpr int soundType = 11;
    Element& entry =
        frame.addItem("events").set("name", event.name).setNumber("type", event.isSound ? soundType : 0, 0);
    if (event.value == 0)
        return;
    // A game may ask for either kind of number.
    entry.setNumbers("floats", {event.value});
    if (event.value == std::round(event.value))
        entry.setNumbers("ints", {event.value});
}

void writeMeshFrame(Element& frame, const Part& part, const MeshOffsets& offsets) {
    std::vector<double> numbers;
    for (std::size_t point = 0; point < std::min(offsets.size(), part.mesh->points.size()); ++point) {
        const Vec2 offset = roundedTo(part.frame().mapDirection(offsets[point]), 4);
        numbers.insert(numbers.end(), {offset.x, offset.y});
    }
    while (!numbers.empty() && numbers.back() == 0)
        numbers.pop_back();
    const auto first = std::ranges::find_if(numbers, [](double number) { return number != 0; });
    if (first != numbers.end())
        frame.setNumber("offset", static_cast<double>(first - numbers.begin()), 0)
            .setNumbers("vertices", {first, numbers.end()});
}

class AnimationWriter {
public:
    AnimationWriter(const BakedRig& baked, const Clip& clip, Losses& losses)
        : rig_(baked.rig),
          clip_(clip),
          rate_(baked.frameRate),
          losses_(losses),
          frames_(clip, rate_, baked.baked.contains(clip.id) ? baked.baked.at(clip.id) : std::set<Channel>()) {}

    void write(Element& animation, const WrittenSlots& written) {
        animation.set("name", clip_.id.text())
            .setNumber("duration", frames_.frameCount())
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
        for (const WrittenSlots::BoxSlot& box : written.boxes)
            addTimeline("slot", box.slot, [&](Element& timeline) { writeBox(timeline, box.attachment); });
        for (const WrittenSlots::MeshDisplay& mesh : written.meshes)
            addTimeline("ffd", mesh.display, [&](Element& timeline) { writeMeshKeys(timeline, mesh); });
        for (const Constraint& constraint : rig_.constraints)
            addTimeline("ik", constraint.id.text(), [&](Element& timeline) { writeIk(timeline, constraint); });
        writeOrder(animation);
        writeEvents(animation);
        warn();
    }

private:
    void writeBone(Element& timeline, const Bone& bone) {
        const auto writePair = [&](const std::string& tag, std::array<AnimatedProperty, 2> properties,
                                   std::array<const char*, 2> keys, const std::function<Vec2(Vec2)>& convert) {
            frames_.writeCurves(
                timeline, tag, {{bone.id, properties[0]}, {bone.id, properties[1]}},
                [&](Element& frame, const std::vector<KeyValue>& values) {
                    const Vec2 pair = roundedTo(convert({numberOf(values[0]), numberOf(values[1])}), 6);
                    frame.setNumber(keys[0], pair.x, convert({}).x).setNumber(keys[1], pair.y, convert({}).y);
                });
        };
        writePair("translateFrame", {AnimatedProperty::X, AnimatedProperty::Y}, {"x", "y"}, std::identity());
        writePair("rotateFrame", {AnimatedProperty::Angle, AnimatedProperty::Shear}, {"rotate", "skew"},
                  std::identity());
        bool losesScale = false;
        writePair("scaleFrame", {AnimatedProperty::ScaleX, AnimatedProperty::ScaleY}, {"x", "y"}, [&](Vec2 added) {
            losesScale = losesScale || (bone.scale.x == 0 && added.x != 0) || (bone.scale.y == 0 && added.y != 0);
            return Vec2{bone.scale.x == 0 ? 1 : 1 + added.x / bone.scale.x,
                        bone.scale.y == 0 ? 1 : 1 + added.y / bone.scale.y};
        });
        if (losesScale)
            losses_.add(inClipOf(rig_, clip_) + "the scale keys of " + titledName(bone.id) +
                        " have no effect, because DragonBones multiplies them by its rest scale of 0");
    }

    void writeDisplays(Element& timeline, const std::function<int(double)>& indexAt) const {
        frames_.writeSteps<int>(timeline, "displayFrame", indexAt,
                                [](Element& frame, int index) { frame.setNumber("value", index); });
    }

    void writePart(Element& timeline, const Part& part) {
        const Track* images = frames_.trackOf({part.id, AnimatedProperty::Image});
        const Track* shown = frames_.trackOf({part.id, AnimatedProperty::Shown});
        if (images || shown)
            writeDisplays(timeline, [&](double tick) {
                if (!(shown ? std::get<bool>(sampleValue(*shown, tick)) : part.isShown))
                    return -1;
                return displayIndexOf(part,
                                      images ? std::get<std::string>(sampleValue(*images, tick)) : part.restSwap);
            });
        frames_.writeCurves(timeline, "colorFrame", {{part.id, AnimatedProperty::Color}},
                            [](Element& frame, const std::vector<KeyValue>& values) {
                                addMultipliers(frame, "value", std::get<Color>(values[0]));
                            });
    }

    void writeBox(Element& timeline, const AttachmentId& box) const {
        if (const Track* enabled = frames_.trackOf({box, AnimatedProperty::Enabled}))
            writeDisplays(timeline,
                          [&](double tick) { return std::get<bool>(sampleValue(*enabled, tick)) ? 0 : -1; });
    }

    void writeMeshKeys(Element& timeline, const WrittenSlots::MeshDisplay& mesh) {
        timeline.set("slot", mesh.part.text()).set("skin", mesh.skin);
        frames_.writeCurves(timeline, "frame", {{mesh.part, AnimatedProperty::MeshPoints}},
                            [&](Element& frame, const std::vector<KeyValue>& values) {
                                writeMeshFrame(frame, *rig_.parts.find(mesh.part),
                                               std::get<MeshOffsets>(values[0]));
                            });
    }

    void writeIk(Element& timeline, const Constraint& constraint) {
        frames_.writeCurves(
            timeline, "frame", {{constraint.id, AnimatedProperty::Mix}},
            [&](Element& frame, const std::vector<KeyValue>& values) {
                frame.setNumber("weight", roundedTo(std::clamp(constraint.mix + numberOf(values[0]), 0.0, 1.0), 6))
                    .setFlag("bendPositive", rig_.bones.find(constraint.bone)->bend != Bend::Anticlockwise);
            });
    }

    void writeOrder(Element& animation) const {
        if (std::ranges::count(clip_.tracks, AnimatedProperty::Order, &Track::property) == 0)
            return;
        const Armature armature(rig_);
        using Order = std::vector<std::size_t>;
        frames_.writeSteps<Order>(
            animation.add("zOrder"), "frame",
            [&](double tick) {
                return Pose(PosedSkeleton(armature, armature.localPoseAt(&clip_, tick))).drawOrder();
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
        std::map<int, std::vector<ClipEvent>> byFrame;
        for (const Track& track : clip_.tracks)
            for (const Key& key : track.keys)
                if (track.property == AnimatedProperty::Event && key.tick >= 0 && key.tick <= clip_.length)
                    byFrame[frames_.frameOf(key.tick)].push_back(std::get<ClipEvent>(key.value));
        if (!byFrame.empty())
            byFrame.try_emplace(0);
        for (const auto& [start, events] : byFrame) {
            const auto next = byFrame.upper_bound(start);
            Element& frame = animation.addItem("frame").setNumber(
                "duration", (next == byFrame.end() ? frames_.frameCount() : next->first) - start);
            for (const ClipEvent& event : events)
                writeEventInto(frame, event);
        }
    }

    void warn() const {
        std::vector<std::string> owners;
        for (const Track& track : clip_.tracks) {
            const bool isMoved =
                std::ranges::any_of(track.keys, [&](const Key& key) { return !isOnFrame(key.tick, rate_); });
            if (const std::string owner = titledName(track.channel());
                (isMoved || frames_.resampled().contains(track.channel())) &&
                std::ranges::count(owners, owner) == 0)
                owners.push_back(owner);
        }
        const std::string where = inClipOf(rig_, clip_);
        if (!owners.empty())
            losses_.add(where + "the keys of " + shortListOf(owners) +
                        " were sampled frame by frame, because DragonBones cannot store them as they are");
        if (!isOnFrame(clip_.length, rate_) || clip_.length == 0)
            losses_.add(where + "the length was rounded to a whole number of frames");
        if (clip_.loop && (loopRange(clip_).start > 0 || loopRange(clip_).end < clip_.length))
            losses_.add(where + "the loop will run from start to end, because DragonBones has no loop range");
        if (!clip_.layerBone.empty())
            losses_.add(where + "the layer's " + titledName(clip_.layerBone) +
                        " was not exported; give the animation a bone mask in your game");
    }

    const Rig& rig_;
    const Clip& clip_;
    int rate_;
    Losses& losses_;
    FrameWriter frames_;
};

} // namespace

void writeAnimation(Element& armature, const BakedRig& baked, const Clip& clip, const WrittenSlots& written,
                    Losses& losses) {
    AnimationWriter(baked, clip, losses).write(armature.addItem("animation"), written);
}

} // namespace diorama
