#pragma once

#include "model/io/yaml_tree.h"
#include "model/project/project.h"

namespace diorama {

// These functions check the limits on a whole project, and throw ParseError. Each check runs before the work that
// it limits.

/// Checks the number of objects, layers and properties. It only scans the text, because parsing a file that has
/// too many would take a long time.
void checkRecordCount(std::string_view yaml);

/// Checks the painted area before the cells are parsed, because a few bytes of `rows` can expand to megabytes of
/// cells.
void checkPaintedArea(const YamlNode& root);

/// Checks the painted area before saving, so that no file is written that could not be read again.
void checkPaintedArea(const Project& project);

/// Checks the number of tiles that the rules of one auto-layer have drawn.
void checkDrawnCount(std::int64_t count, int line);

} // namespace diorama
