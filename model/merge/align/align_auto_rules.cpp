#include "model/merge/align/align_auto_rules.h"

#include "model/edit/autotile/renumber.h"
#include "model/merge/align/new_numbers.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

/// Two equal rules in different groups are still two rules.
using RulesByNumber = std::map<int, std::pair<AutoGroupId, AutoRule>>;

RulesByNumber rulesByNumberIn(const Project& project, const AutoRuleSetId& set) {
    RulesByNumber rules;
    for (const AutoGroup& group : project.autoRules.find(set)->groups)
        for (const AutoRule& rule : group.rules)
            rules.try_emplace(rule.id, group.id, rule);
    return rules;
}

void separateNewAutoRules(Versions<Project>& versions, const AutoRuleSetId& set) {
    const NewNumbers numbers(Versions<RulesByNumber>{rulesByNumberIn(versions.base, set),
                                                     rulesByNumberIn(versions.ours, set),
                                                     rulesByNumberIn(versions.theirs, set)},
                             limits::lastAutoRule);
    if (numbers.empty())
        return;
    const auto renumber = [&](Project& holder) {
        if (AutoRuleSet* edited = holder.autoRules.edit(set))
            changeValuesIf<AutoRule>(
                *edited, [&](const AutoRule& rule) { return numbers(rule.id) != rule.id; },
                [&](AutoRule& rule) { rule.id = numbers(rule.id); });
    };
    renumber(versions.theirs);
    editStoredChanges(versions.theirs, renumber);
}

} // namespace

void alignAutoRules(Versions<Project>& versions) {
    for (const Tileset& tileset : versions.base.tilesets)
        if (versions.ours.tilesets.find(tileset.id) && versions.theirs.tilesets.find(tileset.id))
            if (const NewNumbers numbers = newNumbersIn(versions, tileset.id, &Tileset::groups); !numbers.empty())
                renumberTileGroups(versions.theirs, tileset.id, numbers);
    for (const AutoRuleSet& set : versions.base.autoRules)
        if (versions.ours.autoRules.find(set.id) && versions.theirs.autoRules.find(set.id))
            separateNewAutoRules(versions, set.id);
}

} // namespace diorama
