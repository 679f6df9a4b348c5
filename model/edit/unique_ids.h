#pragma once

#include "model/project/project.h"

namespace diorama {

/// Gives a new `iid` to each level and object that an edit has left with the `iid` of another, as copying does.
/// The one that had it before the edit keeps it.
void separateIids(const Project& before, Project& after);

} // namespace diorama
