#pragma once

#include "editor/inspector/form.h"

namespace diorama {

// While `AutoRuleEditing::page` names a page, the Inspector shows that page in place of the selection's.

void fillAutoRulePage(Form& form);
QString autoRulePageTitle(const Workspace& workspace);

} // namespace diorama
