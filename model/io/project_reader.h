#pragma once

#include "model/project/project.h"

#include <filesystem>

namespace diorama {

/// Reads a project or a replay; image paths are resolved against `folder`. Throws ParseError for what the model
/// cannot hold. What it can hold, such as a dangling reference, is left for `findProblems`.
Project parseProject(std::string_view yaml, const std::filesystem::path& folder);

/// An `Object` or a `Property` on its own. Throws ParseError.
template <class Struct>
Struct parseRecord(std::string_view yaml, const std::filesystem::path& folder);

} // namespace diorama
