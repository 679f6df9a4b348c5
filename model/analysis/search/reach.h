#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/place_map.h"

namespace diorama {

/// Shows which parts of a level a player can reach. A cell is not 0 if a player's body can overlap it.
struct ReachMap : PlaceMap {
    /// The goals and collectables that no player touched during the search.
    std::vector<ObjectId> missed{};
    /// Whether every state was tried. If not, a player may be able to reach more than the map shows.
    bool isExact = false;
    /// The level in which the searched runs began.
    LevelId start{};
    /// Whether any of those runs has entered the level.
    bool isEntered = false;
    /// If the map is not exact: why not, and what would make it so.
    std::vector<std::string> obstacles{};
};

inline constexpr std::int64_t reachBudget = 30'000'000;

/// Returns the game's start level, if it has a player and doors, room edges or rules lead from it to `level`.
/// Otherwise it returns `level`.
const Level& firstLevelOnTheWayTo(const Project& project, const Level& level);

/// Finds which parts of the level a player can reach in runs that begin in `firstLevelOnTheWayTo`. It calls
/// `report` soon with a rough map, and then again with more accurate maps.
void findReach(const Project& project, const Level& level, Seed seed,
               const std::function<void(const ReachMap&)>& report, SearchBudget budget = {.ticks = reachBudget});

} // namespace diorama
