#pragma once

#include "editor/rig/key_sheet.h"
#include "editor/widgets/choice_box.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QToolButton>

namespace diorama {

/// Chooses and plays the current rig's clips, above their keys.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

    bool isPlaying() const { return timer_.isActive(); }
    void togglePlaying();

signals:
    void playingChanged();

private:
    void refresh();
    void advance();
    void stop();

    Workspace& workspace_;
    KeySheet* sheet_;
    ChoiceBox* clips_;
    ChoiceBox* easings_;
    QToolButton* play_;
    QToolButton* key_;
    QToolButton* removeKey_;
    QTimer timer_;
    QElapsedTimer clock_;
    double startTick_ = 0;
    /// Where playing last put the playhead; if it is elsewhere, the user has taken over.
    double playedTick_ = 0;
};

} // namespace diorama
