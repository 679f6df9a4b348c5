#pragma once

#include "editor/widgets/file_choice.h"
#include "model/project/schema/schema.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QSpinBox;

// These helper functions create the controls that all panels use.
namespace diorama {

enum class TextStyle { Plain, Muted, Heading, Title, Warning, Error };

/// Creates a label whose text is never interpreted as HTML.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Plain);

/// Creates a button with an icon. `name` is its tooltip and its accessible name.
QToolButton* makeIconButton(const QString& iconName, const QString& name, const std::function<void()>& clicked);

QPushButton* makeTextButton(const QString& iconName, const QString& text, const std::function<void()>& clicked);
/// Creates a spin box without arrow buttons. `name` is its accessible name.
QSpinBox* makeSpinBox(const QString& name, int minimum, int maximum, int value, const QString& suffix);
void setTextStyle(QLabel& label, TextStyle style);

/// Sets the action's shortcuts, and updates its tooltip to show the first one.
void setShortcuts(QAction& action, const QList<QKeySequence>& shortcuts);

/// Adds a menu entry whose tooltip shows its shortcut.
QAction* addCommand(QMenu& menu, const QString& iconName, const QString& text,
                    const QList<QKeySequence>& shortcuts, const std::function<void()>& triggered);

/// Returns a widget that lays out `widgets` in one row, with no margin.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);

/// Lays out a panel with `content` above a row of buttons. A null button adds a stretching gap.
void layOutWithButtons(QWidget& panel, QWidget* content, std::initializer_list<QWidget*> buttons);

/// Escapes the user's text for a menu, button or tab, where `&` would otherwise mark a mnemonic.
QString withoutMnemonics(QString text);

/// Escapes the user's text for a tooltip, which Qt might otherwise interpret as HTML.
QString plainTooltip(const QString& text);

/// Translates a label or help text from a `Schema`.
QString translated(std::string_view text);

/// Commits the text field that has the focus, so that saving or playing uses what the user typed.
void finishTyping();

/// Gives the keyboard focus back to the canvas, unless `from` is in a dialog.
void returnFocusToCanvas(QWidget& from);

void showFailure(QWidget* parent, const QString& what, const QString& why);

} // namespace diorama
