#pragma once

#include "model/core/box.h"

#include <QImage>
#include <QString>

#include <optional>
#include <vector>

namespace diorama {

/// How a sprite sheet is cut into frames, or a tileset's image into tiles.
struct SheetGrid {
    Vec2i frameSize{32, 32};
    int margin = 0;
    int spacing = 0;

    /// Returns how many whole frames fit across and down an image.
    Vec2i countIn(Vec2i imageSize) const;
    CellRange regionOf(Vec2i cell) const;

    bool operator==(const SheetGrid&) const = default;
};

struct GridGuess {
    enum class Basis {
        /// Transparent gaps separate the frames exactly.
        Gaps,
        /// The file's name gives the size, as in "run_32x48.png", or the count, as in "run_strip6.png".
        FileName,
        /// The gaps allow this grid, but the drawings touch, or another grid would fit too.
        RoughGaps,
        /// Nothing in the image shows where a frame ends.
        Nothing
    };

    SheetGrid grid{};
    Basis basis = Basis::Nothing;
    /// Whether the image holds several separate drawings of about the same size, as a tileset does not.
    bool looksLikeFrames = false;

    bool isSure() const { return basis == Basis::Gaps || basis == Basis::FileName; }
};

/// Returns the image with its background transparent. An opaque image's background is the colour of its corners.
QImage withoutSheetBackground(const QImage& source);
/// Returns the size in a name such as "run_32x48.png".
std::optional<Vec2i> sizeInFileName(const QString& fileName);

GridGuess guessSheetGrid(const QImage& source, const QString& fileName = {});

} // namespace diorama
