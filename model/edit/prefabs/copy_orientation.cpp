#include "model/edit/prefabs/copy_orientation.h"

namespace diorama {
namespace {

Piece flippedLike(const Project& project, Piece piece, const PrefabCopy& copy) {
    if (copy.flipX)
        piece = transformedPiece(project, piece, StampTransform::FlipHorizontal);
    return copy.flipY ? transformedPiece(project, piece, StampTransform::FlipVertical) : piece;
}

} // namespace

Piece pieceOf(const Prefab& prefab) {
    return {prefab.size, prefab.tileSize, prefab.layers};
}

bool isBlankPart(const Prefab& prefab, const PrefabPartId& layer) {
    return isBlank({prefab.size, prefab.tileSize,
                    prefab.layers.filtered([&](const Layer& any) { return any.id.text() == layer.text(); })});
}

Piece orientedPiece(const Project& project, const Prefab& prefab, const PrefabCopy& copy) {
    const Piece flipped = flippedLike(project, pieceOf(prefab), copy);
    return copy.isRotated ? transformedPiece(project, flipped, StampTransform::Clockwise) : flipped;
}

Piece uprightPiece(const Project& project, Piece piece, const PrefabCopy& copy) {
    if (copy.isRotated)
        piece = transformedPiece(project, piece, StampTransform::Anticlockwise);
    return flippedLike(project, std::move(piece), copy);
}

void transformOrientation(PrefabCopy& copy, StampTransform transform) {
    if (!rotates(transform)) {
        // The flips come before the rotation, which swaps their axes.
        bool& flip = (transform == StampTransform::FlipHorizontal) != copy.isRotated ? copy.flipX : copy.flipY;
        flip = !flip;
        return;
    }
    // A half turn is stored as both flips.
    if ((transform == StampTransform::Clockwise) == copy.isRotated) {
        copy.flipX = !copy.flipX;
        copy.flipY = !copy.flipY;
    }
    copy.isRotated = !copy.isRotated;
    copy.size = {copy.size.y, copy.size.x};
}

} // namespace diorama
