#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/search_space.h"

namespace diorama {

/// The answer of the solver, which searches for button presses that finish a level. It includes those inputs if
/// any were found.
struct Solution {
    enum class Answer { Found, Impossible, NotFound };

    Answer answer = Answer::NotFound;
    Inputs inputs{};
    /// The solver may search several times, at different resolutions. This is the number of states in the last
    /// search, which gave the answer.
    std::int64_t states = 0;
    /// False if no goal or winning rule exists in the level or in any level that can be entered from there.
    bool hasGoal = true;
    /// If nothing was found: why the solver could not try every state, and what would change that.
    std::vector<std::string> obstacles{};
    /// The part of the `SearchBudget` that was used.
    std::int64_t spent = 0;
};

/// Searches for inputs that finish the level. The answer is `Impossible` only if there is no goal, or if every
/// state has been tried.
Solution solve(const Project& project, const Level& level, Seed seed, SearchBudget budget = {});

/// Returns the space's obstacles. If it has none, the list says that its states are too many.
std::vector<std::string> obstaclesToProofIn(const SearchSpace& space);

} // namespace diorama
