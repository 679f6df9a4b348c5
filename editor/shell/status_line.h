#pragma once

#include "editor/panels/problems_panel.h"
#include "editor/shell/viewport.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace diorama {

/// Says what the tool does next, where the mouse is, the zoom, and how many problems there are.
class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    StatusLine(Workspace& workspace, Viewport& viewport, ProblemsPanel& problems);

    /// A passing note, or else the tool's hint.
    QString message() const;

signals:
    void problemsClicked();

private:
    void refresh();
    void showProblemCount(const std::vector<Problem>& problems);

    Viewport& viewport_;
    QLabel* message_;
    QLabel* pointer_;
    QLabel* zoom_;
    QToolButton* problems_;
    QString note_;
    QTimer noteTimer_;
};

} // namespace diorama
