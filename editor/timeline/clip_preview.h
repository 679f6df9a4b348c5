#pragma once

#include "editor/document/workspace.h"
#include "model/rig/constraints.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

/// Plays the current clip on the canvas at `RigView::previewSpeed`, including spring and wave constraints.
/// Playback stops when the user moves the playhead.
class ClipPreview : public QObject {
    Q_OBJECT

public:
    struct Frame {
        double playhead = 0;
        Pose pose;
    };
    /// Returns what to show after `ticks` of playback. `ticks` starts at 0 and never decreases.
    using Source = std::function<Frame(double ticks)>;

    explicit ClipPreview(Workspace& workspace);

    bool isPlaying() const { return timer_.isActive(); }
    void toggle();
    /// Plays `source` in place of the current clip, until playback is stopped or another clip becomes current.
    void play(Source source);
    bool isPlayingSource() const { return source_ != nullptr; }

signals:
    void playingChanged();

private:
    void start(double tick);
    void stop();
    void advance();

    Workspace& workspace_;
    QTimer timer_;
    QElapsedTimer clock_;
    /// How long the clip has played. It is summed frame by frame, so that the speed can change during playback.
    double ticks_ = 0;
    Source source_;
    std::optional<ClipPlayer> player_;
    ClipPlace clip_;
};

} // namespace diorama
