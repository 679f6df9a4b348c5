#pragma once

#include "editor/canvas/overlay.h"
#include "render/chase_view.h"

namespace diorama {

/// The whole level in a corner during a run, with the player, the ghosts and the camera.
class Overview {
public:
    void paint(Overlay& overlay, Renderer& renderer, const World& world, std::span<const ShownGhost> ghosts,
               const std::optional<ChaseCamera>& chase);

private:
    /// What `picture_` shows.
    Shared<Level> level_;
    QImage picture_;
};

} // namespace diorama
