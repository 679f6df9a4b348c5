#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <optional>

class QWidget;

namespace diorama {

/// The place of the chosen answer, of which the first is the default. Empty for `wayOut`, which Esc chooses too.
/// The text is never taken for HTML.
std::optional<qsizetype> ask(QWidget* parent, const QString& title, const QString& text,
                             const QStringList& answers,
                             const QString& wayOut = QCoreApplication::translate("Question", "Cancel"));

} // namespace diorama
