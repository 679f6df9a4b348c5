#pragma once

#include "model/core/box.h"

#include <QImage>

#include <optional>

class QWidget;

namespace diorama {

/// Asks for a piece of an atlas. Empty if the user cancels.
std::optional<CellRange> askForRegion(QWidget* window, const QImage& image, const CellRange& current);

} // namespace diorama
