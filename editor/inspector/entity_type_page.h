#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows of the selected entity type: what it plays as, its settings, its rules and its fields.
void addEntityTypePage(Form& form);

} // namespace diorama
