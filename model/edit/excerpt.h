#pragma once

#include "model/project/project.h"

namespace diorama {

// An excerpt is a small project that holds copied things and everything that they use, so that any window can
// paste them.

/// Returns an excerpt that holds one stamp.
Project excerptOf(const Project& project, const Stamp& stamp);
/// Returns an excerpt that holds the objects, in one level with one layer.
Project excerptOf(const Project& project, const Level& level, const std::vector<ObjectId>& objects);

/// Adds the excerpt's tilesets, rule sets, players, types, rigs and variables to the project, unless the project
/// already has them. If the project has a tileset with the same name but different art, the excerpt's tileset is
/// renamed. Returns the excerpt with its ids changed to those in the project.
Project addExcerptDependencies(Project& project, Project excerpt);

} // namespace diorama
