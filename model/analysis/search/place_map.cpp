#include "model/analysis/search/place_map.h"

#include "model/sim/state/queries.h"

#include <atomic>

namespace diorama {
namespace {

Vec2i placeCellOf(const PlaceMap& map, Vec2 point) {
    return cellAt({point.x / map.cellSize.x, point.y / map.cellSize.y}, {1, 1});
}

std::size_t placeIndexOf(const PlaceMap& map, Vec2i cell) {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(map.size.x) +
           static_cast<std::size_t>(cell.x);
}

} // namespace

PlaceMap::PlaceMap(const Level& level) {
    constexpr int maxCells = 2048;
    size = {std::min(4 * level.size.x, maxCells), std::min(4 * level.size.y, maxCells)};
    cellSize = {level.bounds().max.x / size.x, level.bounds().max.y / size.y};
    cells.resize(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
}

void PlaceMap::mark(const Box& box, std::uint8_t bits) {
    const CellRange range = CellRange::between(placeCellOf(*this, box.min), placeCellOf(*this, box.max));
    range.clippedTo({{}, size}).forEach([&](Vec2i at) {
        const std::atomic_ref<std::uint8_t> cell(cells[placeIndexOf(*this, at)]);
        if ((cell.load(std::memory_order_relaxed) & bits) != bits)
            cell.fetch_or(bits, std::memory_order_relaxed);
    });
}

void PlaceMap::markPlayers(const State& state, std::uint8_t bits) {
    for (const BodyState& body : state.active.bodies)
        mark(markedBoxOf(state, body.entity), bits);
    for (const CarState& car : state.active.cars)
        mark(markedBoxOf(state, car.entity), bits);
}

std::uint8_t PlaceMap::at(Vec2 point) const {
    const Vec2i cell = placeCellOf(*this, point);
    return CellRange{{}, size}.contains(cell) ? cells[placeIndexOf(*this, cell)] : std::uint8_t{0};
}

Box markedBoxOf(const State& state, EntityId player) {
    // The box is a little smaller than the body, so that it does not mark the wall that the body leans on.
    return Box::centred(motionOf(state, player).position, sceneObjectOf(state, player).size * 0.999);
}

} // namespace diorama
