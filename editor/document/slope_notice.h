#pragma once

#include "editor/document/workspace.h"

// A flipped slope value becomes the value that has the new slope. If its set has none, the collision is flipped
// but the art is not, because rules do not see flips. These functions tell the user when that has happened.
namespace diorama {

/// Looks at the cells of the current level that differ from those of `before`.
void reportUnmatchedSlopes(Workspace& workspace, const Level& before);
void reportUnmatchedSlopes(Workspace& workspace, const Stamp& stamp);

} // namespace diorama
