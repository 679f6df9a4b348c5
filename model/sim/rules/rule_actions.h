#pragma once

#include "model/sim/state/rule_context.h"

namespace diorama {

/// Performs one action of a running rule. The actions `wait`, `signal` and `go_to_level` are not handled here,
/// because they decide what runs next.
void performAction(State& state, const RunningRule& rule, const SceneAction& action, const RuleContext& context);

/// Returns a duration from an expression as a whole number of ticks, rounded up.
int ticksFrom(double value);

/// Returns a message in which each `{name}` is replaced by the owner's text field of that name. One rule can then
/// serve every sign.
std::string messageWithFields(const Project& project, const std::string& text, const Object& owner);

} // namespace diorama
