#pragma once

#include "model/project/project.h"

namespace diorama {

/// An empty level with a tile layer and an object layer, of the size and look of `model` if there is one.
LevelId addLevel(Project& project, const Level* model);

/// Adds an empty layer in front of `behind`, or in front of all if there is no such layer.
LayerId addLayer(Level& level, std::variant<TileLayer, ObjectLayer> content, const LayerId& behind = {});

/// Drops the cells that lie outside the level's size.
void cropLayers(Level& level);

/// Objects keep their cells, and their speeds in tiles.
void setTileSize(Level& level, Vec2i tileSize);

} // namespace diorama
