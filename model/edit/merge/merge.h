#pragma once

#include "model/edit/merge/versions.h"

namespace diorama {

struct Merged {
    /// Wherever there is a conflict, it holds ours.
    Project project;
    Conflicts conflicts;
};

/// Keeps the changes of both sides, cell by cell, field by field and object by object.
Merged mergeProjects(Versions<Project> versions);

} // namespace diorama
