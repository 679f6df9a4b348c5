#pragma once

#include "app/export/sprites.h"

namespace diorama {

/// The frames of all the clips in one image.
struct PackedSheet {
    struct Cell {
        QRect inSheet;
        /// The part of the whole frame that the cell holds.
        QRect inFrame;
    };

    QImage image;
    /// One cell for each frame, clip by clip. Equal frames may share a place in the sheet.
    std::vector<Cell> cells;
};

/// Lays the frames out in rows. Throws std::length_error if the sheet would be too large.
PackedSheet packSheet(const Sprites& sprites, const SpriteOptions& options);

/// Describes a sheet in Aseprite's array layout, with a tag for each clip and a slice for the pivot.
QByteArray sheetJson(const Sprites& sprites, const PackedSheet& sheet, const SpriteOptions& options,
                     const QString& imageName);

} // namespace diorama
