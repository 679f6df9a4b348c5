#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the project's settings, variables, rules and HUD.
void addProjectPage(Form& form);

} // namespace diorama
