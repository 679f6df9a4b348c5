#pragma once

#include "editor/timeline/clip_preview.h"
#include "editor/timeline/time_view.h"

class QHBoxLayout;
class QStackedWidget;
class QToolButton;

namespace diorama {

class ChoiceBox;
class TextField;

/// Chooses and plays the current rig's clips, above their keys or curves.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

    ClipPreview& preview() { return preview_; }
    bool showsCurves() const;
    void showCurves(bool shown);

private:
    QHBoxLayout* makeBar();
    QToolButton* makeSwitch(const QString& iconName, const QString& name, bool RigView::*member);
    void refresh();
    void showChosenKeys();

    Workspace& workspace_;
    ClipPreview preview_;
    TimeWindow window_;
    ChoiceBox* clips_;
    ChoiceBox* easings_;
    TextField* eventName_;
    QToolButton* play_;
    QToolButton* removeKeys_;
    QToolButton* curves_;
    QStackedWidget* views_;
    /// The note for Setup mode, and the clip's views.
    QStackedWidget* modes_;
    std::vector<QWidget*> needingClip_;
};

} // namespace diorama
