#pragma once

#include "model/edit/autotile/learn_tiles.h"

namespace diorama::learning {

/// The material of a tile that only decorates a cell without a value, as a tuft of grass does.
inline constexpr int ornament = -1;

/// Sorts the tiles that have no terrain marks into materials, such as earth and stone, by which tiles lie next to
/// which. Tiles of one material have the same collision and properties. Returns a number for each entry of
/// `tiles.facts`, which is the same for tiles of the same material, and means nothing for tiles that have marks.
std::vector<int> materialsOf(const LayerTiles& tiles);

} // namespace diorama::learning
