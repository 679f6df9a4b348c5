#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

#include <functional>

namespace diorama {

// A `set_tile` action holds a cell's position, and a tile that is spelt with an index into its layer's list of
// tilesets. These functions keep both right when a level or a tileset changes.

/// Changes an action, given the level and the layer that the action would change.
using TileActionChange = std::function<void(RuleAction&, const Level&, const TileLayer&)>;

/// Changes the `set_tile` actions in the rules of a level and of its objects.
void changeOwnTileActions(Level& level, const TileActionChange& change);

/// Returns the layers that a `set_tile` action in the rules of the project, a type or a tile may change.
std::vector<LayerPlace> layersChangedBy(const Project& project, const RuleAction& action, const Place& owner);

/// Changes the `set_tile` actions in the rules of the project, its types and its tiles. Such an action may run on
/// several layers, and changes only if `change` gives the same result for all of them.
void changeSharedTileActions(Project& project, const TileActionChange& change);

/// Calls both of the functions above for the whole project.
void changeTileActions(Project& project, const TileActionChange& change);

/// Returns a tile of `layer` as it is spelt for another list of tilesets. The result is an empty cell if that list
/// lacks the tile's tileset.
Cell respelt(Cell tile, const TileLayer& layer, const std::vector<TilesetId>& tilesets);

} // namespace diorama
