#include "model/exchange/aseprite/sprite_description.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/exchange/aseprite/aseprite_limits.h"
#include "model/exchange/unique_names.h"
#include "model/project/aseprite_path.h"
#include "model/project/input.h"

namespace diorama {

namespace {

/// Returns the tag's frames in the order of playing. The list is cut off soon after it exceeds the limit.
std::vector<std::size_t> framesOfTag(const AsepriteTag& tag, bool loops) {
    std::vector<std::size_t> pass;
    for (std::size_t frame = tag.first; frame <= tag.last; ++frame)
        pass.push_back(frame);
    if (tag.isReversed)
        std::ranges::reverse(pass);
    // A ping-pong shows the frame at which it turns only once.
    const bool turns = tag.isPingPong && pass.size() > 1;
    const int passes = tag.repeats > 0 ? tag.repeats : turns ? 2 : 1;
    std::vector<std::size_t> frames = pass;
    for (int done = 1; done < passes && frames.size() <= limits::asepriteClipFrames; ++done) {
        if (turns)
            std::ranges::reverse(pass);
        frames.insert(frames.end(), pass.begin() + (turns ? 1 : 0), pass.end());
    }
    if (turns && loops)
        frames.pop_back();
    return frames;
}

std::vector<SpriteClip> clipsOfTags(const AsepriteAnimation& animation, Losses& losses) {
    const std::size_t lastFrame = animation.milliseconds.size() - 1;
    std::vector<SpriteClip> clips;
    UniqueNames names;
    for (AsepriteTag tag : animation.tags) {
        if (tag.first > std::min(tag.last, lastFrame)) {
            losses.add("tag " + inQuotes(tag.name) + " has no frames, so it was not imported");
            continue;
        }
        if (tag.last > lastFrame)
            losses.add("tag " + inQuotes(tag.name) + " goes past the last frame, so its clip ends there");
        tag.last = std::min(tag.last, lastFrame);
        SpriteClip& clip = clips.emplace_back(SpriteClip{names.take(tag.name.empty() ? "clip" : tag.name)});
        if (clip.name != tag.name && !tag.name.empty())
            losses.add("several tags are named " + inQuotes(tag.name) + ", so their clips were numbered");
        clip.loops = tag.repeats > 0 ? std::optional(false) : tag.loops;
        clip.frames = framesOfTag(tag, clip.loops.value_or(usuallyLoops(tag.name)));
    }
    if (clips.empty())
        clips.push_back({"idle", framesOfTag({.last = lastFrame}, true)});
    return clips;
}

void checkClipLimits(const SpriteDescription& sprite, const std::string& file) {
    std::size_t total = 0;
    for (const SpriteClip& clip : sprite.clips) {
        total += clip.frames.size();
        if (total > limits::asepriteClipFrames)
            throw FileError(file, 0,
                            "with their repeats, its tags have more than the limit of " +
                                std::to_string(limits::asepriteClipFrames) + " frames");
        double ticks = 0;
        for (const std::size_t frame : clip.frames)
            ticks += sprite.frames[frame].ticks;
        if (ticks > limits::ticks)
            throw FileError(file, 0,
                            "clip " + inQuotes(clip.name) + " is longer than the limit of " +
                                std::to_string(limits::ticks) + " ticks");
    }
}

bool sliceNameHas(const AsepriteSlice& slice, std::initializer_list<std::string_view> words) {
    const std::string name = lowerCase(slice.name);
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool isNamedAsPivot(const AsepriteSlice& slice) {
    return sliceNameHas(slice, {"pivot", "origin"});
}

std::optional<AttachmentKind> kindInSliceName(const AsepriteSlice& slice) {
    if (sliceNameHas(slice, {"hurt", "body"}))
        return AttachmentKind::HurtBox;
    if (sliceNameHas(slice, {"point", "muzzle"}))
        return AttachmentKind::Point;
    return sliceNameHas(slice, {"hit", "attack"}) ? std::optional(AttachmentKind::HitBox) : std::nullopt;
}

/// Returns the slice's key in each frame, or null where the slice is hidden.
std::vector<const AsepriteSlice::Key*> sliceKeysByFrame(const AsepriteSlice& slice, std::size_t frameCount) {
    std::vector<const AsepriteSlice::Key*> keys(frameCount);
    for (const AsepriteSlice::Key& key : slice.keys)
        if (key.frame < frameCount)
            keys[key.frame] = &key;
    for (std::size_t frame = 1; frame < frameCount; ++frame)
        keys[frame] = keys[frame] ? keys[frame] : keys[frame - 1];
    for (const AsepriteSlice::Key*& key : keys)
        key = key && key->bounds.size().x > 0 && key->bounds.size().y > 0 ? key : nullptr;
    return keys;
}

Vec2 pointOfSlice(const AsepriteSlice::Key& key) {
    return key.pivot ? key.bounds.min + *key.pivot : key.bounds.centre();
}

const AsepriteSlice* findPivotSlice(const std::vector<AsepriteSlice>& slices) {
    const auto hasPivot = [](const AsepriteSlice& slice) {
        return !slice.keys.empty() && slice.keys[0].pivot && kindInSliceName(slice) != AttachmentKind::Point;
    };
    auto found = std::ranges::find_if(slices, isNamedAsPivot);
    if (found == slices.end())
        found = std::ranges::find_if(slices, hasPivot);
    return found == slices.end() ? nullptr : &*found;
}

/// Sets the sprite's pivot. Returns how far each frame must move, so that its own pivot lies on that one.
std::vector<Vec2> applyPivotSlice(SpriteDescription& sprite, const AsepriteSlice& slice) {
    std::vector<Vec2> shifts;
    Vec2 shift;
    for (const AsepriteSlice::Key* key : sliceKeysByFrame(slice, sprite.frames.size())) {
        if (key) {
            sprite.pivot = sprite.pivot.value_or(pointOfSlice(*key));
            shift = *sprite.pivot - pointOfSlice(*key);
        }
        shifts.push_back(shift);
    }
    return shifts;
}

void applySlices(SpriteDescription& sprite, const std::vector<AsepriteSlice>& slices, Losses& losses) {
    const AsepriteSlice* const pivot = findPivotSlice(slices);
    const std::vector<Vec2> shifts =
        pivot ? applyPivotSlice(sprite, *pivot) : std::vector<Vec2>(sprite.frames.size());
    for (std::size_t frame = 0; frame < shifts.size(); ++frame)
        sprite.frames[frame].offset = sprite.frames[frame].offset + shifts[frame];
    UniqueNames names;
    for (const AsepriteSlice& slice : slices) {
        const std::optional<AttachmentKind> kind = kindInSliceName(slice);
        if (&slice == pivot && (!kind || isNamedAsPivot(slice)))
            continue;
        if (!kind)
            losses.add(
                "slice " + inQuotes(slice.name) +
                " became a hit box; put \"hit\", \"hurt\", \"point\" or \"pivot\" in its name to say what it is");
        SpriteBox box{names.take(slice.name.empty() ? "box" : slice.name), kind.value_or(AttachmentKind::HitBox)};
        for (const AsepriteSlice::Key* key : sliceKeysByFrame(slice, shifts.size())) {
            const Vec2 shift = shifts[box.byFrame.size()];
            if (!key)
                box.byFrame.emplace_back();
            else if (box.kind == AttachmentKind::Point)
                box.byFrame.emplace_back(Box::at(pointOfSlice(*key) + shift, {}));
            else
                box.byFrame.emplace_back(Box::at(key->bounds.min + shift, key->bounds.size()));
        }
        sprite.boxes.push_back(std::move(box));
    }
}

} // namespace

SpriteDescription describeSprite(const AsepriteAnimation& animation, std::vector<SpriteFrame> frames,
                                 const std::string& file, Losses& losses) {
    SpriteDescription sprite{animation.size, {}, std::move(frames), clipsOfTags(animation, losses)};
    for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame)
        sprite.frames[frame].ticks = animation.milliseconds[frame] * ticksPerSecond / 1000.0;
    checkClipLimits(sprite, file);
    applySlices(sprite, animation.slices, losses);
    return sprite;
}

SpriteDescription describeSprite(const AsepriteFile& file, Losses& losses) {
    std::vector<SpriteFrame> frames;
    for (int frame = 0; frame < std::ssize(file.frames); ++frame)
        frames.push_back({AsepritePath{file.path, frame}.joined(), {{}, file.animation.size}});
    return describeSprite(file.animation, std::move(frames), file.path.text, losses);
}

} // namespace diorama
