#pragma once

#include "model/project/project.h"

namespace diorama {

/// The levels, rigs and tilesets that `importProjectContents` brought in, under the ids that they now have.
struct ImportedIds {
    std::vector<LevelId> levels;
    std::vector<RigId> rigs;
    std::vector<TilesetId> tilesets;
};

/// Adds another project's levels to `project`, with everything that they may use, such as tilesets and rigs. If
/// the project already has an equal item, that item is reused. An item that differs from the project's item with
/// the same id is renamed. Entity types with the same id are combined instead, unless they would then play
/// differently. The other project's own rules become rules of its levels.
ImportedIds importProjectContents(Project& project, Project other);

} // namespace diorama
