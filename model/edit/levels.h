#pragma once

#include "model/edit/layers.h"
#include "model/project/project.h"

namespace diorama {

/// An empty level with a tile layer and an object layer, of the size and look of `model` if there is one.
LevelId addLevel(Project& project, const Level* model);

LevelId duplicateLevel(Project& project, const LevelId& id);

/// Gives the level the cells of `range`, which counts from its present corner. Tiles outside are dropped; objects
/// are all kept.
void resizeLevel(Level& level, const CellRange& range);
/// The same, and the project's conflicts move with the cells.
void resizeLevel(Project& project, const LevelId& level, const CellRange& range);
/// The level's cells that hold tiles or objects; empty if none do.
CellRange contentOf(const Project& project, const Level& level);

/// Each level's box in the world view. Those that were never placed stand in a row below the rest.
std::vector<Box> worldLayout(const Project& project);

/// Objects keep their cells, and their speeds in tiles.
void setTileSize(Level& level, Vec2i tileSize);
/// The same, for the objects in the project's conflicts too.
void setTileSize(Project& project, const LevelId& level, Vec2i tileSize);

} // namespace diorama
