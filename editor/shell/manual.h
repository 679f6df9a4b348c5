#pragma once

class QWidget;

namespace diorama {

/// Opens the pages of `docs`, which ship inside the program, in a window of their own.
void showManual(QWidget* parent);

} // namespace diorama
