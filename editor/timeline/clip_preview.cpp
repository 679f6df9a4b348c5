#include "editor/timeline/clip_preview.h"

#include "editor/document/rig_operations.h"

namespace diorama {

ClipPreview::ClipPreview(Workspace& workspace) : workspace_(workspace) {
    timer_.setInterval(1000 / ticksPerSecond);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ClipPreview::advance);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, [this] {
        if (!workspace_.tabs().clip() || workspace_.tabs().rig()->id != clip_.rig || source_)
            stop();
    });
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, [this] {
        if (!workspace_.rigEditing().view().playing)
            stop();
    });
}

void ClipPreview::toggle() {
    if (isPlaying()) {
        workspace_.rigEditing().pause();
        return;
    }
    RigOperations(workspace_).animate();
    const double playhead = workspace_.rigEditing().playhead();
    start(playhead < workspace_.tabs().clip()->length ? playhead : 0);
}

void ClipPreview::play(Source source) {
    RigOperations(workspace_).animate();
    source_ = std::move(source);
    start(0);
}

void ClipPreview::start(double tick) {
    ticks_ = tick;
    player_.reset();
    clip_ = {workspace_.tabs().rig()->id, workspace_.tabs().clip()->id};
    clock_.start();
    timer_.start();
    emit playingChanged();
}

void ClipPreview::stop() {
    if (!isPlaying())
        return;
    timer_.stop();
    player_.reset();
    source_ = nullptr;
    emit playingChanged();
}

void ClipPreview::advance() {
    RigEditing& editing = workspace_.rigEditing();
    ticks_ += static_cast<double>(clock_.nsecsElapsed()) * 1e-9 * ticksPerSecond * editing.view().previewSpeed;
    clock_.start();
    const Clip& clip = *workspace_.tabs().clip();
    if (source_) {
        Frame frame = source_(ticks_);
        editing.showPlaying(std::clamp(frame.playhead, 0.0, clip.length), std::move(frame.pose));
        return;
    }
    // The player is recreated after an edit, so that the edit shows immediately. This also resets the springs.
    if (const bool isOther = std::exchange(clip_.id, clip.id) != clip.id;
        isOther || !player_ || player_->armature().rig() != *workspace_.tabs().rig()) {
        ticks_ = isOther ? 0 : player_ ? editing.playhead() : ticks_;
        player_.emplace(*workspace_.tabs().rig(), clip.id, ClipPlayer::Ending::UseClipLoop);
    }
    if (!clip.loop && ticks_ >= clip.length)
        editing.setPlayhead(clip.length);
    else
        editing.showPlaying(clipTime(clip, ticks_), player_->poseAfter(ticks_));
}

} // namespace diorama
