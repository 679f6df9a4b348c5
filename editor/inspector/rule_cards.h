#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Adds a card for each rule of the selection, and a button that adds a rule. A folded card shows its rule as a
/// sentence. The rules that the selection gets from its types are shown too, but cannot be edited here.
void addRuleCards(Form& form, const Lens<Rules>& rules);

/// Returns whether a page has a rule card that is open.
bool hasOpenRuleCard(const QWidget& page);

} // namespace diorama
