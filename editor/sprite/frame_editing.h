#pragma once

#include "editor/document/workspace.h"
#include "model/edit/rigs/sprite_frames.h"

#include <set>

namespace diorama {

/// The selected frames of the current sprite's clip, and the edits of them. Each edit is one undo step.
class FrameEditing : public QObject {
    Q_OBJECT

public:
    explicit FrameEditing(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    /// The list is empty unless a sprite's tab shows a clip.
    std::vector<ClipFrame> frames() const;
    /// Returns the frame at the playhead.
    std::size_t current() const;
    /// The current frame is always among the selected ones. The set is empty only if there are no frames.
    std::set<std::size_t> selected() const;

    /// With Shift, this selects a range. With Ctrl, it adds or removes one frame.
    void select(std::size_t frame, Qt::KeyboardModifiers modifiers = {});
    void selectAll();
    void step(int frames, Qt::KeyboardModifiers modifiers = {});

    /// Inserts frames after the selected ones, given the names of their image swaps.
    void insert(const std::vector<std::string>& swaps);
    void duplicate();
    void remove();
    void reverse();
    /// Moves the selected frames in front of the frame that is now at `before`.
    void moveBefore(std::size_t before);
    void shift(int places);
    void copy();
    void cut();
    void paste();

    void setDuration(double ticks);
    /// Gives all frames of the clip the same duration.
    void setRate(double framesPerSecond);
    void setLoop(bool loops);
    /// Switches a box or a point on or off in a frame, and in the other selected frames if that frame is selected.
    void toggleAttachment(const AttachmentId& attachment, std::size_t frame);
    void setEvents(const std::vector<ClipEvent>& events);

    /// Adds a clip that starts as a copy of the selected frames.
    void addClip();

signals:
    /// Emitted when anything changes that a view of the frames shows.
    void changed();

private:
    void changeClip(const QString& label, const std::function<void(const Rig&, Clip&)>& change);
    /// Replaces the clip's frames, and selects `count` of them, starting with `first`.
    void replaceFrames(const QString& label, const std::vector<ClipFrame>& frames, std::size_t first,
                       std::size_t count);
    void insertAfterSelection(const QString& label, const std::vector<ClipFrame>& added);
    std::vector<ClipFrame> selectedFrames() const;
    void show(std::set<std::size_t> selected, std::size_t current);

    Workspace& workspace_;
    std::set<std::size_t> selected_;
    std::size_t anchor_ = 0;
    RigId copiedFrom_;
    std::vector<ClipFrame> copied_;
};

} // namespace diorama
