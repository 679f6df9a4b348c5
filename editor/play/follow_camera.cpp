#include "editor/play/follow_camera.h"

namespace diorama {

double playScale(const View& view, const Level& level) {
    constexpr Vec2 mostTilesInSight{40, 24};
    const Vec2 widest = scaled(mostTilesInSight, toVec2(level.tileSize));
    return std::max(view.scale, std::min(view.size.x / widest.x, view.size.y / widest.y));
}

Vec2 followCentre(const View& view, const Level& level, Vec2 player) {
    const Box bounds =
        hasOpenEdges(level) && !respawnsOnFall(level) ? level.bounds().including(player) : level.bounds();
    const Vec2 half = view.visible().size() / 2;
    const auto along = [](double wanted, double from, double to, double reach) {
        return to - from <= 2 * reach ? (from + to) / 2 : std::clamp(wanted, from + reach, to - reach);
    };
    return {along(player.x, bounds.min.x, bounds.max.x, half.x),
            along(player.y, bounds.min.y, bounds.max.y, half.y)};
}

} // namespace diorama
