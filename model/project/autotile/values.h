#pragma once

#include "model/project/project.h"

// A *value layer* is a tile layer whose first tileset is a set of values (see `Tileset::holdsValues`). It is
// painted, collides and merges like any other tile layer.
namespace diorama {

/// Returns the layer's set of values, or null if it is not a value layer.
inline const Tileset* valueSetOf(const Project& project, const Layer& layer) {
    const TileLayer* tiles = layer.as<TileLayer>();
    if (!tiles || isAutoLayer(*tiles) || tiles->tilesets.empty())
        return nullptr;
    const Tileset* tileset = project.tilesets.find(tiles->tilesets[0]);
    return tileset && tileset->holdsValues ? tileset : nullptr;
}

/// Returns the tileset whose tiles patterns find in a layer: the one that an auto-layer draws from, or else the
/// layer's first. Returns null if there is none.
inline const Tileset* patternTilesetOf(const Project& project, const TileLayer& layer) {
    if (!isAutoLayer(layer))
        return layer.tilesets.empty() ? nullptr : project.tilesets.find(layer.tilesets[0]);
    if (!layer.tiling.tileset.empty())
        return project.tilesets.find(layer.tiling.tileset);
    const AutoRuleSet* rules = project.autoRules.find(layer.tiling.rules);
    return rules ? project.tilesets.find(rules->tileset) : nullptr;
}

} // namespace diorama
