#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/place_map.h"

#include <map>

namespace diorama {

/// Says whether the player can get stuck. A *dead end* is a state that can be reached, and from which the run can
/// be neither won nor lost. Dying and respawning is a move like any other.
struct DeadEnds {
    enum class Answer {
        /// Every state was tried, and none is a dead end.
        None,
        /// The inputs lead to a dead end, and every state after it was tried.
        Found,
        /// The inputs lead to a state from which an approximate search has found no end.
        Probable,
        NotFound
    };

    /// These are the bits of the cells in `places`. They say that the player can be there in a dead end, and in a
    /// state that is none.
    static constexpr std::uint8_t stuck = 1;
    static constexpr std::uint8_t free = 2;

    Answer answer = Answer::NotFound;
    Inputs inputs{};
    /// The level in which the inputs end, and where the player's centre is then.
    LevelId level{};
    std::optional<Vec2> at{};
    /// Whether the run's first state is already a dead end.
    bool isStuckFromStart = false;
    /// The maps of the levels in which the search has been, if it has found a dead end.
    std::map<LevelId, PlaceMap> places{};
    std::int64_t states = 0;
    /// If the answer is no proof: why not, and what would make it one.
    std::vector<std::string> obstacles{};
    /// The part of the `SearchBudget` that was used.
    std::int64_t spent = 0;
};

inline constexpr std::int64_t deadEndBudget = 20'000'000;

/// Searches for dead ends in the runs that begin in a level.
DeadEnds findDeadEnds(const Project& project, const Level& level, Seed seed,
                      SearchBudget budget = {.ticks = deadEndBudget});

} // namespace diorama
