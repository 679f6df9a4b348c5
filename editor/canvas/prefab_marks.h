#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Outlines the prefab copies of the current level. The original and the selected copy always have a label, and
/// the others have one while it can be clicked. The selected copy's overridden tiles are marked.
void paintPrefabCopies(Overlay& overlay, const Workspace& workspace);

/// These two return the topmost copy whose label, or whose cells, are under the pointer, or null.
const PrefabCopy* copyLabelledAt(const Level& level, const Pointer& pointer);
const PrefabCopy* copyAt(const Level& level, Vec2 point);

} // namespace diorama
