#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Marks the parts of one level that a player's body has been in.
struct PlaceMap {
    PlaceMap() = default;
    explicit PlaceMap(const Level& level);

    /// Adds bits to the cells that a box overlaps. Several threads may do this at once.
    void mark(const Box& box, std::uint8_t bits);
    void markPlayers(const State& state, std::uint8_t bits);
    /// Returns the bits of the cell that holds a point, or 0 outside the level.
    std::uint8_t at(Vec2 point) const;

    Vec2 cellSize{};
    Vec2i size{};
    /// The cells, row by row.
    std::vector<std::uint8_t> cells{};
};

/// Returns the box of a player's body, or a point at the centre of a car.
Box markedBoxOf(const State& state, EntityId player);

} // namespace diorama
