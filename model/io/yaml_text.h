#pragma once

#include "model/io/yaml_tree.h"

namespace diorama {

/// Text as a scalar that every YAML reader takes for that text: `no` and `1e3` are quoted.
std::string yamlString(std::string_view text);

/// Any value on one line, in flow style.
std::string yamlLine(const YamlNode& node);

} // namespace diorama
