#pragma once

#include "model/exchange/element.h"

#include <QByteArray>
#include <QString>

namespace diorama {

// The readers throw FileError, also for nesting past the limit.
Element readXml(const QString& path);
Element readJson(const QString& path);

/// Empty if a text holds a character that XML cannot.
std::optional<QByteArray> xmlText(const Element& root);
QByteArray jsonText(const Element& root);

} // namespace diorama
