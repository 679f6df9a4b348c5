#include "editor/play/play_camera.h"

#include "model/present/session/game_view.h"
#include "model/replay/rerun.h"

namespace diorama {

namespace {

/// Returns the zoom for play. This is the editor's zoom, unless the player would be too small to control at that
/// zoom.
double playScale(const View& view, const Level& level) {
    constexpr Vec2 maxVisibleTiles{40, 24};
    const Vec2 maxVisibleSize = scaled(maxVisibleTiles, toVec2(level.tileSize));
    return std::max(view.scale, std::min(view.size.x / maxVisibleSize.x, view.size.y / maxVisibleSize.y));
}

} // namespace

std::vector<NamedCameraMode> cameraModes() {
    return {{CameraMode::Game, PlayCamera::tr("Game")},
            {CameraMode::Follow, PlayCamera::tr("Follow")},
            {CameraMode::WholeLevel, PlayCamera::tr("Whole level")},
            {CameraMode::Free, PlayCamera::tr("Free")},
            {CameraMode::Chase, PlayCamera::tr("Chase")}};
}

void PlayCamera::jump(bool zooms) {
    const World& world = session_->world();
    const std::optional<Vec2> player = playerCentre(world);
    following_.reset();
    if (mode_ == CameraMode::Game)
        showGameView();
    if (mode_ == CameraMode::WholeLevel)
        canvas_.fit();
    if (mode_ != CameraMode::Follow || !player)
        return;
    if (zooms)
        canvas_.setZoom(playScale(canvas_.view(), world.level()));
    following_.emplace(*player, followCentre(canvas_.view().visible().size(), world.level(), *player));
    canvas_.centreOn(following_->centre());
}

void PlayCamera::follow() {
    if (showsGameView())
        showGameView();
    const std::optional<Vec2> player = playerCentre(session_->world());
    if (!following_ || !player)
        return;
    following_->follow(canvas_.view().visible().size(), session_->world().level(), *player);
    canvas_.centreOn(following_->centre() + shakeOffsetOf(session_->world()));
}

void PlayCamera::resume() {
    if (mode_ == CameraMode::Game)
        showGameView();
    if (mode_ == CameraMode::Follow && !following_)
        following_.emplace(canvas_.view().visible().centre(), canvas_.view().visible().centre());
}

void PlayCamera::showGameView() {
    gameView_ = levelViewOf(*session_, canvas_.view().size);
    canvas_.setView(*gameView_);
}

void PlayCamera::onViewChanged() {
    if (!showsGameView())
        return;
    const View& view = canvas_.view();
    if (view.size != gameView_->size)
        showGameView();
    else if (view.scale != gameView_->scale || view.origin != gameView_->origin)
        gameView_.reset();
}

std::optional<ChaseCamera> PlayCamera::chase() const {
    if (showsGameView())
        return activeChaseCamera(*session_);
    return session_ && mode_ == CameraMode::Chase ? session_->camera().chase() : std::nullopt;
}

} // namespace diorama
