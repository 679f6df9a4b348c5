#pragma once

#include "editor/inspector/form.h"
#include "editor/inspector/lens.h"

namespace diorama {

/// Adds an editor for each pattern of the selected auto-layer rule, and a way to add one for another source.
void addAutoPatternRows(Form& form, const Lens<AutoRule>& rule);

} // namespace diorama
