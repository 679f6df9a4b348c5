#include "model/present/session/game_camera.h"

#include "model/core/hash.h"
#include "model/project/resolve.h"
#include "model/replay/rerun.h"

#include <algorithm>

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
    const bool hasTeleported = std::ranges::any_of(world.events(), [&](const Event& event) {
        return event.kind == Event::Kind::Teleported && event.subject == mainPlayerOf(world.state());
    });
    if (hasTeleported)
        chase_.reset();
    // In another level, or after a teleport out of the view, the cameras' old places mean nothing.
    if (world.levelTick() == 0 ||
        (hasTeleported && !gameViewBox(centre(), viewSize).contains(cameraTargetIn(world)))) {
        *this = GameCamera(world, viewSize);
        return;
    }
    follow_.follow(toVec2(viewSize), world.level(), cameraTargetIn(world));
    chase_ = chase_ ? chase_->draggedAfterPlayer(world) : ChaseCamera::behindPlayer(world);
}

Vec2 shakeOffsetOf(const World& world) {
    const ScreenEffects& effects = *world.state().screenEffects;
    if (world.tick() >= effects.shakeEnd || world.isOver())
        return {};
    // Each step goes to about the opposite side, so that no two ticks in a row look alike.
    const auto scatter = static_cast<double>(Hasher().number(world.tick()).value() % 120);
    const double strength = 1.0 * (effects.shakeEnd - world.tick()) / (effects.shakeEnd - effects.shakeStart);
    return direction(180.0 * (world.tick() % 2) + scatter - 60) * (effects.shakePixels * strength);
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
