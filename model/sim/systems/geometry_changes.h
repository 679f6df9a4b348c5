#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Changes one cell. Returns false, and changes nothing, if the level has no such layer, cell or tileset.
bool changeTile(State& state, const TileChange& change);

/// Builds the state's geometry from the scene, the changed tiles and the current obstacles and areas. Tile changes
/// that no longer fit the level are dropped.
void rebuildGeometry(State& state);

/// Lists all solids again.
void rebuildSolids(State& state);
/// Updates the list of solids after one entity has moved, or has become or ceased to be a solid that is present.
void updateSolid(State& state, EntityId entity);
/// Brings the walls that agents see and find paths around up to date with the solids. That is slow, so it is done
/// once after all of a tick's changes.
void showSolidsToAgents(State& state);

} // namespace diorama
