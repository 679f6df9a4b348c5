#pragma once

#include <QString>

namespace diorama {

/// Shows the window, with `file` open unless it is empty, until the user quits. A QApplication must exist.
int runEditor(const QString& file);

} // namespace diorama
