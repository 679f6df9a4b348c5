#pragma once

#include "model/exchange/export.h"

namespace diorama {

/// Draws the export's sheets, and adds them to its files.
Export withSheetsDrawn(Export plan);

/// Makes the folders that the files need inside that of the first, which is written last. Throws FileError.
void writeExport(const Export& drawn);

} // namespace diorama
