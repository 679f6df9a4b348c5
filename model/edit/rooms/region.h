#pragma once

#include "model/edit/rooms/room_map.h"

namespace diorama {

/// The same cells on several layers of a level. It stands for the tiles in those cells, and the objects on them.
struct Region {
    std::vector<LayerId> layers;
    CellSet cells;
};

/// Returns the tile and object layers that an edit of the selected layers takes, from back to front. A group
/// stands for its members, and an auto-layer brings the layers that it reads.
std::vector<LayerId> layersTakenWith(const Level& level, const std::vector<LayerId>& selected);

/// Returns the region's tile and object layers, from back to front.
std::vector<const Layer*> layersOf(const Level& level, const Region& region);

/// Returns the objects of the region's layers whose centres lie in its cells or on their edges.
std::vector<ObjectId> objectsIn(const Project& project, const Level& level, const Region& region);

void eraseTiles(Level& level, const Region& region);
/// Erases the region's tiles, and deletes its objects.
void clearRegion(const Project& project, Level& level, const Region& region);

/// Moves, flips or rotates the region's tiles and the given objects, which keep their ids. The level's `set_tile`
/// actions follow the cells that they name. Tiles that end up outside the level are lost.
void rearrange(const Project& project, Level& level, const Region& region, const std::vector<ObjectId>& objects,
               const RoomMap& map);

} // namespace diorama
