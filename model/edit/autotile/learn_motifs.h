#pragma once

#include "model/edit/autotile/learn_values.h"

// The third step of learning: finding what a rule would have to draw in each cell.
namespace diorama::learning {

/// A tile, or a stamp of tiles that always stand together. A stamp belongs to its bottom-left cell.
struct Motif {
    CellBlock tiles{};
    /// Motifs with the same terrain marks and collision have the same number here. It is the index of the first of
    /// them, or 0 for a motif that has no marks.
    std::uint32_t markedLike = 0;
    /// The facts of a single tile, or null for a stamp.
    const TileFacts* facts = nullptr;
};

struct Motifs {
    /// The index of the motif that draws nothing.
    static constexpr std::uint32_t nothing = 0;
    /// The index in a cell that the rules neither learn from nor draw.
    static constexpr std::uint32_t leftAlone = ~std::uint32_t{0};

    std::vector<Motif> all = std::vector<Motif>(1);
    DenseGrid<std::uint32_t> grid{};
    const Tileset* tileset = nullptr;
};

/// A tile that collides in another way than its cell's value is left alone, because drawn tiles do not collide.
Motifs motifsOf(const LayerTiles& tiles, const Values& values);

/// Returns where a cell of a stamp lies, measured from the cell that the stamp belongs to.
inline Vec2i offsetInMotif(const CellBlock& stamp, Vec2i part) {
    return {part.x, part.y - (stamp.size.y - 1)};
}

} // namespace diorama::learning
