#pragma once

#include <string>

namespace diorama {

/// Returns the Markdown of docs/fields.md, the manual's page that lists every YAML key. The page is generated from
/// the `Schema` tables.
std::string fieldReference();

} // namespace diorama
