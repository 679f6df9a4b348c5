#include "editor/timeline/time_view.h"

#include "editor/canvas/tool.h"
#include "editor/document/clip_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/timing.h"
#include "render/qt_types.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace diorama {

namespace {

constexpr int timeMarginRight = 34;

bool isDeleteKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

} // namespace

TimeView::TimeView(Workspace& workspace, TimeWindow& window, const QString& accessibleName)
    : workspace_(workspace), window_(window) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, qOverload<>(&QWidget::update));
    connect(&workspace.document(), &Document::projectChanged, this, &TimeView::followClip);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &TimeView::followClip);
    connect(&workspace.selection(), &Selection::placeChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, qOverload<>(&QWidget::update));
}

void TimeView::followClip() {
    if (const Clip* clip = workspace_.tabs().clip(); clip && !window_.isHeld)
        window_.extent = std::max({1.0, clip->length, lastKeyTick(*clip)});
    update();
}

double TimeView::pixelsPerTick() const {
    return std::max(1, window_.width - namesWidth - window_.margin - timeMarginRight) /
           (window_.span * window_.extent);
}

double TimeView::firstTick() const {
    return window_.start * window_.extent;
}

double TimeView::xOf(double tick) const {
    return std::round(std::clamp(namesWidth + window_.margin + (tick - firstTick()) * pixelsPerTick(), -1e5, 1e5));
}

double TimeView::tickAt(double x) const {
    return firstTick() + (x - namesWidth - window_.margin) / pixelsPerTick();
}

double TimeView::roundedTickAt(double x) const {
    return std::clamp(frameRate().snapped(tickAt(x)), 0.0, workspace_.tabs().clip()->length);
}

std::vector<double> TimeView::labelledTicks() const {
    constexpr double minGap = 44;
    // The steps divide a second evenly, and then count whole seconds.
    double step = ticksPerSecond;
    for (const int frames :
         frameRate().perSecond % 10 == 0 ? std::array{30, 10, 5, 2, 1} : std::array{12, 6, 3, 2, 1})
        if (const double ticks = frames * frameRate().ticksPerFrame(); ticks * pixelsPerTick() >= minGap)
            step = ticks;
    for (int round = 0; step * pixelsPerTick() < minGap; ++round)
        step *= round % 2 == 0 ? 5 : 2;
    std::vector<double> ticks{std::ceil(firstTick() / step) * step};
    while (ticks.back() + step <= std::min(window_.extent, tickAt(width())))
        ticks.push_back(ticks.back() + step);
    return ticks;
}

void TimeView::paintGrid(QPainter& painter) const {
    const Clip& clip = *workspace_.tabs().clip();
    const double end = std::max<double>(namesWidth, xOf(clip.loop ? loopRange(clip).end : clip.length));
    painter.fillRect(QRectF(end, 0, std::max(0.0, width() - end), height()), withAlpha(theme().window, 190));
    for (const double tick : labelledTicks())
        painter.fillRect(QRectF(xOf(tick), 0, 1, height()), theme().border);
    if (const double x = xOf(workspace_.rigEditing().playhead()); x > namesWidth)
        painter.fillRect(QRectF(x, 0, 1, height()), theme().accent);
}

void TimeView::paintKey(QPainter& painter, QPointF at, Easing easing, const QColor& color, bool isSelected) {
    constexpr double radius = 5.5;
    const QPointF centre = at + QPointF(0.5, 0);
    painter.setPen(QPen(isSelected ? theme().text : theme().panel, 1.2));
    painter.setBrush(isSelected ? theme().accent : color);
    if (easing == Easing::Linear)
        painter.drawPolygon(QPolygonF{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}.translated(centre));
    else if (easing == Easing::Step)
        painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
    else
        painter.drawEllipse(centre, 4.6, 4.6);
}

void TimeView::startDrag(const QString& label, Drag drag) {
    gesture_.emplace(workspace_.document(), label);
    drag_ = std::move(drag);
    selectedBefore_ = workspace_.rigEditing().selectedKeys();
    dragTab_ = workspace_.tabs().place();
    window_.isHeld = true;
}

void TimeView::startScrubbing(double x) {
    workspace_.rigEditing().setPlayhead(roundedTickAt(x));
    startDrag({}, [this](QPointF now) { workspace_.rigEditing().setPlayhead(roundedTickAt(now.x())); });
}

void TimeView::endDrag() {
    gesture_.reset();
    window_.isHeld = false;
    finishDrag();
    followClip();
    emit zoomed();
}

void TimeView::updateClip(const std::function<void(Clip&)>& change) {
    gesture_->update(RigOperations(workspace_).editOfClip(change));
}

/// Overrides the Delete shortcut, so that in the timeline it deletes keys and never the selected bone.
bool TimeView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void TimeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().panel);
    if (workspace_.tabs().clip())
        paintClip(painter);
}

void TimeView::mousePressEvent(QMouseEvent* event) {
    if (!workspace_.tabs().clip() || event->button() != Qt::LeftButton)
        return;
    pressedAt_ = event->position();
    hasMoved_ = false;
    press(*event);
}

void TimeView::mouseMoveEvent(QMouseEvent* event) {
    hasMoved_ = hasMoved_ || (event->position() - pressedAt_).manhattanLength() > 3;
    if (gesture_ && hasMoved_ && workspace_.tabs().clip() && dragTab_ == workspace_.tabs().place())
        drag_(event->position());
}

void TimeView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (gesture_)
        gesture_->commit();
    endDrag();
}

void TimeView::contextMenuEvent(QContextMenuEvent* event) {
    if (!workspace_.tabs().clip() || isDragging())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    workspace_.rigEditing().pause();
    // The menu key has no position of its own, so its menu works on the selection and at the playhead.
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
    fillMenu(*menu, isByKey ? QPointF(xOf(workspace_.rigEditing().playhead()), -1) : QPointF(event->pos()));
    menu->popup(event->globalPos());
}

void TimeView::wheelEvent(QWheelEvent* event) {
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier);
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0;
    event->setAccepted(workspace_.tabs().clip() && (zooms || pans));
    if (!event->isAccepted())
        return;
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    const double length = window_.extent;
    const double under = tickAt(event->position().x()) / length;
    const double span =
        zooms ? std::clamp(window_.span * std::exp2(-notches / 2), std::min(1.0, 8 / length), 1.0) : window_.span;
    window_.start = std::clamp(zooms ? under - (under - window_.start) * span / window_.span
                                     : window_.start - notches * span / 8,
                               0.0, 1 - span);
    window_.span = span;
    emit zoomed();
}

void TimeView::keyPressEvent(QKeyEvent* event) {
    RigOperations operations(workspace_);
    const auto step = static_cast<int>(arrowDirection(*event).x);
    if (isDeleteKey(*event)) {
        operations.removeSelectedKeys();
    } else if (event->key() == Qt::Key_Escape) {
        const KeySet keys = gesture_ ? selectedBefore_ : KeySet();
        endDrag();
        operations.selectKeys(keys);
    } else if (step != 0 && event->modifiers().testFlag(Qt::ShiftModifier) &&
               !workspace_.rigEditing().selectedKeys().empty()) {
        ClipOperations(workspace_).nudgeSelectedKeys(step);
    } else if (step != 0) {
        ClipOperations(workspace_).stepPlayhead(step);
    } else {
        event->ignore();
    }
}

} // namespace diorama
