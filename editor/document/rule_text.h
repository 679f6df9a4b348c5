#pragma once

#include "model/project/rules/rule.h"

#include <QString>

namespace diorama {

// These functions put rules into words. They return plain text, which contains the user's own names.

/// Returns the whole rule, such as "When touched by the player · if keys > 0 · Remove self".
QString ruleSummary(const Rule& rule);
/// Returns the rule's event, such as "When touched by the player".
QString eventSummary(const Rule& rule);
/// Returns the rule's condition, such as "if keys > 0". The text is empty if the rule has no condition.
QString conditionSummary(const Rule& rule);
/// Returns one action, such as "Set keys to keys - 1".
QString actionSummary(const RuleAction& action);

/// Returns the value that an action takes if one of its expressions is left out. The text is empty if there is
/// no fixed value.
QString defaultOfExpression(ActionKind kind, Expression RuleAction::*member);

} // namespace diorama
