#pragma once

#include "model/io/problem_list.h"

namespace diorama {

/// Returns whether a tileset has a tile, as far as that is known.
using TileTest = std::function<bool(const Tileset&, int)>;

/// Finds the problems of the project's rules, variables and HUD, and of what its entity types play as.
void findRuleProblems(ProblemList& list, const Project& project, const TileTest& hasTile);

/// Returns whether a level has a player, or an entity that plays as one.
bool hasOwnPlayer(const Project& project, const Level& level);

} // namespace diorama
