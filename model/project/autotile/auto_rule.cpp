#include "model/project/autotile/auto_rule.h"

namespace diorama {

const AutoGroup* AutoRuleSet::groupOf(int rule) const {
    for (const AutoGroup& group : groups)
        if (group.rules.find(rule))
            return &group;
    return nullptr;
}

const AutoRule* AutoRuleSet::findRule(int rule) const {
    const AutoGroup* group = groupOf(rule);
    return group ? group->rules.find(rule) : nullptr;
}

AutoRule* AutoRuleSet::editRule(int rule) {
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (groups[index].rules.find(rule))
            return groups.editAt(index).rules.edit(rule);
    return nullptr;
}

int AutoRuleSet::freeRuleId() const {
    int highest = 0;
    for (const AutoGroup& group : groups)
        for (const AutoRule& rule : group.rules)
            highest = std::max(highest, rule.id);
    int free = highest % limits::lastAutoRule + 1;
    while (findRule(free))
        ++free;
    return free;
}

} // namespace diorama
