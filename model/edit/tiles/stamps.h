#pragma once

#include "model/edit/tiles/cell_set.h"
#include "model/project/project.h"

namespace diorama {

Stamp stampOf(const TilesetId& tileset, int tile);
Stamp rowOfTiles(const TilesetId& tileset, std::span<const int> tiles);
/// Returns a stamp with the layer's tiles in `cells`. The stamp has the size of the bounds of `cells`.
Stamp captureStamp(const TileLayer& layer, const CellSet& cells);

enum class StampTransform { FlipHorizontal, FlipVertical, Clockwise, Anticlockwise };

constexpr bool rotates(StampTransform transform) {
    return transform == StampTransform::Clockwise || transform == StampTransform::Anticlockwise;
}

Flips transformedFlips(Flips flips, StampTransform transform);

/// Returns whether the layer can add all the stamp's tilesets without exceeding its limit on tilesets.
bool canAddTilesetsOf(const TileLayer& layer, const Stamp& stamp);
/// Paints `cells` with the stamp as a repeating pattern. One copy of the stamp has its top-left corner at
/// `origin`.
void paintPattern(TileLayer& layer, const Stamp& stamp, Vec2i origin, std::span<const CellRange> cells);
/// Paints each cell with a random tile from the stamp. A tile with a higher `Tile::weight` is chosen more often.
/// The same seed always gives a cell the same tile.
void paintRandom(const Project& project, TileLayer& layer, const Stamp& stamp, Seed seed,
                 std::span<const CellRange> cells);

/// Picks a random index for a cell, with chances in proportion to the weights. If all weights are 0, every index
/// is equally likely.
std::size_t pickWeighted(std::span<const double> weights, Seed seed, Vec2i cell);

} // namespace diorama
