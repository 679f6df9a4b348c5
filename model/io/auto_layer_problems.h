#pragma once

#include "model/io/problem_list.h"

#include <functional>

namespace diorama {

/// Adds the problems of the project's value groups, rule sets and auto-layers. `hasTile` says whether a tileset
/// has a tile.
void findAutoLayerProblems(ProblemList& list, const Project& project,
                           const std::function<bool(const Tileset&, int)>& hasTile);

} // namespace diorama
