#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

enum class CameraKind { Follow, Chase };

template <>
struct Choices<CameraKind> {
    static constexpr std::array all{Choice<CameraKind>{CameraKind::Follow, "follow", "Follow"},
                                    Choice<CameraKind>{CameraKind::Chase, "chase", "Chase"}};
};

/// The settings of the game, which apply after export and to the editor's Game camera.
struct GameSettings {
    LevelId startLevel{};
    Vec2i view{960, 540};
    bool fullScreen = false;
    CameraKind camera = CameraKind::Follow;
    Source source{};
    bool hasOwnHud = false;

    bool operator==(const GameSettings&) const = default;
};

template <>
struct Schema<GameSettings> {
    static constexpr std::string_view title = "Game";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&GameSettings::startLevel, "start_level", "Start level",
              "The level in which the game starts. If not set, it starts in the first level."),
        field(&GameSettings::view, "view", "View size",
              "The size of the visible part of a level. The view is scaled to fill the window.")
            .in(Unit::Pixels)
            .range(64, 8192),
        field(&GameSettings::fullScreen, "full_screen", "Full screen",
              "Whether the game starts in full-screen mode."),
        field(&GameSettings::camera, "camera", "Game camera",
              "How the game shows a level. The follow camera shows it flat and scrolls with the player. The chase "
              "camera shows it in perspective from behind the player."),
        field(&GameSettings::hasOwnHud, "custom_hud", "Custom HUD",
              "If on, the game shows only the items of the project's `hud`. If off, it also shows the standard "
              "time and score."),
    };
};

} // namespace diorama
