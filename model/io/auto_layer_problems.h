#pragma once

#include "model/io/problem_list.h"

#include <functional>

namespace diorama {

/// Adds the problems of the project's value groups, rule sets and auto-layers. `hasTile` says whether a tileset
/// has a tile.
void findAutoLayerProblems(ProblemList& list, const Project& project,
                           const std::function<bool(const Tileset&, int)>& hasTile);

/// Returns a warning for each auto-layer whose drawn tiles do not follow from its rules. It runs all the rules, so
/// it is not part of `findProblems`, which the editor calls after every edit.
std::vector<Problem> findStaleAutoLayers(const Project& project);

} // namespace diorama
