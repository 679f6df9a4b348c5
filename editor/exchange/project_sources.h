#pragma once

#include "editor/document/document.h"

namespace diorama {

/// Throws FileError if an export to this path would replace the project's own file, or one of its images.
void protectProjectFiles(const QString& path, const Document& document);

} // namespace diorama
