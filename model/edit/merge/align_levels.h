#pragma once

#include "model/edit/merge/versions.h"

namespace diorama {

/// Gives all three the size and tile size that one side chose, so that a cell is the same place in each. Where
/// that cannot be done, it is a conflict, and theirs becomes the base.
void alignLevels(Versions<Level>& level, const ConflictSite& site, Conflicts& conflicts);

} // namespace diorama
