#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QMenu;

namespace diorama {

/// The section of the clip that the ruler and the views below it show. `start` and `span` are fractions of
/// `extent`.
struct TimeWindow {
    double start = 0;
    double span = 1;
    /// The ruler's width. A view below the ruler may be narrower because of its scroll bar.
    int width = 1;
    /// The room between the names and the first tick. The curve editor needs more, for its value axis.
    int margin = 18;
    /// The ticks that can be shown: the clip's length, or more if keys lie after its end.
    double extent = 1;
    /// While this is true, `extent` is kept, so that the time axis does not move under a drag.
    bool isHeld = false;
};

/// The base class of the ruler, the dope sheet and the curve editor. It provides a time axis to the right of a
/// column of names, zooming, keyboard handling, and drags that make one undo step.
class TimeView : public QWidget {
    Q_OBJECT

public:
    static constexpr int namesWidth = 176;

    TimeView(Workspace& workspace, TimeWindow& window, const QString& accessibleName);

    double xOf(double tick) const;

signals:
    void zoomed();

protected:
    using Drag = std::function<void(QPointF)>;

    /// `press`, `fillMenu` and `paintClip` are called only while there is a current clip.
    virtual void press(const QMouseEvent& event) = 0;
    /// Adds the entries of the right-click menu. It may first select what is under the cursor.
    virtual void fillMenu(QMenu& menu, QPointF at) = 0;
    virtual void paintClip(QPainter& painter) = 0;
    virtual void finishDrag() {}

    Workspace& workspace() const { return workspace_; }
    /// Returns the tick at `x`, without rounding it or clamping it to the clip.
    double tickAt(double x) const;
    /// Returns the tick of the frame that is nearest to `x`, within the clip.
    double roundedTickAt(double x) const;
    FrameRate frameRate() const { return workspace_.rigEditing().view().frameRate; }
    /// Returns the ticks that get a grid line and a number on the ruler.
    std::vector<double> labelledTicks() const;
    /// Paints the grid lines and the playhead, and shades the time that does not play.
    void paintGrid(QPainter& painter) const;
    static void paintKey(QPainter& painter, QPointF at, Easing easing, const QColor& color, bool isSelected);
    /// Starts a drag that makes one undo step named `label`. `drag` is called for each mouse move, once the mouse
    /// has moved a few pixels from where the button was pressed.
    void startDrag(const QString& label, Drag drag);
    /// Moves the playhead to `x`, and starts a drag that it follows.
    void startScrubbing(double x);
    bool isDragging() const { return gesture_.has_value(); }
    bool hasMoved() const { return hasMoved_; }
    void updateClip(const std::function<void(Clip&)>& change);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followClip();
    void endDrag();
    double pixelsPerTick() const;
    double firstTick() const;

    Workspace& workspace_;
    TimeWindow& window_;
    std::optional<Gesture> gesture_;
    Drag drag_;
    QPointF pressedAt_;
    bool hasMoved_ = false;
    KeySet selectedBefore_;
    Place dragTab_;
};

} // namespace diorama
