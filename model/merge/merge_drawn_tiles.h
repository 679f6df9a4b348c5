#pragma once

#include "model/merge/versions.h"

namespace diorama {

/// Draws the auto-layers of a project that was merged without its drawn tiles. `versions` still have theirs, and
/// use the same names as `merged`. A cell keeps its tiles unless the merge changed what its rules find or draw, so
/// imported tiles stay as they were. There is never a conflict: if both sides have other tiles than the base for
/// the same values, the current side's are kept.
void mergeDrawnTiles(Versions<Project> versions, Project& merged);

} // namespace diorama
