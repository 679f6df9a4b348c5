#pragma once

#include "model/replay/rule_log.h"

#include <QString>

#include <optional>
#include <vector>

namespace diorama {

/// Names what a rule stands on, in a few words for a list.
QString ruleOwnerLabel(const Place& owner);

/// Returns the name of the icon for what a rule stands on.
QString ruleOwnerIcon(const Place& owner);

/// One run of a rule, as the timeline shows it.
struct RuleMark {
    int tick = 0;
    const RuleHistory* history = nullptr;
};

/// The marks of all rules, in two groups, so that frequent rules can be drawn faintly behind the rare ones.
struct RuleMarks {
    std::vector<RuleMark> rare{};
    std::vector<RuleMark> frequent{};
};

/// Returns the marks of a log. Two marks of one rule are at least `spacing` ticks apart, which bounds their
/// number.
RuleMarks ruleMarksOf(const RuleLog& log, int spacing);

/// Returns the run of a rule that is nearest to a tick, and at most `reach` ticks from it. A rare rule is
/// preferred to a frequent one.
std::optional<RuleMark> ruleMarkNear(const RuleLog& log, int tick, int reach);

} // namespace diorama
