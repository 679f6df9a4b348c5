#pragma once

#include <QImage>

namespace diorama {

/// Returns a rounded square in a colour, for use as an icon.
QImage swatchImage(const QColor& color);

} // namespace diorama
