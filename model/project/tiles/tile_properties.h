#pragma once

#include "model/project/tiles/tileset.h"

namespace diorama {

/// Returns the properties that other programs get for a tile. They find a value's name in the property `name`.
inline Properties exportedPropertiesOf(const Tile& tile) {
    Properties properties = tile.properties;
    if (const PropertyId id("name"); !tile.name.empty() && !properties.find(id))
        properties.insert(0, {id, TypedValue<std::string>{tile.name, {}}, false, {}});
    return properties;
}

} // namespace diorama
