#include "editor/rig/key_sheet.h"

#include "editor/canvas/tool.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

constexpr int namesWidth = 110;
constexpr int keysMargin = 14;
constexpr int rulerHeight = 22;
constexpr int rowHeight = 20;
constexpr double keyRadius = 5.5;

bool isDeleteKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

} // namespace

KeySheet::KeySheet(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Keys"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace, &Workspace::playheadMoved, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::changed, this, [this] {
        setMinimumHeight(rulerHeight + rowCount() * rowHeight);
        update();
    });
}

int KeySheet::rowCount() const {
    return workspace_.clip() ? static_cast<int>(workspace_.rig()->bones.size()) + 1 : 0;
}

BoneId KeySheet::boneOfRow(int row) const {
    return row == 0 ? BoneId() : workspace_.rig()->bones[static_cast<std::size_t>(row - 1)].id;
}

QPoint KeySheet::pointAt(int row, double tick) const {
    const double part = std::clamp(tick / std::max(1.0, workspace_.clip()->length), -1.0, 2.0);
    return {namesWidth + keysMargin + qRound(part * (width() - namesWidth - 2 * keysMargin)),
            rulerHeight + row * rowHeight + rowHeight / 2};
}

double KeySheet::tickAt(double x) const {
    const double length = workspace_.clip()->length;
    const double part = (x - namesWidth - keysMargin) / std::max(1, width() - namesWidth - 2 * keysMargin);
    return std::clamp(std::round(part * std::max(1.0, length)), 0.0, length);
}

std::optional<KeyColumn> KeySheet::chosenKeys() const {
    return chosen_ && workspace_.clip() && easingOf(*workspace_.clip(), *chosen_) ? chosen_ : std::nullopt;
}

Edit KeySheet::editOfClip(const std::function<void(Clip&)>& edit) const {
    return [edit, rig = workspace_.rig()->id, clip = workspace_.clip()->id](Project& project) {
        edit(*project.rigs.edit(rig)->clips.edit(clip));
    };
}

void KeySheet::removeChosenKeys() {
    if (const std::optional<KeyColumn> keys = chosenKeys())
        workspace_.document().apply(tr("Delete key"), editOfClip([&](Clip& clip) { removeKeys(clip, *keys); }));
    else
        workspace_.notify(tr("Click a key to choose it first."));
}

void KeySheet::easeChosenKeys(Easing easing) {
    if (const std::optional<KeyColumn> keys = chosenKeys())
        workspace_.document().apply(tr("Change easing"),
                                    editOfClip([&](Clip& clip) { setEasing(clip, *keys, easing); }));
}

void KeySheet::scrubTo(double tick) {
    emit scrubbed();
    workspace_.setPlayhead(tick);
}

void KeySheet::mousePressEvent(QMouseEvent* event) {
    if (!workspace_.clip() || event->button() != Qt::LeftButton)
        return;
    pressX_ = event->position().x();
    const int row = event->pos().y() < rulerHeight ? -1 : (event->pos().y() - rulerHeight) / rowHeight;
    const bool onRow = row >= 0 && row < rowCount();
    chosen_.reset();
    double nearest = keyRadius + 2;
    for (const double tick : onRow ? keyTicks(*workspace_.clip(), boneOfRow(row)) : std::vector<double>())
        if (const double gap = std::abs(pointAt(row, tick).x() - pressX_); gap <= nearest) {
            nearest = gap;
            chosen_ = {boneOfRow(row), tick};
        }
    if (onRow && row > 0 && (chosen_ || pressX_ < namesWidth))
        workspace_.select(BonePlace{workspace_.rig()->id, boneOfRow(row)});
    if (chosen_) {
        dragged_ = *chosen_;
        drag_.emplace(workspace_.document(), tr("Move key"));
        scrubTo(dragged_.tick);
    } else if (pressX_ >= namesWidth) {
        scrubbing_ = true;
        scrubTo(tickAt(pressX_));
    }
    emit choiceChanged();
}

void KeySheet::mouseMoveEvent(QMouseEvent* event) {
    if (!workspace_.clip())
        return;
    const double x = event->position().x();
    if (scrubbing_) {
        scrubTo(tickAt(x));
    } else if (drag_) {
        const double tick = std::abs(x - pressX_) < 3 ? dragged_.tick : tickAt(x);
        chosen_ = {dragged_.bone, tick};
        drag_->update(editOfClip([&](Clip& clip) { moveKeys(clip, dragged_, tick); }));
        scrubTo(tick);
    }
}

void KeySheet::mouseReleaseEvent(QMouseEvent* /*event*/) {
    scrubbing_ = false;
    if (drag_)
        drag_->commit();
    drag_.reset();
}

/// Delete means keys here, never the selected bone.
bool KeySheet::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void KeySheet::keyPressEvent(QKeyEvent* event) {
    if (isDeleteKey(*event)) {
        removeChosenKeys();
    } else if (event->key() == Qt::Key_Escape && drag_) {
        chosen_ = dragged_;
        drag_.reset();
    } else if (const double step = arrowDirection(*event).x; step != 0) {
        scrubTo(std::round(workspace_.playhead()) +
                step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        chosen_ = {workspace_.selected<BonePlace>() ? workspace_.selected<BonePlace>()->id : BoneId(),
                   workspace_.playhead()};
        emit choiceChanged();
    } else {
        event->ignore();
    }
}

void KeySheet::paintRuler(QPainter& painter) const {
    const double length = workspace_.clip()->length;
    constexpr double leastGap = 44;
    const double pixelsPerTick = std::max(1, width() - namesWidth - 2 * keysMargin) / std::max(1.0, length);
    int step = 1;
    for (int round = 0; step * pixelsPerTick < leastGap; ++round)
        step *= round % 2 == 0 ? 5 : 2;
    painter.setPen(theme().mutedText);
    painter.drawText(QRect(10, 0, namesWidth, rulerHeight), Qt::AlignVCenter, tr("Tick"));
    for (int tick = 0; tick <= length; tick += step) {
        const int x = pointAt(0, tick).x();
        painter.fillRect(x, rulerHeight, 1, height(), theme().border);
        painter.drawText(QRect(x - 30, 0, 60, rulerHeight), Qt::AlignCenter, QString::number(tick));
    }
}

void KeySheet::paintRow(QPainter& painter, int row) const {
    const BoneId bone = boneOfRow(row);
    const QRect rect(0, rulerHeight + row * rowHeight, width(), rowHeight);
    if (workspace_.selection() == Place(BonePlace{workspace_.rig()->id, bone}))
        painter.fillRect(rect, withAlpha(theme().accent, 45));
    else if (row % 2 == 0)
        painter.fillRect(rect, withAlpha(theme().text, 10));
    painter.setPen(theme().text);
    painter.drawText(
        rect.adjusted(10, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(row == 0 ? tr("Whole pose") : toQt(bone), Qt::ElideRight, namesWidth - 10));
    const std::optional<KeyColumn> chosen = chosenKeys();
    for (const double tick : keyTicks(*workspace_.clip(), bone)) {
        const bool isChosen = chosen && chosen->tick == tick && (chosen->bone.empty() || chosen->bone == bone);
        painter.setPen(QPen(isChosen ? theme().text : theme().panel, 1.2));
        painter.setBrush(isChosen ? theme().accent : theme().warning);
        painter.drawPolygon(QPolygonF{{0, -keyRadius}, {keyRadius, 0}, {0, keyRadius}, {-keyRadius, 0}}.translated(
            pointAt(row, tick) + QPointF(0.5, 0)));
    }
}

void KeySheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().panel);
    if (!workspace_.clip()) {
        painter.setPen(theme().mutedText);
        painter.drawText(
            rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("To animate, choose a clip above or press New clip. Then click a time here and drag a joint."));
        return;
    }
    paintRuler(painter);
    const int x = pointAt(0, workspace_.playhead()).x();
    painter.fillRect(x, rulerHeight - 2, 1, height(), theme().accent);
    for (int row = 0; row < rowCount(); ++row)
        paintRow(painter, row);
    const QString tick = QString::number(std::round(workspace_.playhead()));
    const int half = fontMetrics().horizontalAdvance(tick) / 2 + 6;
    const QRect flag(x - half, 2, 2 * half + 1, rulerHeight - 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(flag, Qt::AlignCenter, tick);
}

} // namespace diorama
