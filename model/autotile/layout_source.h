#pragma once

#include "model/autotile/auto_layout.h"
#include "model/autotile/chunk_set.h"

#include <map>
#include <unordered_map>

namespace diorama {

/// Returns the level's cell in which a tile of one of the rules' cells is stored: its bottom-left one.
inline Vec2i levelCellOf(int span, Vec2i cell) {
    return {cell.x * span, cell.y * span + span - 1};
}

/// Where the tiles of one rule go in a layout.
struct RuleDepth {
    /// Tiles with a higher rank lie in front.
    std::size_t rank = 0;
    std::size_t band = 0;
    /// If some tiles of a rule are off the grid, all of them are loose, so that they keep their order.
    bool isLoose = false;

    bool operator==(const RuleDepth&) const = default;
};

/// Everything besides its tiles that decides an auto-layer's layout.
struct LayoutSettings {
    TilesetId tileset;
    Vec2i levelSize;
    /// The size of the rules' cells, and that of the tiles' pictures, in pixels.
    Vec2i cellSize;
    Vec2i pictureSize;
    bool hasImage = false;
    int span = 1;
    std::vector<double> bandOpacities{};
    std::unordered_map<int, RuleDepth> depths{};
    /// The depth of stored tiles whose rule does not exist.
    RuleDepth otherDepth{};

    bool operator==(const LayoutSettings&) const = default;
};

struct RankedLooseTile {
    LooseTile tile;
    std::size_t rank = 0;
    /// The rules' cell that it belongs to.
    Vec2i cell;
};

struct AutoLayoutSource {
    LayoutSettings settings;
    DrawnTiles drawn{};
    TileGrid painted{};
    /// The frontmost drawn tile in each cell of the level.
    TileGrid front{};
    /// No tile lies more than this many of the rules' cells from its own.
    int reach = 0;
    /// The loose tiles of each chunk of `drawn` that has any, by the chunk's row and column.
    std::map<std::pair<int, int>, Shared<std::vector<RankedLooseTile>>> loose{};
};

} // namespace diorama
