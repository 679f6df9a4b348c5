#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows of the value that is selected in the Palette.
void addValuePage(Form& form);
/// Adds the rows of a set of values.
void addValueSetPage(Form& form);

} // namespace diorama
