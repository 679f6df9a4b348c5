#pragma once

#include "model/exchange/losses.h"
#include "model/io/problems.h"

#include <QString>

namespace diorama {

struct Import {
    Project project;
    Losses losses{};
    /// Colour tilesets that stand for IntGrid values. Their collisions are guessed from their names.
    std::vector<TilesetId> valueSets{};
};

/// Whether the name ends as a file of Tiled, LDtk or DragonBones does.
bool hasForeignSuffix(const QString& path);

/// Reads a file of any format. The probe tells images' sizes. Throws FileError.
Import importFile(const QString& path, const ImageProbe& probe);

/// Zero if the image cannot be read.
Vec2i probedSize(const ImageProbe& probe, const ImagePath& image);

/// The tileset's place in the layer's list, to which it is added if need be. Throws FileError past the limit.
std::size_t slotInLayer(TileLayer& layer, const TilesetId& tileset, const Element& where);

} // namespace diorama
