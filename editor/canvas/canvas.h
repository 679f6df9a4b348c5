#pragma once

#include "editor/canvas/stage.h"
#include "editor/canvas/surroundings.h"
#include "editor/canvas/tool.h"

#include <QWidget>

namespace diorama {

/// The viewport that shows levels, rigs and runs. It handles panning and zooming, and passes mouse events to the
/// current tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas();

    /// Sets the stage, which is the content that the canvas shows. The canvas does not own its stage or its tool,
    /// and either may be null.
    void setStage(Stage* stage);
    void setTool(Tool* tool);
    /// Sets what is shown round the stage. It may be null, and the canvas does not own it.
    void setSurroundings(Surroundings* surroundings) { surroundings_ = surroundings; }
    /// Sets a function that paints on top of the stage and the tool.
    void setForeground(std::function<void(Overlay&)> paint) { paintForeground_ = std::move(paint); }
    /// Sets a function that marks what a dialog is about to change.
    void setHighlight(std::function<void(Overlay&)> paint) {
        paintHighlight_ = std::move(paint);
        update();
    }
    const Tool* tool() const { return tool_; }
    /// Hides the tool's preview until the mouse is next used.
    void hideToolPreview();

    const View& view() const { return view_; }
    /// Sets the view. If `view` was made for a canvas of another size, its centre is kept.
    void setView(const View& view);
    void centreOn(Vec2 point);

    /// Zooms to fit the whole stage. The stage stays fitted when the canvas is resized, until the user pans or
    /// zooms.
    void fit();
    bool isFitted() const { return fitted_; }
    void zoomBy(double steps);
    void setZoom(double scale);

    /// Returns the world point under the mouse, or the centre of the view if the mouse is not over the canvas.
    Vec2 pointerOrCentre() const { return pointer_ ? pointer_->at : view_.visible().centre(); }
    QString hint() const;
    QString describePointer() const { return stage_ && pointer_ ? stage_->describe(pointer_->at) : QString(); }

signals:
    void viewChanged();
    void panned();
    /// Emitted when the tool's hint or the mouse position may have changed.
    void statusChanged();
    /// Emitted when the user presses Esc and the tool has nothing to cancel.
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
    void trackPointer(const QSinglePointEvent& event);
    void trackModifiers(const QKeyEvent& event, bool pressed);
    void zoomAt(Vec2 surfacePoint, double scale);
    void panBy(Vec2 offset);
    void applyView(double scale, Vec2 origin, bool fitted = false);
    void refresh();
    /// Returns true if a click at the mouse position goes to the surroundings, and not to the tool.
    bool pointsAtSurroundings() const;

    Stage* stage_ = nullptr;
    Tool* tool_ = nullptr;
    Surroundings* surroundings_ = nullptr;
    /// A press on the surroundings. It goes to the tool after all if it turns into a drag.
    std::optional<Pointer> heldPress_;
    /// Whether the last press went to the surroundings. The rest of a double-click must then not reach the tool.
    bool hasClickedSurroundings_ = false;
    /// Whether a button that was pressed for the tool is still down.
    bool toolHasButton_ = false;
    std::function<void(Overlay&)> paintForeground_;
    std::function<void(Overlay&)> paintHighlight_;
    View view_;
    bool fitted_ = false;
    bool spaceHeld_ = false;
    std::optional<Pointer> pointer_;
    /// The last mouse position during a pan. It is empty while the user is not panning.
    std::optional<Vec2> panFrom_;
};

} // namespace diorama
