#pragma once

#include "model/io/problem_list.h"

namespace diorama {

/// Checks the prefabs and the links to them. `checkTiles` checks the tilesets and tiles of one layer.
void findPrefabProblems(ProblemList& list, const Project& project,
                        const std::function<void(const ProblemSubject&, const TileLayer&)>& checkTiles);

} // namespace diorama
