#include "model/edit/rigs/sprites.h"

#include "model/core/text.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/project/rigs/usual_clips.h"

#include <numeric>

namespace diorama {

namespace {

constexpr std::array spriteBoxProperties{AnimatedProperty::BoxX, AnimatedProperty::BoxY,
                                         AnimatedProperty::BoxWidth, AnimatedProperty::BoxHeight};

ImageSwap swapForFrame(const Part& part, const SpriteFrame& frame, std::string name) {
    if (frame.region.empty())
        return {std::move(name), {}, frame.image, {}, {}, {}};
    const Vec2 size = toVec2(frame.region.size());
    return {std::move(name),
            {},
            frame.image,
            frame.region.min,
            frame.region.size(),
            size,
            frame.offset + size / 2 - part.size / 2};
}

std::string swapNameOfFrame(std::size_t frame) {
    return std::to_string(frame + 1);
}

void replaceSpriteImages(Part& part, const SpriteDescription& description) {
    part.shape = PartShape::Image;
    part.size = toVec2(description.size);
    // Swaps that belong to a skin, or that have a name of the user's, do not come from the description.
    SharedList<ImageSwap> swaps;
    for (std::size_t frame = 0; frame < description.frames.size(); ++frame)
        swaps.append(swapForFrame(part, description.frames[frame], swapNameOfFrame(frame)));
    swaps.appendAll(part.swaps.filtered(
        [](const ImageSwap& swap) { return !swap.skin.empty() || !parseNumber<std::size_t>(swap.name); }));
    part.swaps = swaps;
    if (swaps.empty())
        return;
    part.image = swaps[0].image;
    part.regionAt = swaps[0].regionAt;
    part.regionSize = swaps[0].regionSize;
    part.restSwap = swaps[0].name;
}

std::optional<Box> spriteBoxInFrame(const SpriteBox& box, std::size_t frame) {
    return frame < box.byFrame.size() ? box.byFrame[frame] : std::nullopt;
}

AttachmentId addSpriteBox(Rig& sprite, const AttachmentId& id, const SpriteBox& box, std::size_t frameCount) {
    if (!sprite.attachments.find(id))
        sprite.attachments.append({.id = id, .kind = box.kind});
    Attachment& attachment = *sprite.attachments.edit(id);
    std::size_t framesOn = 0;
    for (std::size_t frame = frameCount; frame-- > 0;)
        if (const std::optional<Box> place = spriteBoxInFrame(box, frame)) {
            ++framesOn;
            attachment.at = roundedTo(place->centre() - pivotOf(sprite), 3);
            attachment.size = isPoint(attachment) ? attachment.size : place->size();
        }
    attachment.isOn = framesOn == frameCount;
    return id;
}

/// Replaces the clip's keys for one box. `frames` are the clip's frames, as indices into the description.
void keySpriteBox(const Rig& sprite, Clip& clip, const Attachment& attachment, const SpriteBox& box,
                  const std::vector<std::size_t>& frames) {
    const std::vector<ClipFrame> timing = framesOf(sprite, clip);
    const auto addTrack = [&](AnimatedProperty property, const KeyValue& rest, const auto& valueOf) {
        Track track = Track::of({attachment.id, property});
        clip.tracks.removeIf([&](const Track& old) { return old.channel() == track.channel(); });
        for (std::size_t index = 0; index < timing.size(); ++index)
            if (const std::optional<KeyValue> value = valueOf(spriteBoxInFrame(box, frames[index]));
                value && (track.keys.empty() || track.keys.back().value != *value))
                track.keys.push_back(
                    {timing[index].start, *value, hasCurve(property) ? Easing::Step : Easing::Linear});
        if (track.keys.size() > 1 || (track.keys.size() == 1 && track.keys[0].value != rest))
            clip.tracks.append(std::move(track));
    };
    addTrack(AnimatedProperty::Enabled, attachment.isOn,
             [](const std::optional<Box>& place) { return KeyValue(place.has_value()); });
    for (std::size_t index = 0; index < (isPoint(attachment) ? 2 : spriteBoxProperties.size()); ++index)
        addTrack(spriteBoxProperties[index], 0.0, [&](const std::optional<Box>& place) -> std::optional<KeyValue> {
            if (!place)
                return std::nullopt;
            const Vec2 moved = place->centre() - pivotOf(sprite) - attachment.at;
            const Vec2 grown = place->size() - attachment.size;
            return roundedTo(std::array{moved.x, moved.y, grown.x, grown.y}[index], 3) + 0.0;
        });
}

std::vector<SpriteClip> clipsOfDescription(const SpriteDescription& description) {
    std::vector<SpriteClip> clips = description.clips;
    if (clips.empty()) {
        clips.push_back({"idle", std::vector<std::size_t>(description.frames.size())});
        std::iota(clips[0].frames.begin(), clips[0].frames.end(), 0);
    }
    for (SpriteClip& clip : clips)
        std::erase_if(clip.frames, [&](std::size_t frame) { return frame >= description.frames.size(); });
    return clips;
}

Clip& addSpriteClip(Rig& sprite, const ClipId& id, const SpriteClip& wanted,
                    const SpriteDescription& description) {
    if (!sprite.clips.find(id))
        sprite.clips.append({.id = id, .loop = usuallyLoops(wanted.name), .layerFade = 0});
    Clip& clip = *sprite.clips.edit(id);
    clip.loop = wanted.loops.value_or(clip.loop);
    std::vector<ClipFrame> frames;
    for (const std::size_t frame : wanted.frames)
        frames.push_back({swapNameOfFrame(frame), wanted.ticksPerFrame.value_or(description.frames[frame].ticks),
                          0, frames.size()});
    setFrames(sprite, clip, frames);
    return clip;
}

/// Drops the frames whose images are gone from the clips that the description does not name.
void dropMissingFrames(Rig& sprite) {
    std::set<std::string> names{std::string()};
    for (const ImageSwap& swap : sprite.parts[0].swaps)
        names.insert(swap.name);
    for (std::size_t index = 0; index < sprite.clips.size(); ++index) {
        std::vector<ClipFrame> frames = framesOf(sprite, sprite.clips[index]);
        if (std::erase_if(frames, [&](const ClipFrame& frame) { return !names.contains(frame.swap); }) > 0)
            setFrames(sprite, sprite.clips.editAt(index), frames);
    }
}

template <class Kind>
Id<Kind> takeSpriteName(std::set<Id<Kind>>& taken, const std::string& wanted, const char* fallback) {
    return *taken
                .insert(freeId<Kind>(wanted.empty() ? fallback : wanted,
                                     [&](const Id<Kind>& id) { return taken.contains(id); }))
                .first;
}

} // namespace

bool usuallyLoops(std::string_view clipName) {
    if (const std::optional<UsualClip> usual = usualClipNamed(clipName))
        return !(usual->activity == Activity::Jump || usual->activity == Activity::Land ||
                 usual->activity == Activity::Hurt || usual->activity == Activity::Die);
    const std::string name = lowerCase(clipName);
    return std::ranges::none_of(
        std::array{"attack", "shoot", "slash", "punch", "kick", "throw", "open", "close", "explo"},
        [&](const char* word) { return name.find(word) != std::string::npos; });
}

Rig buildSprite(RigId id, const SpriteDescription& description) {
    Rig sprite;
    sprite.id = std::move(id);
    sprite.isSprite = true;
    sprite.pixelArt = true;
    updateSprite(sprite, description);
    return sprite;
}

void updateSprite(Rig& sprite, const SpriteDescription& description) {
    if (sprite.parts.empty()) {
        Part part;
        part.id = PartId("sprite");
        part.pivot = {0.5, 1};
        sprite.parts.append(part);
    }
    replaceSpriteImages(sprite.parts.editAt(0), description);
    if (description.pivot)
        setPivot(sprite, *description.pivot);

    std::set<AttachmentId> boxNames;
    std::vector<AttachmentId> boxes;
    for (const SpriteBox& box : description.boxes)
        boxes.push_back(
            addSpriteBox(sprite, takeSpriteName(boxNames, box.name, "box"), box, description.frames.size()));
    std::set<ClipId> clipNames;
    for (const SpriteClip& wanted : clipsOfDescription(description)) {
        Clip& clip = addSpriteClip(sprite, takeSpriteName(clipNames, wanted.name, "clip"), wanted, description);
        for (std::size_t box = 0; box < boxes.size(); ++box)
            keySpriteBox(sprite, clip, *sprite.attachments.find(boxes[box]), description.boxes[box],
                         wanted.frames);
    }
    dropMissingFrames(sprite);
}

std::string addSpriteFrame(Rig& sprite, const SpriteFrame& frame) {
    Part& part = sprite.parts.editAt(0);
    for (const ImageSwap& swap : part.swaps) {
        ImageSwap same = swapForFrame(part, frame, swap.name);
        same.source = swap.source;
        if (swap == same && !swap.name.empty())
            return swap.name;
    }
    // The name is not a plain number, so that `updateSprite` keeps the frame.
    const std::string name = freeId<ImageSwap>("frame1", [&](const Id<ImageSwap>& id) {
                                 return std::ranges::count(part.swaps, id.text(), &ImageSwap::name) > 0;
                             }).text();
    part.swaps.append(swapForFrame(part, frame, name));
    return name;
}

ClipId addToSprite(Rig& sprite, const SpriteDescription& description) {
    const Vec2 spare = sprite.parts[0].size - toVec2(description.size);
    std::vector<std::string> swaps;
    for (SpriteFrame frame : description.frames) {
        frame.offset = frame.offset + Vec2{std::floor(spare.x / 2), spare.y};
        swaps.push_back(addSpriteFrame(sprite, frame));
    }
    ClipId last;
    for (const SpriteClip& wanted : description.clips) {
        last = freeId(sprite.clips, wanted.name.empty() ? "clip" : wanted.name);
        Clip clip{.id = last, .loop = wanted.loops.value_or(usuallyLoops(wanted.name)), .layerFade = 0};
        std::vector<ClipFrame> frames;
        for (const std::size_t frame : wanted.frames)
            frames.push_back({swaps.at(frame), wanted.ticksPerFrame.value_or(description.frames[frame].ticks)});
        setFrames(sprite, clip, frames);
        sprite.clips.append(std::move(clip));
    }
    return last;
}

Vec2 pivotOf(const Rig& sprite) {
    return sprite.parts.empty() ? Vec2() : roundedTo(-sprite.parts[0].box().min - sprite.parts[0].at, 3);
}

void setPivot(Rig& sprite, Vec2 pivot) {
    const Vec2 shift = pivot - pivotOf(sprite);
    if (sprite.parts.empty() || shift == Vec2())
        return;
    Part& part = sprite.parts.editAt(0);
    // `Part::pivot` is a fraction of the size, which could not hold a whole pixel exactly.
    part.at = roundedTo(part.at - shift, 3);
    for (std::size_t index = 0; index < sprite.attachments.size(); ++index)
        sprite.attachments.editAt(index).at = roundedTo(sprite.attachments[index].at - shift, 3);
}

} // namespace diorama
