#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows for the current clip's timing, and for how it plays as a layer.
void addClipRows(Form& form);

} // namespace diorama
