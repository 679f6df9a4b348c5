#pragma once

#include "model/edit/layers.h"
#include "model/project/project.h"

namespace diorama {

/// Adds an empty level with a tile layer and an object layer. Unless `model` is null, it copies that level's size,
/// tile size and background, and gets its value layers and auto-layers, empty.
LevelId addLevel(Project& project, const Level* model);

LevelId duplicateLevel(Project& project, const LevelId& id);

/// Resizes the level to `range`, which is measured from its current top-left corner. Tiles outside the range are
/// erased, but all objects are kept.
void resizeLevel(Level& level, const CellRange& range);
/// Resizes a level of a project. The cells and objects in the level's unresolved merge conflicts move with the
/// level's own.
void resizeLevel(Project& project, const LevelId& level, const CellRange& range);
/// Returns the smallest range of cells that holds the level's tiles and objects. The range is empty if there are
/// none.
CellRange usedCellsOf(const Project& project, const Level& level);

/// Returns each level's box in the world view. Levels that were never positioned form a row below the others.
std::vector<Box> worldLayout(const Project& project);

/// Changes the level's tile size. Objects are scaled, so that they stay in the same cells and keep their speeds in
/// tiles per tick.
void setTileSize(Level& level, Vec2i tileSize);
/// Changes the tile size of a level in a project, and also scales the objects in the level's unresolved merge
/// conflicts.
void setTileSize(Project& project, const LevelId& level, Vec2i tileSize);

} // namespace diorama
