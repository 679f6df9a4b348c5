#pragma once

#include "model/edit/piece.h"

namespace diorama {

Piece pieceOf(const Prefab& prefab);
/// Returns whether a layer of the prefab has neither a tile nor an object.
bool isBlankPart(const Prefab& prefab, const PrefabPartId& layer);

/// Returns the prefab flipped and rotated as a copy shows it.
Piece orientedPiece(const Project& project, const Prefab& prefab, const PrefabCopy& copy);
/// Undoes the flips and the rotation of a copy.
Piece uprightPiece(const Project& project, Piece piece, const PrefabCopy& copy);

/// Changes a copy's flips, rotation and size to say that it was transformed once more. Nothing else changes.
void transformOrientation(PrefabCopy& copy, StampTransform transform);

} // namespace diorama
