#pragma once

#include "model/merge/versions.h"

namespace diorama {

struct Merged {
    /// Wherever there is a conflict, it holds the current side, and its list of conflicts holds both.
    Project project;
    /// The messages of the conflicts that this merge found. Those of earlier merges are not among them.
    std::vector<std::string> newConflicts{};
};

/// Keeps the changes of both sides, cell by cell, field by field and object by object.
Merged mergeProjects(Versions<Project> versions);

} // namespace diorama
