#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the Name row. `place` returns the address of the thing to rename, and is called at the time of each
/// rename. Every reference to that thing is updated too.
void addNameRow(Form& form, const std::function<Place()>& place);

/// Returns whether a new name can be used. If it is empty or taken, this tells the user so.
bool acceptsName(Notices& notices, const std::string& name, bool isTaken);

} // namespace diorama
