#pragma once

#include "model/project/rules/rule_walk.h"
#include "model/sim/world.h"

#include <string>

namespace diorama {

/// Names what a rule stands on, such as "entity type 'lock'".
std::string ruleOwnerText(const Place& owner);

/// Names the rule that has stopped a run, such as "Rule 2 of entity type 'lock'". The world must have a fault.
std::string faultyRuleText(const World& world);

} // namespace diorama
