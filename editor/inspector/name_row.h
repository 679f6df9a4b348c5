#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// The row that renames whatever `place` gives at the time, and every use of it.
void addNameRow(Form& form, const std::function<Place()>& place);

} // namespace diorama
