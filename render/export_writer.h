#pragma once

#include "model/core/error.h"
#include "model/exchange/export.h"

namespace diorama {

/// Draws the export's sheets, and adds them to its files.
Export withSheetsDrawn(Export plan);

/// Writes the files, and makes the folders that they need. Where Diorama chose a file's name, it replaces only
/// what an export wrote, or what the user has `agreed` to. Otherwise it throws FileError, and writes nothing.
void writeExport(const Export& drawn, const std::set<QString>& agreed = {});

FileError notOursToReplace(const QString& path, bool wasEdited);

} // namespace diorama
