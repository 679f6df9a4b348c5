#pragma once

#include "render/renderer.h"

namespace diorama {

/// A camera above the ground that is dragged after the first player, as if on a rod.
struct ChaseCamera {
    /// On the ground below it.
    Vec2 at;
    Vec2 target;
    double height = 20;

    // The world must have a player.
    static ChaseCamera behindPlayer(const World& world);
    void dragAfter(const World& world);

    /// From the ground to a surface of that size. It holds only for points ahead.
    QTransform projection(Vec2 size) const;
};

struct ShownGhost {
    const World* world = nullptr;
    Color color;
};

/// The level as a plane in perspective, with its grid.
void paintChaseView(QPainter& painter, Renderer& renderer, Vec2 size, const ChaseCamera& camera,
                    const World& world, std::span<const ShownGhost> ghosts);

} // namespace diorama
