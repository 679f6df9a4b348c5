#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Adds the rows for each action of a rule, and a button that adds an action.
void addActionRows(Form& form, const Lens<Rule>& rule);

} // namespace diorama
