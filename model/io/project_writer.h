#pragma once

#include "model/project/project.h"

#include <filesystem>

namespace diorama {

/// The YAML of a file in `folder`. Equal projects give the same bytes.
std::string projectText(const Project& project, const std::filesystem::path& folder);

} // namespace diorama
