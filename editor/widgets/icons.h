#pragma once

#include <QIcon>

namespace diorama {

/// An icon of `resources/icons`, sharp at any size. Without a tint it takes the theme's text colour as it is
/// drawn.
QIcon icon(const QString& name, const QColor& tint = {});

} // namespace diorama
