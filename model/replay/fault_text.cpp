#include "model/replay/fault_text.h"

#include "model/project/rules/rule_names.h"
#include "model/project/rules/rule_walk.h"

namespace diorama {

std::string faultMessageOf(const World& world) {
    const Project& project = world.scene().project;
    const std::optional<RuleAddress> address = ruleAddressOf(project, world.fault().value().rule);
    const Rules* rules = address ? rulesAt(project, address->owner) : nullptr;
    const std::string name =
        rules && address->index < rules->size()
            ? describeRuleOwner(address->owner) + ", " + describeItem((*rules)[address->index], address->index)
            : "a rule";
    return name + ": it is part of an endless chain of rules that start each other, so the run stopped at tick " +
           std::to_string(world.tick()) + "; put a `wait` or an `if` in the chain";
}

} // namespace diorama
