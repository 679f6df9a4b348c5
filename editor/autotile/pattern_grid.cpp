#include "editor/autotile/pattern_grid.h"

#include "editor/canvas/tool.h"
#include "editor/widgets/controls.h"
#include "model/edit/tiles/paint.h"
#include "render/qt_types.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace diorama {

PatternGrid::PatternGrid(ImageStore& images) : images_(images) {
    setAccessibleName(tr("Pattern"));
    setFixedSize(136, 136);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
}

void PatternGrid::showTests(const CellTests& tests, const Tileset* tileset) {
    tests_ = tests;
    tileset_ = tileset ? std::optional(*tileset) : std::nullopt;
    if (!offsets().contains(cursor_))
        cursor_ = {};
    setAccessibleDescription(pictures().describe(tests_.at(cursor_)));
    update();
}

int PatternGrid::step() const {
    return (width() - 1) / std::max(3, tests_.side);
}

QRect PatternGrid::rectOfCell(Vec2i offset) const {
    const int centre = (width() - step() + 1) / 2;
    return {centre + offset.x * step(), centre + offset.y * step(), step() - 1, step() - 1};
}

Vec2i PatternGrid::offsetAt(QPoint point) const {
    return cellAt(fromQt(QPointF(point - rectOfCell({}).topLeft())), {step(), step()});
}

void PatternGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Vec2i corner = offsets().min;
    painter.fillRect(rectOfCell(corner).united(rectOfCell(Vec2i{} - corner)).adjusted(-1, -1, 1, 1),
                     theme().border);
    offsets().forEach([&](Vec2i offset) { pictures().paintTest(painter, rectOfCell(offset), tests_.at(offset)); });
    if (hovered_ && offsets().contains(*hovered_))
        painter.fillRect(rectOfCell(*hovered_), withAlpha(theme().text, 45));
    const auto outline = [&](Vec2i offset, const QColor& color) {
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rectOfCell(offset));
    };
    outline({}, theme().text);
    if (hasFocus() && showsCursor_)
        outline(cursor_, theme().accent);
}

CellTest PatternGrid::toggledTest(bool forbids) const {
    const CellTest test{brush_.kind, forbids, brush_.number};
    return tests_.at(cursor_) == test ? CellTest() : test;
}

void PatternGrid::mousePressEvent(QMouseEvent* event) {
    if (stroke_ || !offsets().contains(offsetAt(event->pos())))
        return;
    showsCursor_ = false;
    cursor_ = offsetAt(event->pos());
    const bool clears = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier);
    const bool forbids = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    const CellTest test = clears ? CellTest() : toggledTest(forbids);
    stroke_ = test;
    emit painted(cursor_, test);
}

void PatternGrid::mouseMoveEvent(QMouseEvent* event) {
    const Vec2i offset = offsetAt(event->pos());
    if (std::exchange(hovered_, offset) == offset)
        return;
    update();
    if (!offsets().contains(offset))
        return;
    if (const std::optional<CellTest> test = stroke_)
        for (const Vec2i passed : cellsOnLine(std::exchange(cursor_, offset), offset))
            emit painted(passed, *test);
}

void PatternGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endStroke(true);
}

void PatternGrid::endStroke(bool keep) {
    if (std::exchange(stroke_, {}))
        emit strokeEnded(keep);
}

bool PatternGrid::handlesKey(const QKeyEvent& key) const {
    const QList<int> keys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter,
                          Qt::Key_X,     Qt::Key_Delete, Qt::Key_Backspace};
    if (key.key() == Qt::Key_Escape)
        return stroke_.has_value();
    return arrowDirection(key) != Vec2{} || (keys.contains(key.key()) && !(key.modifiers() & Qt::ControlModifier));
}

void PatternGrid::keyPressEvent(QKeyEvent* event) {
    if (!handlesKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    endStroke(event->key() != Qt::Key_Escape);
    if (event->key() == Qt::Key_Escape)
        return;
    showsCursor_ = true;
    if (const Vec2i arrow = cellAt(arrowDirection(*event), {1, 1}); arrow != Vec2i{}) {
        if (offsets().contains(cursor_ + arrow))
            cursor_ = cursor_ + arrow;
    } else {
        const bool clears = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
        emit painted(cursor_, clears ? CellTest() : toggledTest(event->key() == Qt::Key_X));
        emit strokeEnded(true);
    }
    setAccessibleDescription(pictures().describe(tests_.at(cursor_)));
    update();
}

bool PatternGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && handlesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Vec2i offset = offsetAt(help->pos()); offsets().contains(offset))
            QToolTip::showText(help->globalPos(), plainTooltip(pictures().describe(tests_.at(offset))), this,
                               rectOfCell(offset));
        return true;
    }
    if (event->type() == QEvent::FocusIn)
        showsCursor_ = static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason;
    if (event->type() == QEvent::Hide)
        endStroke(true);
    if (event->type() == QEvent::Leave) {
        hovered_.reset();
        update();
    }
    return QWidget::event(event);
}

} // namespace diorama
