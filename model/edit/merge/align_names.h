#pragma once

#include "model/edit/merge/versions.h"

namespace diorama {

/// Makes an id mean the same thing in all three versions. What one side only renamed is renamed in the others, and
/// where both added different things under one name, theirs gets a free one.
void alignNames(Versions<Project>& versions, Conflicts& conflicts);

} // namespace diorama
