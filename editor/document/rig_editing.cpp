#include "editor/document/rig_editing.h"

#include "editor/document/remap.h"
#include "model/core/assertion.h"

namespace diorama {

double RigEditing::keyTick() const {
    return isPlayheadRunning_ && tabs_.clip() ? std::min(view_.frameRate.snapped(playhead_), tabs_.clip()->length)
                                              : playhead_;
}

QString RigEditing::describe(double tick) const {
    return (view_.frameRate == FrameRate() ? tr("tick %1") : tr("frame %1"))
        .arg(roundedTo(view_.frameRate.frameAt(tick), 2), 0, 'g', 12);
}

void RigEditing::setPlayhead(double tick) {
    isPlayheadRunning_ = false;
    tick = std::clamp(tick, 0.0, tabs_.clip() ? tabs_.clip()->length : 0);
    if (std::exchange(playhead_, tick) != tick)
        view_.unkeyedPose.reset();
    view_.playing.reset();
    emit playheadMoved();
}

void RigEditing::showPlaying(double tick, Pose pose) {
    DIORAMA_ASSERT(tabs_.clip() != nullptr);
    playhead_ = tick;
    isPlayheadRunning_ = true;
    view_.unkeyedPose.reset();
    view_.playing = std::move(pose);
    emit playheadMoved();
}

void RigEditing::changeView(const std::function<void(RigView&)>& change) {
    change(editView());
    emitChanges();
}

SkinId RigEditing::shownSkin() const {
    return tabs_.rig() && tabs_.rig()->skins.find(view_.skin) ? view_.skin : SkinId();
}

LocalPose RigEditing::localPose() const {
    DIORAMA_ASSERT(tabs_.rig() != nullptr);
    if (view_.unkeyedPose)
        return *view_.unkeyedPose;
    return Armature(*tabs_.rig()).localPoseAt(tabs_.clip(), keyTick());
}

KeySet RigEditing::selectedKeys() const {
    KeySet keys = view_.selectedKeys;
    std::erase_if(keys, [clip = tabs_.clip()](const KeyRef& key) { return !clip || !findKey(*clip, key); });
    return keys;
}

RigView& RigEditing::editView() {
    hasViewChanged_ = true;
    return view_;
}

void RigEditing::clearPoses() {
    view_.unkeyedPose.reset();
    view_.playing.reset();
}

void RigEditing::updateAfterEdit(const Project& before, const Project& after) {
    clearPoses();
    // The place of a deleted clip is emptied, so that a new clip with its name does not inherit its playhead.
    const auto follow = [&](ClipPlace& clip) {
        const std::optional<Place> place = clip == ClipPlace() ? std::nullopt : remapped(before, after, clip);
        clip = place && std::holds_alternative<ClipPlace>(*place) ? std::get<ClipPlace>(*place) : ClipPlace();
    };
    if (viewedClip_)
        follow(*viewedClip_);
    for (auto& [clip, tick] : parkedPlayheads_)
        follow(clip);
    std::erase_if(parkedPlayheads_, [](const auto& parked) { return parked.first == ClipPlace(); });
}

void RigEditing::reset() {
    // The frame rate and the onion skin are the user's habits, and do not belong to one project.
    RigView fresh;
    fresh.frameRate = view_.frameRate;
    fresh.onionSkin = view_.onionSkin;
    editView() = fresh;
    viewedClip_.reset();
    parkedPlayheads_.clear();
}

void RigEditing::followCurrentClip() {
    const Clip* clip = tabs_.clip();
    const std::optional<ClipPlace> now = clip ? std::optional(ClipPlace{tabs_.rig()->id, clip->id}) : std::nullopt;
    if (const std::optional<ClipPlace> left = std::exchange(viewedClip_, now); left != now) {
        if (std::exchange(isPlayheadRunning_, false))
            playhead_ = view_.frameRate.snapped(playhead_);
        if (left)
            parkedPlayheads_.emplace_back(*left, playhead_);
        const auto parked =
            std::ranges::find_if(parkedPlayheads_, [&](const auto& entry) { return entry.first == now; });
        if (parked != parkedPlayheads_.end()) {
            playhead_ = parked->second;
            parkedPlayheads_.erase(parked);
        } else if (!left || !now || left->rig != now->rig) {
            playhead_ = 0;
        }
        view_.selectedKeys.clear();
        clearPoses();
    }
    playhead_ = std::min(playhead_, clip ? clip->length : 0);
    for (const auto& [parked, tick] : parkedPlayheads_)
        if (tabs_.rig() && parked.rig == tabs_.rig()->id)
            view_.lastClip = parked.id;
    if (clip)
        view_.lastClip = clip->id;
}

void RigEditing::emitChanges() {
    if (std::exchange(hasViewChanged_, false))
        emit viewChanged();
}

} // namespace diorama
