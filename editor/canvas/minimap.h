#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/workspace.h"

#include <QTimer>
#include <QWidget>

namespace diorama {

/// The whole level in a corner of the canvas, with the part in view framed. A click or drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace& workspace, Canvas& canvas);

    /// Even when it is wanted, it hides while all of the level is in sight.
    void setWanted(bool wanted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void place();

    Workspace& workspace_;
    Canvas& canvas_;
    bool wanted_ = true;
    View view_;
    /// Null when it has to be drawn anew, which is after an edit and not during one.
    QImage picture_;
    /// Puts off a new picture, which would slow the frame that shows an edit.
    QTimer settling_;
    LevelId pictured_;
};

} // namespace diorama
