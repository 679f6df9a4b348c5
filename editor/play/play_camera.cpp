#include "editor/play/play_camera.h"

#include "model/sim/rerun.h"

namespace diorama {

namespace {

/// The editor's zoom, unless the player would be too small to steer at it.
double playScale(const View& view, const Level& level) {
    constexpr Vec2 mostTilesInSight{40, 24};
    const Vec2 widest = scaled(mostTilesInSight, toVec2(level.tileSize));
    return std::max(view.scale, std::min(view.size.x / widest.x, view.size.y / widest.y));
}

} // namespace

Vec2 followCentre(Vec2 viewSize, const Level& level, Vec2 player) {
    const Box bounds =
        hasOpenEdges(level) && !respawnsOnFall(level) ? level.bounds().including(player) : level.bounds();
    const Vec2 half = viewSize / 2;
    const auto along = [](double wanted, double from, double to, double reach) {
        return to - from <= 2 * reach ? (from + to) / 2 : std::clamp(wanted, from + reach, to - reach);
    };
    return {along(player.x, bounds.min.x, bounds.max.x, half.x),
            along(player.y, bounds.min.y, bounds.max.y, half.y)};
}

void PlayCamera::jumpTo(const World& world, bool zooms) {
    const std::optional<Vec2> player = playerCentre(world);
    chase_ = mode_ == CameraMode::Chase && player ? std::optional(ChaseCamera::behindPlayer(world)) : std::nullopt;
    centre_.reset();
    if (mode_ == CameraMode::WholeLevel)
        canvas_.fit();
    if (mode_ != CameraMode::Follow || !player)
        return;
    if (zooms)
        canvas_.setZoom(playScale(canvas_.view(), *world.scene().level));
    focus_ = *player;
    centre_ = followCentre(canvas_.view().visible().size(), *world.scene().level, focus_);
    canvas_.centreOn(*centre_);
}

void PlayCamera::resume() {
    if (mode_ == CameraMode::Follow && !centre_)
        centre_ = canvas_.view().visible().centre();
}

void PlayCamera::follow(const World& world) {
    const std::optional<Vec2> player = playerCentre(world);
    if (chase_ && player)
        chase_->dragAfter(world);
    if (!centre_ || !player)
        return;
    const Vec2 seen = canvas_.view().visible().size();
    focus_ = Box::centred(*player, scaled(seen, {0.14, 0.3})).clamp(focus_);
    const Vec2 wanted = followCentre(seen, *world.scene().level, focus_);
    // However fast the player is, it stays in sight.
    centre_ = Box::centred(wanted, seen * 0.5).clamp(*centre_ + (wanted - *centre_) * 0.2);
    canvas_.centreOn(*centre_);
}

} // namespace diorama
