#pragma once

#include "model/project/project.h"

namespace diorama {

// What is copied travels as a project of its own, with all that it uses, so that any window can paste it.

/// A project with one stamp.
Project excerptOf(const Project& project, const Stamp& stamp);
/// A project with one level of one layer.
Project excerptOf(const Project& project, const Level& level, const std::vector<ObjectId>& objects);

/// Adds the tilesets, types and rigs that the project lacks, and gives the excerpt as it reads there. A tileset
/// whose name is taken by other art gets a new name.
Project adopt(Project& project, Project excerpt);

} // namespace diorama
