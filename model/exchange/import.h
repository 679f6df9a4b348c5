#pragma once

#include "model/exchange/losses.h"
#include "model/io/problems.h"

#include <QString>

namespace diorama {

/// The result of an import: the project, and the warnings about what was changed or not imported.
struct Import {
    Project project;
    Losses losses{};
    /// The sets of values of LDtk's IntGrid layers. Each value's collision is guessed from its name.
    std::vector<TilesetId> intGridTilesets{};
    bool isFromLdtk = false;
};

/// Returns whether the file name has a suffix that Tiled, LDtk, DragonBones or Aseprite uses.
bool hasForeignSuffix(const QString& path);

/// Reads a project or a file of any format that can be imported. `probe` supplies the sizes of images. Throws
/// FileError.
Import importFile(const QString& path, const ImageProbe& probe);

/// Returns the size of an image, or zero if the image cannot be read.
Vec2i probedSize(const ImageProbe& probe, const ImagePath& image);

/// Returns the index of the tileset in the layer's list of tilesets, and adds it to the list if necessary. Throws
/// FileError if the layer would have too many tilesets.
std::size_t tilesetIndexInLayer(TileLayer& layer, const TilesetId& tileset, const Element& where);

} // namespace diorama
