#pragma once

#include "model/exchange/import.h"
#include "model/exchange/unique_names.h"

namespace diorama {

/// Sorts tiles that may overlap, or be off the grid, into as few layers as possible while keeping their draw
/// order.
class TileStack {
public:
    static constexpr int maxCellsPerSide = 64;

    /// `names` supplies the ids for tiles that become tile objects.
    TileStack(const Level& level, UniqueNames& names)
        : size_(level.size), cellSize_(level.tileSize), names_(names) {}

    /// Adds a tile in front of all the earlier tiles. A tile that is off the grid becomes a tile object.
    void add(const Picture& picture, const CellRange& pixels, double opacity, const Element& where);
    /// Returns the layers from back to front. They have no ids yet.
    std::vector<Layer> takeLayers() { return std::move(layers_); }

private:
    Vec2i size_;
    Vec2i cellSize_;
    UniqueNames& names_;
    std::vector<Layer> layers_;
    /// For each cell, the index of the frontmost layer that covers any part of the cell.
    std::map<std::pair<int, int>, std::size_t> topLayers_;
};

} // namespace diorama
