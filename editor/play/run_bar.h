#pragma once

#include "editor/play/play_mode.h"

#include <QWidget>

namespace diorama {

/// A timeline of the buttons that were held in a run and of the run's events. A click or drag jumps to that tick.
class InputStrip : public QWidget {
    Q_OBJECT
public:
    explicit InputStrip(PlayMode& play);

    double xOf(int tick) const;
    /// Returns the lane that marks the rules that ran. It is empty if the project has no rules.
    QRectF ruleLane() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF lanes() const;
    /// Returns the number of ticks that the strip's width represents. It grows in large steps, so that the strip
    /// does not rescale constantly during play.
    int span() const;
    void paintButtons(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintRuleLane(QPainter& painter) const;
    /// Returns the nearest tick of the run to a position.
    int tickAt(double x) const;
    /// Returns the number of ticks that a click may be away from a mark.
    int reachOfClick() const;
    /// Returns the tick of the mark under a point, if there is one.
    std::optional<int> markAt(QPointF point) const;

    PlayMode& play_;
    /// Where a press went to a mark. The run stays at that mark until the mouse is dragged away.
    std::optional<QPointF> pressOnMark_;
};

/// The bar below the canvas that controls a run's playback and camera.
class RunBar : public QWidget {
    Q_OBJECT
public:
    explicit RunBar(PlayMode& play);
};

} // namespace diorama
