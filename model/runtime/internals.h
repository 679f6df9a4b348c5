#pragma once

#include "model/present/session/game_camera.h"
#include "model/replay/recording.h"

#include <diorama/game.h>

namespace diorama {

// This file defines the types that the public headers hide. Inside the namespace `runtime`, an unqualified name
// means the public type, and `diorama::` selects the model's type.

struct runtime::Project::Contents {
    std::string file;
    diorama::Project project;
};

struct runtime::Game::Run {
    Recording recording;
    GameCamera camera;
    /// The project's file, for messages.
    std::string file;

    const World& world() const { return recording.world(); }
};

inline runtime::Point toPublic(Vec2 point) {
    return {point.x, point.y};
}
inline runtime::Size toPublic(Vec2i size) {
    return {size.x, size.y};
}
inline runtime::Color toPublic(Color color) {
    return {static_cast<std::uint8_t>(color.rgb >> 16U), static_cast<std::uint8_t>(color.rgb >> 8U),
            static_cast<std::uint8_t>(color.rgb), color.alpha};
}

} // namespace diorama
