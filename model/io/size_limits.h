#pragma once

#include "model/io/yaml_tree.h"
#include "model/project/project.h"

namespace diorama {

// Limits on a whole project. Each is checked before the work that it bounds, and throws ParseError.

/// Looks only at the text, since parsing so many would take a long time.
void checkRecordCount(std::string_view yaml);

/// A few bytes of `rows` can stand for megabytes of cells.
void checkPaintedArea(const YamlNode& root);

/// So that nothing is written that could not be read again.
void checkPaintedArea(const Project& project);

} // namespace diorama
