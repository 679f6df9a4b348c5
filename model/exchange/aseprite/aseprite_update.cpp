#include "model/exchange/aseprite/aseprite_update.h"

#include "model/core/text.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/exchange/aseprite/frame_matching.h"
#include "model/exchange/aseprite/layer_parts.h"
#include "model/exchange/aseprite/sprite_description.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

template <class Described>
const Described* findDescribed(const std::vector<Described>& list, const std::string& name) {
    const auto found = std::ranges::find(list, name, &Described::name);
    return found == list.end() ? nullptr : &*found;
}

/// Returns whether the box is on, and in the same place, in all frames. Such a box needs no keys.
bool isStillBox(const SpriteBox& box) {
    return std::ranges::all_of(box.byFrame, [&](const auto& place) { return place && place == box.byFrame[0]; });
}

/// Returns the frames that a tag now has. Each is tied to the frame of `old` that showed the same picture, or else
/// to a frame that was in the same place.
std::vector<ClipFrame> framesTiedToFormer(const SpriteClip& tag, const std::vector<ClipFrame>& old) {
    std::multimap<std::string, std::size_t> untied;
    for (std::size_t index = 0; index < old.size(); ++index)
        untied.emplace(old[index].swap, index);
    std::vector<bool> isTied(old.size());
    std::vector<ClipFrame> frames;
    for (const std::size_t frame : tag.frames) {
        const std::string swap = std::to_string(frame + 1);
        const auto same = untied.lower_bound(swap);
        if (same == untied.end() || same->first != swap) {
            frames.push_back({swap});
            continue;
        }
        frames.push_back(old[same->second]);
        isTied[same->second] = true;
        untied.erase(same);
    }
    for (std::size_t index = 0; index < std::min(frames.size(), old.size()); ++index)
        if (!frames[index].former && !isTied[index])
            frames[index] = {frames[index].swap, old[index].ticks, 0, index};
    return frames;
}

/// Updates one rig. The user may have renamed or deleted clips and boxes on either side, so they are matched
/// first.
class AsepriteRigUpdate {
public:
    AsepriteRigUpdate(Project& project, RigId rig, const AsepriteFile& file, const AsepriteFile* former)
        : project_(project), id_(std::move(rig)), file_(file), former_(former) {
        Losses reportedAtImport;
        now_ = describeSprite(file, reportedAtImport);
        if (former)
            before_ = describeSprite(*former, reportedAtImport);
    }

    void run() {
        // After a change to pixels alone, a sprite stays as it is, with any timing that was changed in Diorama.
        if (rig().isSprite && former_ && former_->animation == file_.animation)
            return;
        SpriteDescription wanted = now_;
        wanted.clips = matchedClips();
        wanted.boxes = matchedBoxes();
        if (now_.pivot == before_.pivot && now_.size == before_.size && rig().isSprite)
            wanted.pivot.reset();
        removeClipsOfLostTags(wanted);
        removeBoxesOfLostSlices();
        Rig& edited = *project_.rigs.edit(id_);
        if (edited.isSprite && former_)
            followFrames(edited, wanted);
        if (edited.isSprite)
            updateSprite(edited, wanted);
        else
            updateRigOfLayers(edited, file_, former_, wanted);
        moveStillBoxes(edited);
    }

private:
    const Rig& rig() const { return *project_.rigs.find(id_); }

    /// Returns the tag as it was before. A tag that has only a new name is recognised by its frames.
    const SpriteClip* formerTagOf(const SpriteClip& tag) const {
        if (const SpriteClip* same = findDescribed(before_.clips, tag.name))
            return same;
        for (const SpriteClip& old : before_.clips)
            if (old.frames == tag.frames && !findDescribed(now_.clips, old.name))
                return &old;
        return nullptr;
    }

    /// Returns a clip that the user has renamed, and that still shows the tag's frames.
    const Clip* renamedClipOf(const SpriteClip& tag, const std::vector<SpriteClip>& taken) const {
        const auto showsFrame = [](const ClipFrame& shown, std::size_t frame) {
            return shown.swap == std::to_string(frame + 1);
        };
        for (const Clip& clip : rig().clips)
            if (!findDescribed(now_.clips, clip.id.text()) && !findDescribed(before_.clips, clip.id.text()) &&
                !findDescribed(taken, clip.id.text()) &&
                std::ranges::equal(framesOf(rig(), clip), tag.frames, showsFrame))
                return &clip;
        return nullptr;
    }

    /// Returns the file's clips under the names that they have in the rig, without those that the user deleted.
    std::vector<SpriteClip> matchedClips() {
        std::vector<SpriteClip> clips;
        for (SpriteClip tag : now_.clips) {
            const SpriteClip* old = formerTagOf(tag);
            if (old && !rig().clips.find(ClipId(tag.name)) && rig().clips.find(ClipId(old->name)))
                rename(project_, id_, ClipId(old->name), ClipId(tag.name));
            if (!rig().clips.find(ClipId(tag.name))) {
                if (const Clip* renamed = old || !former_ ? renamedClipOf(old ? *old : tag, clips) : nullptr)
                    tag.name = renamed->id.text();
                else if (old && old->name == tag.name && old->frames.size() == tag.frames.size())
                    continue;
            }
            if (old && old->loops != tag.loops && !tag.loops)
                tag.loops = usuallyLoops(tag.name);
            clips.push_back(std::move(tag));
        }
        return clips;
    }

    /// Keeps events, keys and the user's own clips on their pictures when frames were inserted or deleted.
    void followFrames(Rig& sprite, const SpriteDescription& wanted) const {
        const std::vector<std::optional<std::size_t>> matches = matchAsepriteFrames(*former_, file_);
        // No frame has this number, so the frames that get it are dropped with the other missing ones.
        const std::string deleted = "0";
        for (std::size_t index = 0; index < sprite.clips.size(); ++index) {
            std::vector<ClipFrame> frames = framesOf(sprite, sprite.clips[index]);
            bool hasMoved = false;
            for (ClipFrame& frame : frames)
                if (const std::size_t old = parseNumber<std::size_t>(frame.swap).value_or(0) - 1;
                    old < matches.size() && matches[old] != old) {
                    frame.swap = matches[old] ? std::to_string(*matches[old] + 1) : deleted;
                    hasMoved = true;
                }
            if (const SpriteClip* tag = findDescribed(wanted.clips, sprite.clips[index].id.text()))
                setFrames(sprite, sprite.clips.editAt(index), framesTiedToFormer(*tag, frames));
            else if (hasMoved)
                setFrames(sprite, sprite.clips.editAt(index), frames);
        }
    }

    /// Leaves out the boxes that need no keys, so that the user's own keys on them are kept.
    std::vector<SpriteBox> matchedBoxes() const {
        std::vector<SpriteBox> boxes;
        for (const SpriteBox& box : now_.boxes) {
            const SpriteBox* old = findDescribed(before_.boxes, box.name);
            const bool exists = rig().attachments.find(AttachmentId(box.name)) != nullptr;
            if (exists ? !isStillBox(box) || (old && !isStillBox(*old)) : !old)
                boxes.push_back(box);
        }
        return boxes;
    }

    void moveStillBoxes(Rig& edited) const {
        const Vec2 pivot = edited.isSprite ? pivotOf(edited) : pivotOf(buildSprite({}, now_));
        for (const SpriteBox& box : now_.boxes) {
            const SpriteBox* old = findDescribed(before_.boxes, box.name);
            if (!isStillBox(box) || (old && old->byFrame[0] == box.byFrame[0] && now_.size == before_.size))
                continue;
            if (Attachment* own = edited.attachments.edit(AttachmentId(box.name)); own && own->bone.empty()) {
                own->at = box.byFrame[0]->centre() - pivot;
                own->size = isPoint(*own) ? own->size : box.byFrame[0]->size();
            }
        }
    }

    /// A clip stays if the user has added keys to it, or if anything refers to it.
    void removeClipsOfLostTags(const SpriteDescription& wanted) {
        const auto isFromFile = [&](const Track& track) {
            return track.property == AnimatedProperty::Image ||
                   findDescribed(before_.boxes, track.attachment.text());
        };
        for (const SpriteClip& old : before_.clips) {
            const ClipId id(old.name);
            const Clip* clip = rig().clips.find(id);
            if (clip && !findDescribed(now_.clips, old.name) && !findDescribed(wanted.clips, old.name) &&
                std::ranges::all_of(clip->tracks, isFromFile) && !isReferredTo(id))
                removeFromRig(*project_.rigs.edit(id_), id);
        }
    }

    bool isReferredTo(const ClipId& clip) const {
        Project others = project_;
        others.rigs = {};
        return containsValue(others, clip) || containsValue(rig().states, clip);
    }

    void removeBoxesOfLostSlices() {
        for (const SpriteBox& old : before_.boxes)
            if (!findDescribed(now_.boxes, old.name) && rig().attachments.find(AttachmentId(old.name)))
                removeFromRig(*project_.rigs.edit(id_), AttachmentId(old.name));
    }

    Project& project_;
    RigId id_;
    const AsepriteFile& file_;
    const AsepriteFile* former_;
    SpriteDescription now_;
    /// This is empty if the former file is not known.
    SpriteDescription before_;
};

} // namespace

void updateFromAseprite(Project& project, const AsepriteFile& file, const AsepriteFile* former) {
    for (const Rig& rig : SharedList<Rig>(project.rigs))
        if (rig.asepriteFile == file.path)
            AsepriteRigUpdate(project, rig.id, file, former).run();
}

} // namespace diorama
