#pragma once

#include "model/project/project.h"

namespace diorama {

// Groups, shared settings and layer offsets, worked out into plain values.

/// The groups that hold a layer, the innermost first. A cycle ends the list.
std::vector<const Layer*> groupsAround(const Level& level, const Layer& layer);

/// With what its groups add: it is hidden or locked if any is, and their opacity, tint, offset and parallax
/// combine.
Layer resolved(const Level& level, const Layer& layer);

/// With its shared settings, if it has any, in place of its own.
Object resolved(const Project& project, Object object);

/// As it is drawn and played: all layers and objects are resolved, and an object layer's offset is added to its
/// objects.
Level resolved(const Project& project, const Level& level);

} // namespace diorama
