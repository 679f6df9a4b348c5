#pragma once

#include "editor/play/play_mode.h"

#include <QWidget>

namespace diorama {

/// The buttons that were held in a run, and what happened, over time. A click or drag goes to that tick.
class InputStrip : public QWidget {
    Q_OBJECT
public:
    explicit InputStrip(PlayMode& play);

    double xOf(int tick) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF lanes() const;
    /// The ticks that its width stands for. It grows in leaps, so that the picture keeps still during play.
    int span() const;
    void paintButtons(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    PlayMode& play_;
};

/// The controls of a run's time and camera, below the canvas.
class RunBar : public QWidget {
    Q_OBJECT
public:
    explicit RunBar(PlayMode& play);
};

/// In the order of `CameraMode`.
QStringList cameraNames();

} // namespace diorama
