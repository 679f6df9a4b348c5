#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds a note and a button, which are shown while a pinned joint drifts between two keys of the current clip.
void addPinDriftRows(Form& form);

} // namespace diorama
