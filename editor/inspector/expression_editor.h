#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Creates a field for an expression, with completion. An error is shown below it while the user types. The
/// placeholder says what an empty expression means.
QWidget* makeExpressionEditor(Form& form, const FieldInfo& info, const Lens<Expression>& lens,
                              const QString& placeholder);

/// Creates a field for the name of a signal, which lists the names that are in use.
QWidget* makeSignalEditor(Form& form, const Lens<SignalId>& lens);

} // namespace diorama
