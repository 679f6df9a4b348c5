#pragma once

#include "editor/sprite/sheet_grid.h"

#include <optional>

namespace diorama {

struct TileGridGuess {
    SheetGrid grid{};
    /// Whether the image clearly shows this grid and no other.
    bool isSure = false;
    /// If the guess is unsure, the other grids that fit the image nearly as well, best first.
    std::vector<SheetGrid> others{};
};

/// Guesses the tile size, margin and spacing of a tileset's image. Unlike the frames of a sprite, tiles usually
/// touch, so this weighs seams as well as gaps. `usualSize`, such as the level's tile size, is preferred only if
/// the image shows no grid.
TileGridGuess guessTileGrid(const QImage& source, const QString& fileName = {},
                            std::optional<Vec2i> usualSize = {});

} // namespace diorama
