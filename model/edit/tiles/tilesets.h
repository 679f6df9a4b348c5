#pragma once

#include "model/project/project.h"

#include <functional>

namespace diorama {

/// Returns a new tileset with a few plain colours. It is not added to the project.
Tileset colorTileset(const Project& project, Vec2i tileSize);

/// Returns the tile's settings, which are its entry in `Tileset::tiles`. Returns default settings if the tile has
/// no entry.
Tile tileEntry(const Tileset& tileset, int tile);

/// Stores a tile's entry, keeping the entries sorted by id. In a tileset with an image, an entry that has only
/// default values is removed.
void setTileEntry(Tileset& tileset, const Tile& tile);

void setCollision(Tileset& tileset, int tile, Collision collision);

/// Adds a colour tile after the last tile, and returns its id.
int addColorTile(Tileset& tileset);

/// Adds a tile that has its own image after the last tile, and returns its id.
int addImageTile(Tileset& tileset, const ImagePath& image);

/// Increases the number of columns of a tileset. Its tiles are renumbered throughout the project, so that
/// everything still shows the same art.
void widenTileset(Project& project, const TilesetId& id, int columns);

/// Gives each of a tileset's tiles the number `newNumber(old)`, in the tileset and wherever it is used.
void renumberTiles(Project& project, const TilesetId& id, const std::function<int(int)>& newNumber);

/// Removes the tileset, and also the cells, stamps and pictures that use it. Rule sets that drew from it keep
/// their rules, and wait for another tileset.
void removeTileset(Project& project, const TilesetId& tileset);

} // namespace diorama
