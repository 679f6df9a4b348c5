#pragma once

#include "model/edit/autotile/learn_tiles.h"

// The second step of learning: finding the value of each cell.
namespace diorama::learning {

/// The index of a value in `Values::all`. Index 0 stands for an empty cell.
using ValueIndex = std::uint8_t;
/// The most values that one example can have.
inline constexpr std::size_t valueLimit = 62;

struct FoundValue {
    /// The value's number in its set.
    int number = 0;
    std::string name{};
    Footing footing{};
    Properties properties{};
    /// The terrain that the value was found by, or null.
    const Terrain* terrain = nullptr;
};

struct Values {
    std::vector<FoundValue> all = std::vector<FoundValue>(1);
    DenseGrid<ValueIndex> grid{};
    /// How each cell of the value layer collides. It is only filled for an existing layer, whose cells may be
    /// flipped.
    DenseGrid<Footing> footings{};

    Footing footingAt(Vec2i cell) const {
        return footings.cells().empty() ? all[grid[cell]].footing : footings[cell];
    }
};

/// Returns the layer that shows the level's shape: the one with the most tiles that collide or have marks, or else
/// with the most tiles.
const LayerTiles& shapeLayerOf(const std::vector<LayerTiles>& layers);

/// Finds the values that occur in the example, and fills them in for the whole level. The shape layer gives most
/// of them. If `takesOtherLayers` is true, the others add their colliding tiles where it has no value.
Values valuesFromTiles(const std::vector<LayerTiles>& layers, bool takesOtherLayers);
/// Reads an existing value layer. Returns nothing if it holds more values than the limit.
std::optional<Values> valuesFromLayer(const Level& level, const Layer& layer, const Tileset& set);

/// Returns whether two values are likely to join without an edge between them, before the example is consulted.
bool likelyJoin(const FoundValue& first, const FoundValue& second);

} // namespace diorama::learning
