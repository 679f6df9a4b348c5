#pragma once

#include "model/exchange/import.h"
#include "model/exchange/name_giver.h"

namespace diorama {

/// Sorts tiles that may lie on one another, or off the grid, into as few layers as keep their order.
class TileStack {
public:
    /// `names` names the tile objects.
    TileStack(const Level& level, NameGiver& names)
        : size_(level.size), cellSize_(level.tileSize), names_(names) {}

    /// In front of all so far. A tile that is off the grid becomes a tile object.
    void add(const Picture& picture, const CellRange& pixels, double opacity, const Element& where);
    /// From back to front, with no ids yet.
    std::vector<Layer> takeLayers() { return std::move(layers_); }

private:
    Vec2i size_;
    Vec2i cellSize_;
    NameGiver& names_;
    std::vector<Layer> layers_;
    /// By cell, the front layer that covers any of it.
    std::map<std::pair<int, int>, std::size_t> fronts_;
};

} // namespace diorama
