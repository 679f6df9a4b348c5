#pragma once

#include "editor/document/rig_view.h"
#include "editor/document/tabs.h"

namespace diorama {

/// The state of the rig editor: the playhead, the selected keys, the shown skin and the display options.
class RigEditing : public QObject {
    Q_OBJECT

public:
    explicit RigEditing(const Tabs& tabs) : tabs_(tabs) {}

    double playhead() const { return playhead_; }
    /// Returns the tick at which a new key is set. It is the playhead, or the nearest frame while the clip plays.
    double keyTick() const;
    /// Stops a playing clip at `keyTick`.
    void pause() { setPlayhead(keyTick()); }
    /// Returns a time as the ruler counts it, such as "tick 6" or "frame 3".
    QString describe(double tick) const;
    /// Moves the playhead, and clears the pose of a playing clip.
    void setPlayhead(double tick);
    /// Moves the playhead, and shows `pose` as the pose of the playing clip.
    void showPlaying(double tick, Pose pose);

    const RigView& view() const { return view_; }
    void changeView(const std::function<void(RigView&)>& change);

    /// Returns the skin that the canvas shows. The id is empty for the current rig's default images.
    SkinId shownSkin() const;
    /// Returns the unkeyed pose if there is one. Otherwise it returns the current rig's pose at the playhead, or
    /// its rest pose in Setup mode.
    LocalPose localPose() const;
    /// Returns the selected keys that still exist in the current clip.
    KeySet selectedKeys() const;

signals:
    /// Emitted by `setPlayhead` and `showPlaying`. A change of clip or an edit can move the playhead too, and does
    /// not emit this signal.
    void playheadMoved();
    /// Emitted when a display option, the shown skin, the selected keys or the unkeyed pose is set. A change of
    /// clip clears the keys and the pose, and does not emit this signal.
    void viewChanged();
    /// Asks the timeline to put the cursor in the name of the selected event, which has just been added.
    void eventAdded();

private:
    friend class Workspace;

    /// Returns the view for changing. The next `emitChanges` then emits `viewChanged`.
    RigView& editView();
    /// Follows clips and rigs that an edit renamed or deleted, and clears the poses.
    void updateAfterEdit(const Project& before, const Project& after);
    void reset();
    /// Clears the unkeyed pose and the playing pose.
    void clearPoses();
    /// Returns the playhead to where it last was in the current clip, and clears what belonged to another clip.
    void followCurrentClip();
    void emitChanges();

    const Tabs& tabs_;
    double playhead_ = 0;
    /// Whether playback put the playhead where it is, which is usually between two frames.
    bool isPlayheadRunning_ = false;
    /// The playheads of the clips that are not current. The clip that was left last is at the end.
    std::vector<std::pair<ClipPlace, double>> parkedPlayheads_;
    RigView view_;
    bool hasViewChanged_ = false;
    /// The clip that the selected keys, the unkeyed pose and the playing pose belong to.
    std::optional<ClipPlace> viewedClip_;
};

} // namespace diorama
