#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// Returns whether a JSON file describes a sprite sheet, in Aseprite's hash or array form.
bool isAsepriteSheet(const Element& root);

/// Returns a project with one sprite, which is named after the JSON file. Throws FileError.
Import importAsepriteSheet(const Element& root);

/// Returns the JSON file that has the same name as the image, if there is one and it describes a sprite sheet.
std::optional<QString> asepriteJsonBeside(const QString& imagePath);

} // namespace diorama
