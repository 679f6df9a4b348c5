#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/search_space.h"

namespace diorama {

/// Plays a fight with a beam search: it plays `width` runs side by side, tries every move in each, and goes on
/// with the best. It never goes back, so its work grows only with the length of the fight.
///
/// Returns the inputs up to the win or the end of the fight. Returns nothing if all runs are lost, if they stop
/// gaining, or if the budget's `spent` reaches `until`.
std::optional<Inputs> playFight(const State& start, const SearchSpace& space, std::size_t width,
                                SearchBudget& budget, std::int64_t until);

} // namespace diorama
