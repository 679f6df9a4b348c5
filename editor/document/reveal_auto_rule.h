#pragma once

#include "model/project/ids.h"

#include <optional>

namespace diorama {

class Workspace;

/// Opens a rule set in the rule editor, with one rule selected, or else with the set's own page. It goes to an
/// auto-layer that uses the set, in the current level if there is one. If there is none at all, it says so.
void revealAutoRule(Workspace& workspace, const AutoRuleSetId& set, std::optional<int> rule);

} // namespace diorama
