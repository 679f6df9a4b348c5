#pragma once

#include "editor/timeline/clip_preview.h"
#include "editor/timeline/time_view.h"

class QHBoxLayout;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace diorama {

class ChoiceBox;

/// The Timeline panel. It has a bar for choosing and playing the current rig's clips, above the dope sheet or the
/// curve editor. In Setup mode it has only the bar.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

    ClipPreview& preview() { return preview_; }
    bool showsCurves() const;
    void showCurves(bool shown);

signals:
    void curvesToggled();
    /// Emitted when the user holds Space down in a rig's tab, perhaps to pan the canvas.
    void spacePressed();

private:
    QHBoxLayout* makeBar();
    void refresh();

    Workspace& workspace_;
    ClipPreview preview_;
    TimeWindow window_;
    ChoiceBox* clips_;
    QLabel* setupNote_;
    QToolButton* play_;
    QToolButton* removeKeys_;
    QToolButton* curves_;
    QStackedWidget* views_;
    /// The widgets that are hidden in Setup mode.
    std::vector<QWidget*> clipOnlyWidgets_;
};

} // namespace diorama
