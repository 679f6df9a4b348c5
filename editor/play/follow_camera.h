#pragma once

#include "model/project/level.h"
#include "render/view.h"

namespace diorama {

/// The editor's zoom, unless the player would be too small to steer at it.
double playScale(const View& view, const Level& level);

/// The view's centre that shows `player` best: on it, but with no more outside the level than need be.
Vec2 followCentre(const View& view, const Level& level, Vec2 player);

} // namespace diorama
