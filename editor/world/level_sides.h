#pragma once

#include "editor/document/workspace.h"

namespace diorama {

/// Returns the menu text for one of the `levelSides`.
QString labelOfSide(Vec2i side);

/// Adds a level on one side of another, as one undo step. If there is no room, it says so and returns nothing.
std::optional<LevelId> addLevelOnSide(Workspace& workspace, const LevelId& neighbour, Vec2i side);

} // namespace diorama
