#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds a row for each of the project's variables, and a button that adds one.
void addVariableRows(Form& form);

/// Asks for the name of a new variable. Returns nothing if the user cancels.
std::optional<VariableId> askForVariableName(QWidget* window, const Project& project);

} // namespace diorama
