#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"
#include "model/edit/piece.h"

namespace diorama {

/// Draws a piece over the current level, as it would look there. It keeps what the piece's auto-layers drew until
/// the piece or the project changes.
class PiecePreview {
public:
    void paint(Overlay& overlay, Workspace& workspace, const Piece& piece, Vec2i corner);

private:
    Piece piece_;
    LevelRevision revision_;
    Level shown_;
};

} // namespace diorama
