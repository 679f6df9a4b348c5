#pragma once

#include "model/edit/autotile/learn.h"

// The first step of learning: reading what the example's layers hold.
namespace diorama::learning {

/// One item for each cell of a level.
template <class Item>
class DenseGrid {
public:
    DenseGrid() = default;
    explicit DenseGrid(Vec2i size)
        : size_(size), items_(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)) {}

    CellRange cells() const { return {{}, size_}; }
    Item operator[](Vec2i cell) const { return items_[indexOf(cell)]; }
    Item& operator[](Vec2i cell) { return items_[indexOf(cell)]; }
    /// Returns the item of the nearest cell that is inside the grid.
    Item nearest(Vec2i cell) const {
        return (*this)[{std::clamp(cell.x, 0, size_.x - 1), std::clamp(cell.y, 0, size_.y - 1)}];
    }

private:
    std::size_t indexOf(Vec2i cell) const {
        const int index = cell.y * size_.x + cell.x;
        return static_cast<std::size_t>(index);
    }

    Vec2i size_{};
    std::vector<Item> items_;
};

/// The steps to the cells that share a side with a cell: up, right, down and left.
inline constexpr std::array<Vec2i, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// How a tile collides where it stands. Only a slope that no unflipped slope equals has flips.
struct Footing {
    Collision collision = Collision::None;
    Flips flips{};

    bool operator==(const Footing&) const = default;
};

Footing footingOf(Collision collision, Flips flips);
/// Returns whether the layer's tiles collide, given its settings and those of its groups.
bool collidesInPlay(const Level& level, const Layer& layer);

/// What is known about one tile with one set of flips.
struct TileFacts {
    /// The tile and its flips, with slot 0.
    Cell cell{};
    Footing footing{};
    Properties properties{};
    /// The first terrain set that has marks for the tile, or null.
    const TerrainSet* terrainSet = nullptr;
    TerrainMarks marks{};
    /// See `Example::wispyTiles`.
    bool isWispy = false;
};

/// The tiles of one layer, each as an index into `facts`. It points into the project that it was read from.
struct LayerTiles {
    /// The index that stands for an empty cell.
    static constexpr std::uint32_t empty = 0;
    /// The index of a cell that rules must leave alone: its tile is from another tileset, has game rules or
    /// belongs to a prefab, or an action changes the cell in play.
    static constexpr std::uint32_t reserved = 1;

    LayerId id;
    /// The tileset that most of the example's tiles are from. It is null if the example has no tiles to learn.
    const Tileset* tileset = nullptr;
    std::vector<TileFacts> facts = std::vector<TileFacts>(2);
    DenseGrid<std::uint32_t> grid{};
    /// How often each entry of `facts` occurs in the example.
    std::vector<int> countsInExample{};

    bool hasTile(Vec2i cell) const { return grid[cell] > reserved; }
    const TileFacts& at(Vec2i cell) const { return facts[grid[cell]]; }
};

LayerTiles readLayerTiles(const Project& project, const Level& level, const Layer& layer, const Example& example);

/// Calls `visit(Vec2i)` for each cell of a set.
template <class Visitor>
void forEachCell(const CellSet& cells, Visitor&& visit) {
    for (const CellRange& run : cells.runs())
        run.forEach(visit);
}

} // namespace diorama::learning
