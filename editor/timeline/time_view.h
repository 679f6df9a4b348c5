#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace diorama {

/// The stretch of the clip that the ruler and the views below it show, as shares of its length.
struct TimeWindow {
    double start = 0;
    double span = 1;
    /// Of the ruler; a view below it may be narrower by its scroll bar.
    int width = 1;
};

/// What the ruler, the dope sheet and the curves share: a time axis right of a column of names, zooming, the
/// keyboard, and a drag that is one undo step.
class TimeView : public QWidget {
    Q_OBJECT

public:
    TimeView(Workspace& workspace, TimeWindow& window, const QString& accessibleName);

    double xOf(double tick) const;

signals:
    void zoomed();

protected:
    using Drag = std::function<void(QPointF)>;
    static constexpr int namesWidth = 140;

    /// Only while there is a clip.
    virtual void press(const QMouseEvent& event) = 0;
    virtual void paintClip(QPainter& painter) = 0;
    virtual void finishDrag() {}

    Workspace& workspace() const { return workspace_; }
    /// Not rounded, and not held to the clip.
    double tickAt(double x) const;
    double wholeTickAt(double x) const;
    /// The ticks that get a line and a number.
    std::vector<double> marks() const;
    void paintGrid(QPainter& painter) const;
    static void paintKey(QPainter& painter, QPointF at, Easing easing, const QColor& color, bool isChosen);
    /// `drag` gets each move, once the mouse has left the place where it was pressed.
    void startDrag(const QString& label, Drag drag);
    bool isDragging() const { return gesture_.has_value(); }
    bool hasMoved() const { return hasMoved_; }
    void updateClip(const std::function<void(Clip&)>& change);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double pixelsPerTick() const;
    double firstTick() const;

    Workspace& workspace_;
    TimeWindow& window_;
    std::optional<Gesture> gesture_;
    Drag drag_;
    QPointF pressedAt_;
    bool hasMoved_ = false;
    KeySet chosenBefore_;
    Place draggedIn_;
};

} // namespace diorama
