#pragma once

#include "editor/timeline/clip_preview.h"
#include "model/rig/mix.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;
class QToolButton;

namespace diorama {

class ChoiceBox;

/// The bar below the canvas that previews the current clip with a cross-fade and a layer. While it is open, it
/// follows the state or transition that is selected.
class MixBar : public QWidget {
    Q_OBJECT

public:
    MixBar(Workspace& workspace, ClipPreview& preview);

private:
    void layOut();
    void connectToWorkspace();
    void refresh();
    void showClipChoices(const Rig& rig);
    /// Starts to play when the user opens the bar.
    void start();
    void followSelection();
    /// Changes the mix, and shows the result: at the same tick if the user has scrubbed to one, or else playing.
    void change(const std::function<void()>& edit);
    void play(int firstTick);
    void scrubTo(int tick);
    MixPlayer& player();
    ClipPreview::Frame frameAt(int tick);

    Workspace& workspace_;
    ClipPreview& preview_;
    /// The base clip is always the current clip.
    Mix mix_;
    std::optional<MixPlayer> player_;
    /// What `player_` was made from.
    std::pair<Rig, Mix> played_;
    bool isScrubbed_ = false;
    QToolButton* play_;
    ChoiceBox* base_;
    ChoiceBox* second_;
    QSpinBox* fade_;
    ChoiceBox* layer_;
    QSpinBox* layerStart_;
    QLabel* boneLabel_;
    ChoiceBox* bone_;
    QSlider* time_;
    QLabel* status_;
};

} // namespace diorama
