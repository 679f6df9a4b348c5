#pragma once

#include "model/project/project.h"

namespace diorama {

/// Replaces an auto-layer with plain layers that look and play the same. If it needs several, they are put in a
/// group. Tiles that are off the grid become tile objects.
void bakeAutoLayer(const Project& project, Level& level, const LayerId& layer);
/// Returns the level with all its auto-layers baked.
Level withPlainLayers(const Project& project, Level level);
/// Returns the project with all its auto-layers baked, and without its rule sets.
Project withPlainLayers(Project project);

} // namespace diorama
