#include "editor/widgets/number_field.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/core/text.h"
#include "model/core/vec2.h"

#include <QMouseEvent>
#include <QPainter>

namespace diorama {
namespace {

constexpr int shownDecimals = 4;

QString unitText(Unit unit) {
    switch (unit) {
    case Unit::None:
        return QString();
    case Unit::Pixels:
        return NumberField::tr("px");
    case Unit::Tiles:
        return NumberField::tr("tiles");
    case Unit::Degrees:
        return NumberField::tr("°");
    case Unit::Ticks:
        return NumberField::tr("ticks");
    case Unit::PixelsPerTick:
        return NumberField::tr("px/tick");
    case Unit::PixelsPerTickSquared:
        return NumberField::tr("px/tick²");
    case Unit::DegreesPerTick:
        return NumberField::tr("°/tick");
    }
    return {};
}

} // namespace

double changedWithinRange(double value, double change, const FieldInfo& info) {
    return std::clamp(roundedTo(value + change, shownDecimals), info.min, info.max);
}

NumberField::NumberField(const FieldInfo& info, Kind kind) : info_(info), kind_(kind) {
    setAccessibleName(translated(info.label));
    setUnitShown(true);
    setCursor(Qt::SizeHorCursor);
    // The field takes the focus when a click is released, not when it is pressed, so that a drag leaves the
    // keyboard focus with the canvas.
    setFocusPolicy(Qt::TabFocus);
    connect(this, &TextField::entered, this, &NumberField::enter);
}

void NumberField::setUnitShown(bool shown) {
    unit_ = shown ? unitText(info_.unit) : QString();
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(unit_), 0);
}

void NumberField::showValue(std::optional<double> value) {
    value_ = value.value_or(0);
    showText(value ? QString::fromStdString(numberText(roundedTo(*value, shownDecimals))) : QString());
}

void NumberField::enter(const QString& text) {
    if (text.trimmed().isEmpty()) {
        emit cleared();
        return;
    }
    const std::optional<double> typed = parseNumber<double>(text.trimmed().replace(',', '.').toStdString());
    if (!typed || !std::isfinite(*typed)) {
        emit refused(tr("%1 must be a number, not “%2”.").arg(accessibleName(), text));
        return;
    }
    const double value = std::clamp(kind_ == Kind::Whole ? std::round(*typed) : *typed, info_.min, info_.max);
    if (*typed < info_.min || *typed > info_.max)
        emit refused(tr("%1 must be between %2 and %3.")
                         .arg(accessibleName(), QString::fromStdString(numberText(info_.min)),
                              QString::fromStdString(numberText(info_.max))));
    emit valueEntered(value);
}

double NumberField::changeOf(double steps) const {
    const bool coarse = kind_ == Kind::Whole || info_.unit == Unit::Pixels || info_.unit == Unit::Degrees ||
                        info_.unit == Unit::Ticks;
    const double step = coarse ? 1 : info_.unit == Unit::PixelsPerTickSquared || info_.max <= 1 ? 0.01 : 0.1;
    return std::round(steps) * step;
}

double NumberField::stepped(double from, double steps) const {
    return changedWithinRange(from, changeOf(steps), info_);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !hasSelectedText() && !isModified())
        drag_ = Drag{event->position().x(), value_, isMixed_};
    else
        TextField::mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        if (hasFocus())
            TextField::mouseMoveEvent(event);
        return;
    }
    constexpr double pixelsPerStep = 3;
    const double moved = event->position().x() - drag_->startX;
    if (!drag_->moved && std::abs(moved) > pixelsPerStep) {
        drag_->moved = true;
        grabKeyboard();
    }
    if (drag_->moved && drag_->wasMixed)
        emit draggedBy(changeOf(moved / pixelsPerStep));
    else if (drag_->moved)
        emit dragged(stepped(drag_->startValue, moved / pixelsPerStep));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        TextField::mouseReleaseEvent(event);
    } else if (drag->moved) {
        releaseKeyboard();
        emit dragEnded(true);
    } else {
        setFocus();
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        drag_.reset();
        releaseKeyboard();
        emit dragEnded(false);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        emit editingFinished();
        const int steps =
            (event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        if (isMixed_)
            emit steppedBy(changeOf(steps));
        else
            emit valueEntered(stepped(value_, steps));
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    if (text().isEmpty())
        return;
    QPainter painter(this);
    painter.setPen(theme().mutedText);
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

} // namespace diorama
