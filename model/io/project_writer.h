#pragma once

#include "model/project/project.h"

#include <filesystem>

namespace diorama {

/// The YAML of a file in `folder`. Equal projects give the same bytes.
std::string projectText(const Project& project, const std::filesystem::path& folder);

/// One key of a record, with its value as a line of YAML.
struct WrittenField {
    std::string key;
    std::string yaml;
};

/// The keys that a file in `folder` would hold for an `Object` or a `Property`.
template <class Struct>
std::vector<WrittenField> writtenFields(const Struct& record, const std::filesystem::path& folder);

} // namespace diorama
