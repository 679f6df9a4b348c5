#include "editor/timeline/time_view.h"

#include "editor/canvas/tool.h"
#include "editor/document/rig_operations.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QKeyEvent>
#include <QPainter>

namespace diorama {

namespace {

constexpr int timeMarginLeft = 18;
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
    connect(&workspace.document(), &Document::projectChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.tabs(), &Tabs::clipChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.selection(), &Selection::placeChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, qOverload<>(&QWidget::update));
}

double TimeView::pixelsPerTick() const {
    return std::max(1, window_.width - namesWidth - timeMarginLeft - timeMarginRight) /
           (window_.span * std::max(1.0, workspace_.tabs().clip()->length));
}

double TimeView::firstTick() const {
    return window_.start * workspace_.tabs().clip()->length;
}

double TimeView::xOf(double tick) const {
    return std::round(std::clamp(namesWidth + timeMarginLeft + (tick - firstTick()) * pixelsPerTick(), -1e5, 1e5));
}

double TimeView::tickAt(double x) const {
    return firstTick() + (x - namesWidth - timeMarginLeft) / pixelsPerTick();
}

double TimeView::roundedTickAt(double x) const {
    return std::clamp(std::round(tickAt(x)), 0.0, workspace_.tabs().clip()->length);
}

std::vector<double> TimeView::labelledTicks() const {
    constexpr double minGap = 44;
    double step = 1;
    for (int round = 0; step * pixelsPerTick() < minGap; ++round)
        step *= round % 2 == 0 ? 5 : 2;
    std::vector<double> ticks{std::ceil(firstTick() / step) * step};
    while (ticks.back() + step <= roundedTickAt(width()))
        ticks.push_back(ticks.back() + step);
    return ticks;
}

void TimeView::paintGrid(QPainter& painter) const {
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
    gesture_.reset();
    finishDrag();
    update();
}

void TimeView::wheelEvent(QWheelEvent* event) {
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier);
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0;
    event->setAccepted(workspace_.tabs().clip() && (zooms || pans));
    if (!event->isAccepted())
        return;
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    const double length = std::max(1.0, workspace_.tabs().clip()->length);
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
    const double step = arrowDirection(*event).x;
    if (isDeleteKey(*event)) {
        operations.removeSelectedKeys();
    } else if (event->key() == Qt::Key_Escape) {
        const KeySet keys = gesture_ ? selectedBefore_ : KeySet();
        gesture_.reset();
        operations.selectKeys(keys);
    } else if (step != 0 && event->modifiers().testFlag(Qt::ShiftModifier) &&
               !workspace_.rigEditing().selectedKeys().empty()) {
        KeySet keys = workspace_.rigEditing().selectedKeys();
        if (std::ranges::min(keys, {}, &KeyRef::tick).tick + step >= 0)
            workspace_.document().apply(tr("Move keys"), operations.editOfClip([&](Clip& clip) {
                keys = retimeKeys(clip, keys, [&](double tick) { return tick + step; });
            }));
        operations.selectKeys(keys);
    } else if (step != 0) {
        workspace_.rigEditing().setPlayhead(std::round(workspace_.rigEditing().playhead()) + step);
    } else {
        event->ignore();
    }
}

} // namespace diorama
