#pragma once

#include "model/exchange/element.h"

#include <QByteArray>
#include <QString>

namespace diorama {

// Tiled's XML and JSON say the same in two shapes. The rest of the code knows one: the XML's, without the elements
// that only wrap a list.

bool isTiledXml(const QString& path);
/// A map, tileset or template. Throws FileError.
Element readTiledFile(const QString& path);
Element fromTiledJson(Element root);
/// In the dialect that the name asks for. Throws FileError.
QByteArray tiledText(Element root, const QString& path);

} // namespace diorama
