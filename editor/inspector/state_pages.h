#pragma once

#include "editor/inspector/form.h"

namespace diorama {

// These pages also show the automatic state machine. The first change makes it the rig's own.

void addStatePage(Form& form);
void addTransitionPage(Form& form);

} // namespace diorama
