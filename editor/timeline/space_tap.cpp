#include "editor/timeline/space_tap.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace diorama {

namespace {

/// Returns the main window that a widget belongs to, or the dialog if it is in one.
const QWidget* outermostOwner(const QWidget* widget) {
    while (widget->parentWidget() && !qobject_cast<const QDialog*>(widget))
        widget = widget->parentWidget();
    return widget;
}

} // namespace

SpaceTap::SpaceTap(QWidget& owner) : QObject(&owner), owner_(owner) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool SpaceTap::isFree() const {
    QWidget* focus = QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    return focus && !QApplication::activePopupWidget() && outermostOwner(focus) == outermostOwner(&owner_) &&
           !qobject_cast<QLineEdit*>(focus) && !qobject_cast<QAbstractSpinBox*>(focus) &&
           !qobject_cast<QTextEdit*>(focus) && !qobject_cast<QPlainTextEdit*>(focus) &&
           !qobject_cast<QAbstractButton*>(focus) && !qobject_cast<QComboBox*>(focus);
}

bool SpaceTap::eventFilter(QObject* watched, QEvent* event) {
    // Each input event reaches its window once, and may then visit several widgets.
    if (!watched->isWindowType())
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusOut)
        isDown_ = false;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Space)
        return false;
    // A key that is held until it repeats was meant for panning.
    const bool wasDown = std::exchange(isDown_, false);
    if (key.isAutoRepeat() || key.modifiers() != Qt::NoModifier || !isFree())
        return false;
    if (event->type() == QEvent::KeyRelease) {
        if (wasDown)
            emit tapped();
    } else if (QApplication::mouseButtons() == Qt::NoButton) {
        isDown_ = true;
        emit pressed();
    }
    return false;
}

} // namespace diorama
