#include "model/present/session/game_camera.h"

#include "model/project/resolve.h"
#include "model/replay/rerun.h"

namespace diorama {

namespace {

Vec2 cameraTargetIn(const World& world) {
    return playerCentre(world).value_or(world.level().bounds().centre());
}

} // namespace

GameCamera::GameCamera(const World& world, Vec2i viewSize)
    : follow_(cameraTargetIn(world), followCentre(toVec2(viewSize), world.level(), cameraTargetIn(world))),
      chase_(ChaseCamera::behindPlayer(world)) {}

void GameCamera::follow(const World& world, Vec2i viewSize) {
    // The step went through a door, so the cameras' old places mean nothing.
    if (world.levelTick() == 0) {
        *this = GameCamera(world, viewSize);
        return;
    }
    follow_.follow(toVec2(viewSize), world.level(), cameraTargetIn(world));
    chase_ = chase_ ? chase_->draggedAfterPlayer(world) : ChaseCamera::behindPlayer(world);
}

Box gameViewBox(Vec2 centre, Vec2i viewSize) {
    return Box::at(roundedTo(centre - toVec2(viewSize) / 2, 0), toVec2(viewSize));
}

std::optional<Box> startViewOf(const Project& project, const Level& level) {
    // The editor calls this after every edit, so it reads the objects and does not start a world.
    const std::optional<Vec2> player = mainPlayerStartIn(resolved(project, level));
    if (player && project.game.camera == CameraKind::Chase)
        return std::nullopt;
    const Vec2 centre = followCentre(toVec2(project.game.view), level, player.value_or(level.bounds().centre()));
    return gameViewBox(centre, project.game.view);
}

} // namespace diorama
