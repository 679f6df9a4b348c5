#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// A card for each behaviour of the inspected agent type, and the button that adds one.
void addBehaviorCards(Form& form);

/// The same for its contact rules.
void addContactCards(Form& form);

} // namespace diorama
