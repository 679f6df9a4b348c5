#pragma once

#include "model/project/project.h"

namespace diorama {

// The two functions that add a layer place it as `addLayer` does.

/// Adds an empty value layer. It is visible until an auto-layer draws it.
LayerId addValueLayer(Level& level, const TilesetId& values, const LayerId& behind = {});
/// Adds an auto-layer, whose tiles do not collide. If its rule set has rules, the value layers among its sources
/// are hidden, because the art takes their place.
LayerId addAutoLayer(const Project& project, Level& level, const AutoTiling& tiling, const LayerId& behind = {});

/// Adds a rule set that has no rules yet, and is named after its tileset.
AutoRuleSetId addRuleSet(Project& project, const TilesetId& tileset);
AutoRuleSetId duplicateRuleSet(Project& project, const AutoRuleSetId& id);
/// Removes a rule set. The layers that used it are baked, so that they keep their tiles.
void removeRuleSet(Project& project, const AutoRuleSetId& id);

/// Returns the auto-layers that read a layer as one of their sources.
std::vector<LayerId> autoLayersReading(const Level& level, const LayerId& source);

/// Returns empty copies of a level's value layers and auto-layers, of the tile layers that those read, and of the
/// groups around them all, from back to front.
SharedList<Layer> emptyAutoLayersOf(const Project& project, const Level& level);

} // namespace diorama
