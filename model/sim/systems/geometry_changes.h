#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Changes one cell. Returns false, and changes nothing, if the level has no such layer, cell or tileset.
bool changeTile(State& state, const TileChange& change);

/// Builds the state's geometry from the scene, the changed tiles and the current obstacles and areas. Tile changes
/// that no longer fit the level are dropped.
void rebuildGeometry(State& state);

/// Lists the solids again, after one has moved, appeared or gone.
void rebuildSolids(State& state);

} // namespace diorama
