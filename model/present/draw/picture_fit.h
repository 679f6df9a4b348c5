#pragma once

#include "model/project/project.h"

namespace diorama {

/// How an entity type's pictures fill the boxes of its entities.
struct PictureFit {
    RenderMode mode = RenderMode::Automatic;
    /// The point of the picture that lies on the same point of the box, if the picture is not stretched to it.
    Vec2 pivot{};
    Vec2i leadingBorders{};
    Vec2i trailingBorders{};
};

/// A part of a picture, and the part of the box that it is stretched over.
struct PicturePatch {
    CellRange pixels;
    Box box;
};

/// Cuts a picture into the patches that draw it in a box whose top-left corner is the origin. A picture of a
/// single pixel is a plain colour, and always fills the box.
std::vector<PicturePatch> patchesOf(const PictureFit& fit, Vec2i imageSize, Vec2 boxSize);

} // namespace diorama
