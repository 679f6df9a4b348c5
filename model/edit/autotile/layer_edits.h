#pragma once

#include "model/project/project.h"

namespace diorama {

// The two functions that add a layer place it as `addLayer` does.

/// Adds an empty value layer. It is visible until an auto-layer draws it.
LayerId addValueLayer(Level& level, const TilesetId& values, const LayerId& behind = {});
/// Adds an auto-layer, whose tiles do not collide. If its rule set has rules, the value layers among its sources
/// are hidden, because the art takes their place.
LayerId addAutoLayer(const Project& project, Level& level, const AutoTiling& tiling, const LayerId& behind = {});

/// Returns the project's rule set that suits a new auto-layer of the value layer `source`, or an empty id if none
/// does. It prefers a set that draws the same values elsewhere, and skips the sets that draw this layer already.
AutoRuleSetId suitableRuleSet(const Project& project, const Level& level, const Layer& source);

/// Adds a rule set that has no rules yet, and is named after its tileset.
AutoRuleSetId addRuleSet(Project& project, const TilesetId& tileset);
AutoRuleSetId duplicateRuleSet(Project& project, const AutoRuleSetId& id);
/// Removes a rule set. The layers that used it are baked, so that they keep their tiles.
void removeRuleSet(Project& project, const AutoRuleSetId& id);

/// Returns the auto-layers that read a layer as one of their sources.
std::vector<LayerId> autoLayersReading(const Level& level, const LayerId& source);

/// Returns whether the auto-layer `reader` can read a layer: that must hold tiles, and must not itself depend on
/// the reader.
bool canRead(const Level& level, const LayerId& reader, const Layer& layer);
/// Returns an auto-layer that would lose a source if this layer or group were removed, or null if there is none.
/// Auto-layers within `removedToo` do not count.
const Layer* readerOutside(const Level& level, const LayerId& layer, const std::vector<LayerId>& removedToo = {});
/// Removes a layer or group. A value layer is shown again if this removes the last auto-layer that drew it.
void removeLayer(const Project& project, Level& level, const LayerId& id);

/// Gives a level empty copies of the value layers and auto-layers of `model`, of the tile layers that those read,
/// and of the groups around them all. It also gets the model's biomes. The level must have no layers yet.
void copyAutoLayerSetup(const Project& project, const Level& model, Level& level);

} // namespace diorama
