#pragma once

#include "model/present/session/chase_camera.h"
#include "model/present/session/follow_camera.h"

namespace diorama {

/// Both cameras of a game. They move together, so the game can change from one to the other at any tick.
class GameCamera {
public:
    /// Puts the cameras straight on the first player, or on the middle of a level that has no player.
    GameCamera(const World& world, Vec2i viewSize);

    /// Moves the cameras after one step of the world.
    void follow(const World& world, Vec2i viewSize);

    /// The middle of the follow camera's view.
    Vec2 centre() const { return follow_.centre(); }
    /// Empty if the world has no player to chase.
    const std::optional<ChaseCamera>& chase() const { return chase_; }

private:
    FollowCamera follow_;
    std::optional<ChaseCamera> chase_;
};

/// Returns how far a rule's shake moves the camera in the world's current tick, in pixels of the level. It depends
/// only on the state, so a rewind shows the same picture again.
Vec2 shakeOffsetOf(const World& world);

/// The part of a level that a game shows while its follow camera is at `centre`. It lies on whole pixels, so that
/// tiles show no seams.
Box gameViewBox(Vec2 centre, Vec2i viewSize);

/// The part of a level that the game shows at tick 0. Empty if the game shows it through the chase camera.
std::optional<Box> startViewOf(const Project& project, const Level& level);

} // namespace diorama
