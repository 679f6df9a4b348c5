#pragma once

#include "model/analysis/trials.h"

namespace diorama {

// These functions print the results of the `run` command.

void printOutcome(const World& world, bool asJson);

/// Plays the level once for each seed of the plan, and prints the statistics. Progress goes to standard error if
/// the work takes more than a second. Returns the outcome of each run.
std::vector<Outcome> printTrials(const TrialPlan& plan, bool asJson);

} // namespace diorama
