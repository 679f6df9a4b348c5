#pragma once

#include "model/sim/rules/rule_context.h"

namespace diorama {

/// Performs one action of a running rule. The actions `wait`, `signal` and `go_to_level` are not handled here,
/// because they decide what runs next.
void performAction(State& state, const RunningRule& rule, const SceneAction& action, const RuleContext& context);

/// Returns a duration from an expression as a whole number of ticks, rounded up.
int ticksFrom(double value);

} // namespace diorama
