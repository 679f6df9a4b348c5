#pragma once

#include "model/project/project.h"

namespace diorama {

/// A tileset of a few colours, not yet in the project.
Tileset colorTileset(const Project& project, Vec2i tileSize);

/// The tile's entry, or the defaults if it has none.
Tile tileEntry(const Tileset& tileset, int tile);

/// Keeps the entries in order of their ids, and drops one that says nothing about an image's tile.
void setTileEntry(Tileset& tileset, const Tile& tile);

void setCollision(Tileset& tileset, int tile, Collision collision);

/// Adds a colour tile after the last, and returns its id.
int addColorTile(Tileset& tileset);

/// Adds a tile with a picture of its own after the last, and returns its id.
int addImageTile(Tileset& tileset, const ImagePath& image);

/// Numbers an image's tiles for more columns, everywhere, so that each use keeps its picture.
void widenTileset(Project& project, const TilesetId& id, int columns);

/// Also erases the cells and pictures that show it.
void removeTileset(Project& project, const TilesetId& tileset);

} // namespace diorama
