#include "editor/canvas/canvas.h"

#include "render/qt_types.h"

#include <QInputDevice>

namespace diorama {
namespace {

constexpr double minZoom = 1.0 / 512;
constexpr double maxZoom = 64;

/// Returns the zoom that is `steps` steps away from `scale`. Four steps double the zoom. Whole steps snap to fixed
/// zoom levels, so that 100% and 200% are reached exactly.
double zoomAfter(double scale, double steps) {
    const double zoomLevel = 4 * std::log2(scale) + steps;
    return std::exp2((steps == std::round(steps) ? std::round(zoomLevel) : zoomLevel) / 4);
}

} // namespace

Canvas::Canvas() {
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
}

void Canvas::setStage(Stage* stage) {
    stage_ = stage;
    refresh();
}

void Canvas::setTool(Tool* tool) {
    if (Tool* before = std::exchange(tool_, tool); before != tool) {
        if (before) {
            before->cancel();
            before->leave();
        }
        if (tool_ && pointer_)
            tool_->move(*pointer_);
    }
    refresh();
}

void Canvas::hideToolPreview() {
    if (tool_)
        tool_->leave();
}

bool Canvas::pointsAtSurroundings() const {
    return surroundings_ && pointer_ && !toolHasButton_ && pointer_->modifiers == Qt::NoModifier &&
           !surroundings_->hintAt(*pointer_).isEmpty() && !(tool_ && tool_->wantsClick(*pointer_));
}

QString Canvas::hint() const {
    return pointsAtSurroundings() ? surroundings_->hintAt(*pointer_) : tool_ ? tool_->hint() : QString();
}

void Canvas::refresh() {
    setCursor(panFrom_                 ? Qt::ClosedHandCursor
              : spaceHeld_             ? Qt::OpenHandCursor
              : pointsAtSurroundings() ? Qt::PointingHandCursor
              : tool_                  ? tool_->cursor()
                                       : Qt::ArrowCursor);
    update();
    emit statusChanged();
}

void Canvas::applyView(double scale, Vec2 origin, bool fitted) {
    // The origin is rounded to whole pixels, so that the tiles, the grid and the objects stay aligned.
    view_ = {scale, roundedTo(origin, 0), toVec2(fromQt(size()))};
    fitted_ = fitted;
    update();
    emit viewChanged();
}

void Canvas::setView(const View& view) {
    applyView(view.scale, view.origin + (toVec2(fromQt(size())) - view.size) / 2);
}

void Canvas::centreOn(Vec2 point) {
    applyView(view_.scale, view_.size / 2 - point * view_.scale);
}

void Canvas::fit() {
    if (!stage_)
        return;
    constexpr double margin = 16;
    const Box bounds = stage_->bounds();
    const Vec2 canvasSize = toVec2(fromQt(size()));
    const double scale = std::clamp(
        std::min((canvasSize.x - 2 * margin) / bounds.size().x, (canvasSize.y - 2 * margin) / bounds.size().y),
        minZoom, maxZoom);
    applyView(scale, canvasSize / 2 - bounds.centre() * scale, true);
}

void Canvas::zoomAt(Vec2 surfacePoint, double scale) {
    scale = std::clamp(scale, minZoom, maxZoom);
    Vec2 origin = surfacePoint - view_.toWorld(surfacePoint) * scale;
    // Zooming in on the empty space around the stage could push the stage out of view, so the origin is clamped to
    // keep an edge visible.
    if (stage_) {
        const Box bounds = stage_->bounds();
        origin = Box{view_.size / 8 - bounds.max * scale, view_.size * 0.875 - bounds.min * scale}.clamp(origin);
    }
    applyView(scale, origin);
}

void Canvas::zoomBy(double steps) {
    setZoom(zoomAfter(view_.scale, steps));
}
void Canvas::setZoom(double scale) {
    zoomAt(view_.size / 2, scale);
}

void Canvas::panBy(Vec2 offset) {
    applyView(view_.scale, view_.origin + offset);
    emit panned();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && tool_ && tool_->handlesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(fromQt(gesture->position()), view_.scale * (1 + gesture->value()));
        return true;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect hidden = stage_ && stage_->isOpaque()
                             ? toQt(view_.toSurface(stage_->bounds()).grown(-2)).intersected(rect()).toRect()
                             : QRect();
    for (const QRect& uncovered : QRegion(rect()).subtracted(hidden))
        painter.fillRect(uncovered, theme().canvas);
    if (!stage_) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("This project has no levels. Add one with Level > New Level."));
        return;
    }
    Overlay overlay(painter, view_);
    const bool isPanning = panFrom_ || spaceHeld_;
    const bool hovers = !isPanning && pointsAtSurroundings();
    if (surroundings_)
        surroundings_->paint(overlay, hovers ? pointer_ : std::nullopt);
    stage_->paint(overlay);
    if (paintHighlight_)
        paintHighlight_(overlay);
    else if (tool_ && !isPanning && !hovers)
        tool_->paintOverlay(overlay);
    overlay.paintLabels();
    if (paintForeground_)
        paintForeground_(overlay);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_ && stage_)
        fit();
    else
        setView(view_);
}

void Canvas::trackPointer(const QSinglePointEvent& event) {
    const Box reachable = Box{}.grown(limits::coordinate / 10);
    pointer_ = {reachable.clamp(view_.toWorld(fromQt(event.position()))), event.modifiers(), 1 / view_.scale};
    if (tool_)
        tool_->move(*pointer_);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    trackPointer(*event);
    const bool isLeft = event->button() == Qt::LeftButton;
    const bool isDouble = event->type() == QEvent::MouseButtonDblClick;
    heldPress_.reset();
    if (std::exchange(hasClickedSurroundings_, false) && isDouble)
        return;
    if (event->button() == Qt::MiddleButton || (isLeft && spaceHeld_))
        panFrom_ = fromQt(event->position());
    else if (isLeft && pointsAtSurroundings())
        heldPress_ = pointer_;
    else if (tool_ && isLeft && isDouble)
        tool_->doubleClick(*pointer_);
    else if (tool_ && isLeft)
        tool_->press(*pointer_);
    else if (tool_ && event->button() == Qt::RightButton && event->buttons().testFlag(Qt::LeftButton))
        tool_->cancel();
    else if (tool_ && event->button() == Qt::RightButton)
        tool_->rightClick(*pointer_);
    toolHasButton_ = !heldPress_;
    refresh();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        const Vec2 offset = roundedTo(fromQt(event->position()) - *panFrom_, 0);
        panFrom_ = *panFrom_ + offset;
        panBy(offset);
    }
    // A menu or a dialog that a press has opened takes the release.
    toolHasButton_ = toolHasButton_ && event->buttons() != Qt::NoButton;
    if (heldPress_ && !heldPress_->isNear(view_.toWorld(fromQt(event->position())))) {
        const Pointer start = *std::exchange(heldPress_, std::nullopt);
        toolHasButton_ = true;
        if (tool_ && event->buttons().testFlag(Qt::LeftButton))
            tool_->press(start);
    }
    trackPointer(*event);
    refresh();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    trackPointer(*event);
    if (!event->buttons().testFlag(Qt::MiddleButton))
        panFrom_.reset();
    toolHasButton_ = event->buttons() != Qt::NoButton;
    if (const std::optional<Pointer> press = std::exchange(heldPress_, std::nullopt); press && surroundings_) {
        hasClickedSurroundings_ = true;
        surroundings_->click(*press);
        // The point under the mouse has other coordinates in the level that is now open.
        trackPointer(*event);
    } else if (tool_ && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        tool_->release(*pointer_);
    }
    refresh();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double anglePerNotch = 120;
    const bool scrolls = event->deviceType() == QInputDevice::DeviceType::TouchPad ||
                         event->phase() != Qt::NoScrollPhase || event->angleDelta().y() == 0;
    if (scrolls && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(fromQt(QPointF(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta())));
    else
        zoomAt(fromQt(event->position()), zoomAfter(view_.scale, event->angleDelta().y() / anglePerNotch));
    trackPointer(*event);
    refresh();
}

/// Passes a change of Shift or Ctrl to the tool, so that its preview updates even when the mouse does not move.
void Canvas::trackModifiers(const QKeyEvent& event, bool pressed) {
    if (!pointer_ || !tool_ || (event.key() != Qt::Key_Shift && event.key() != Qt::Key_Control))
        return;
    pointer_->modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, pressed);
    tool_->move(*pointer_);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    constexpr double panStep = 48;
    trackModifiers(*event, true);
    if (tool_ && tool_->handlesKey(*event))
        tool_->pressKey(*event);
    else if (event->key() == Qt::Key_Space)
        spaceHeld_ = true;
    else if (const Vec2 arrow = arrowDirection(*event); arrow != Vec2{})
        panBy(arrow * -panStep);
    else if (event->key() != Qt::Key_Escape)
        event->ignore();
    else if (!std::exchange(heldPress_, std::nullopt) && (!tool_ || !tool_->cancel()))
        emit escaped();
    refresh();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    trackModifiers(*event, false);
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        spaceHeld_ = false;
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control)
        refresh();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    if (tool_)
        tool_->leave();
    refresh();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld_ = false;
    refresh();
}

} // namespace diorama
