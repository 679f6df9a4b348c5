#pragma once

#include "model/project/project.h"

namespace diorama {

/// What a project took in, under the ids that it has now.
struct Annexed {
    std::vector<LevelId> levels;
    std::vector<RigId> rigs;
    std::vector<TilesetId> tilesets;
};

/// Adds another project's levels, and all that they may use. What the project has already is shared, and what only
/// has the same id is renamed. Entity types of one id become one.
Annexed annex(Project& project, Project other);

} // namespace diorama
