#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// A map, a tileset, or a template, which becomes an entity type. Throws FileError.
Import importTiled(const Element& root, const ImageProbe& probe);
/// Each map becomes a level, at its place in the world. Throws FileError.
Import importTiledWorld(const Element& root, const ImageProbe& probe);

/// In the order of `TileOrder`.
inline constexpr std::array<std::string_view, 4> tiledRenderOrders{"right-down", "right-up", "left-down",
                                                                   "left-up"};

} // namespace diorama
