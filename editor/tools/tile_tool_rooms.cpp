#include "editor/document/room_operations.h"
#include "editor/tools/tile_tool.h"
#include "render/qt_types.h"

// This file holds the part of `TileTool` that paints stamps of several layers.
namespace diorama {

bool TileTool::paintsRoom() const {
    const bool erases = pointer() && pointer()->control() && fillsRegions(workspace().activeTool().choice());
    return paintMode() == PaintMode::Stamp && !erases &&
           !workspace().palette().paintSettings().stamp().layers.empty();
}

std::pair<Piece, Vec2i> TileTool::pieceFor(const Dab& dab) const {
    const Piece piece = pieceOf(workspace().palette().paintSettings().stamp());
    const CellSet cells(masked(dab));
    if (fillsRegions(workspace().activeTool().choice()))
        return {repeatedPiece(piece, dab.origin, cells), cells.bounds().min};
    return {croppedPiece(workspace().project(), piece, cells.movedBy(Vec2i{} - dab.origin, {{}, piece.size})),
            dab.origin};
}

void TileTool::paintRoom(Project& project, const std::vector<Dab>& dabs) {
    for (const Dab& dab : dabs)
        if (!masked(dab).empty()) {
            const auto [piece, corner] = pieceFor(dab);
            RoomOperations(workspace()).place(project, piece, corner, CellSet(masked(dab)));
        }
}

void TileTool::previewRoom(Overlay& overlay, const std::vector<Dab>& dabs) {
    constexpr int maxPreviewCells = 100'000;
    for (const Dab& dab : dabs) {
        const Cells cells = masked(dab);
        if (const Vec2i size = CellSet(cells).bounds().size();
            !cells.empty() && size.x * size.y < maxPreviewCells) {
            const auto [piece, corner] = pieceFor(dab);
            piecePreview_.paint(overlay, workspace(), piece, corner);
        }
        shade(overlay, cells, withAlpha(theme().accent, 40));
    }
}

} // namespace diorama
