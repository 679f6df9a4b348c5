#pragma once

#include "model/project/project.h"

// Rules stack tiles and move them off the grid. These functions sort an auto-layer's drawn tiles into what can be
// shown and exported: plain grids, and loose tiles between them. Tiles that were painted by hand are not part of a
// layout. They are the layer's ordinary cells, lie in front of it, and hide the drawn tiles in their cells.
namespace diorama {

/// The tiles of rules that are next to each other in draw order and have the same opacity.
struct AutoBand {
    double opacity = 1;
    /// The grids from back to front, in the level's cells. Their cells have slot 0. A grid may be empty.
    std::vector<TileGrid> grids{};
    /// Whether some of the band's rules draw off the grid. Tiles of other rules are loose outside the level.
    bool hasLooseRules = false;
};

/// A drawn tile that is not on the grid. It lies in front of its band's grids.
struct LooseTile {
    Cell tile;
    /// The tile's rectangle in the layer's pixels.
    Box box;
    std::size_t band = 0;
};

struct AutoLayoutSource;

/// Cells of a level that an edit has moved.
struct MovedCells {
    /// Where they were.
    std::vector<CellRange> ranges{};
    Vec2i offset{};
};

struct AutoLayout {
    TilesetId tileset{};
    /// The bands from back to front.
    std::vector<AutoBand> bands{};
    /// What the layout was made from.
    std::shared_ptr<const AutoLayoutSource> source{};
    /// A note from an edit to `updateAutoLayers`. See `moveDrawnTiles`.
    MovedCells moved{};
};

/// Returns the layout of an auto-layer. It costs next to nothing if `updateAutoLayers` has seen the layer's last
/// edit.
std::shared_ptr<const AutoLayout> layoutOf(const Project& project, const Level& level, const TileLayer& layer);

/// Returns the loose tiles that overlap a box of the layer's pixels, from back to front.
std::vector<LooseTile> looseTilesIn(const AutoLayout& layout, const Box& box);

/// Returns a plain layer with the frontmost tile that each cell shows, whether it was drawn or painted by hand.
/// Loose tiles are left out. A layer that is not an auto-layer is returned as it is.
TileLayer frontTilesOf(const Project& project, const Level& level, const TileLayer& layer);

/// Returns the rectangle in the layer's pixels that a drawn tile of `cell` covers. `cell` is one of the rules'
/// cells, which are `AutoTiling::span` cells of the level wide.
Box boxOfDrawnTile(const AutoLayout& layout, Vec2i cell, const DrawnTile& drawn);

} // namespace diorama
