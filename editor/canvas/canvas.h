#pragma once

#include "editor/canvas/stage.h"
#include "editor/canvas/tool.h"

#include <QWidget>

namespace diorama {

/// The viewport that levels, rigs and runs share. It pans and zooms, and hands the mouse to a tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas();

    /// Either may be null. Neither is owned.
    void setStage(Stage* stage);
    void setTool(Tool* tool);
    /// Paints over every stage and tool.
    void setForeground(std::function<void(Overlay&)> paint) { paintForeground_ = std::move(paint); }
    const Tool* tool() const { return tool_; }

    const View& view() const { return view_; }
    /// Keeps the view's centre, if it was made for another size.
    void setView(const View& view);
    void centreOn(Vec2 point);

    /// Frames the stage, and keeps it framed as the canvas is resized until the user pans or zooms.
    void fit();
    bool isFitted() const { return fitted_; }
    void zoomBy(double steps);
    void setZoom(double scale);

    /// The point under the mouse, or else in the middle.
    Vec2 pointOfInterest() const { return pointer_ ? pointer_->at : view_.visible().centre(); }
    QString hint() const { return tool_ ? tool_->hint() : QString(); }
    QString describePointer() const { return stage_ && pointer_ ? stage_->describe(pointer_->at) : QString(); }

signals:
    void viewChanged();
    void panned();
    /// The hint or the pointer may have changed.
    void statusChanged();
    /// Esc, with no drag to cancel.
    void escaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void track(const QSinglePointEvent& event);
    void trackModifiers(const QKeyEvent& event, bool pressed);
    void zoomAt(Vec2 surfacePoint, double scale);
    void panBy(Vec2 offset);
    void place(double scale, Vec2 origin, bool fitted = false);
    void refresh();

    Stage* stage_ = nullptr;
    Tool* tool_ = nullptr;
    std::function<void(Overlay&)> paintForeground_;
    View view_;
    bool fitted_ = false;
    bool spaceHeld_ = false;
    std::optional<Pointer> pointer_;
    /// Where the mouse last was during a pan.
    std::optional<Vec2> panFrom_;
};

} // namespace diorama
