#include "editor/widgets/controls.h"

#include "editor/widgets/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStyle>
#include <QTextDocument>

namespace diorama {
namespace {

/// Returns the object name by which the style sheet finds a label of this style.
QString objectNameOf(TextStyle style) {
    switch (style) {
    case TextStyle::Plain:
        return "";
    case TextStyle::Muted:
        return "muted";
    case TextStyle::Heading:
        return "heading";
    case TextStyle::Title:
        return "title";
    case TextStyle::Warning:
        return "warning";
    case TextStyle::Error:
        return "fault";
    }
    return {};
}

} // namespace

void setTextStyle(QLabel& label, TextStyle style) {
    const QString name = objectNameOf(style);
    if (name == label.objectName())
        return;
    label.setObjectName(name);
    if (label.isVisible())
        label.style()->polish(&label);
}

QLabel* makeLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextStyle(*label, style);
    return label;
}

QPushButton* makeTextButton(const QString& iconName, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text);
    button->setAccessibleName(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QSpinBox* makeSpinBox(const QString& name, int minimum, int maximum, int value, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setButtonSymbols(QSpinBox::NoButtons);
    return box;
}

void setShortcuts(QAction& action, const QList<QKeySequence>& shortcuts) {
    action.setShortcuts(shortcuts);
    action.setToolTip(
        shortcuts.isEmpty()
            ? QString()
            : QString("%1 (%2)").arg(action.iconText(), shortcuts.first().toString(QKeySequence::NativeText)));
}

QToolButton* makeIconButton(const QString& iconName, const QString& name, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(Qt::mightBeRichText(name) ? plainTooltip(name) : name);
    button->setAccessibleName(name);
    QObject::connect(button, &QToolButton::pressed, button, finishTyping);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QAction* addCommand(QMenu& menu, const QString& iconName, const QString& text,
                    const QList<QKeySequence>& shortcuts, const std::function<void()>& triggered) {
    QAction* action = menu.addAction(icon(iconName), text);
    setShortcuts(*action, shortcuts);
    QObject::connect(action, &QAction::triggered, action, finishTyping);
    QObject::connect(action, &QAction::triggered, action, triggered);
    return action;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

void layOutWithButtons(QWidget& panel, QWidget* content, std::initializer_list<QWidget*> buttons) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 4);
    bar->setSpacing(0);
    for (QWidget* button : buttons)
        if (button)
            bar->addWidget(button);
        else
            bar->addStretch();
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(content);
    layout->addLayout(bar);
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString plainTooltip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString translated(std::string_view text) {
    return QCoreApplication::translate("Fields", std::string(text).c_str());
}

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        emit field->editingFinished();
}

void returnFocusToCanvas(QWidget& from) {
    for (QWidget* owner = from.parentWidget(); owner && !qobject_cast<QDialog*>(owner);
         owner = owner->parentWidget())
        if (qobject_cast<QMainWindow*>(owner) && owner->focusProxy())
            owner->setFocus();
}

void showFailure(QWidget* parent, const QString& what, const QString& why) {
    QMessageBox box(QMessageBox::NoIcon, "Diorama", what + "\n\n" + why, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace diorama
