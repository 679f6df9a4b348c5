#pragma once

#include <string>

namespace diorama {

/// The manual's page of all keys, as Markdown, made from the field tables.
std::string fieldReference();

} // namespace diorama
