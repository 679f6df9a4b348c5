#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds a card for each item of the project's HUD, and the switch for the standard time and score.
void addHudCards(Form& form);

} // namespace diorama
