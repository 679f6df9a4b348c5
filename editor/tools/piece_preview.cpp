#include "editor/tools/piece_preview.h"

#include "model/autotile/auto_layers.h"

namespace diorama {
namespace {

/// Returns the piece on empty copies of the level's layers, so that the level's own auto-layers draw its values.
Level previewLevelOf(const Project& project, const Level& level, const Piece& piece) {
    Level shown = level;
    shown.size = piece.size;
    shown.background.alpha = 0;
    shown.layers.removeIf([](const Layer& layer) { return layer.as<ImageLayer>() != nullptr; });
    for (std::size_t index = 0; index < shown.layers.size(); ++index) {
        Layer& layer = shown.layers.editAt(index);
        if (TileLayer* tiles = layer.as<TileLayer>())
            *tiles = {tiles->collides, tiles->tilesets, {}, tiles->order, tiles->tiling};
        else if (layer.as<ObjectLayer>())
            layer.content = ObjectLayer();
    }
    placePiece(project, shown, piece, {});
    redrawAutoLayers(project, shown);
    for (std::size_t index = 0; index < shown.layers.size(); ++index)
        if (!shown.layers[index].as<GroupLayer>())
            shown.layers.editAt(index).opacity *= 0.8;
    return shown;
}

} // namespace

void PiecePreview::paint(Overlay& overlay, Workspace& workspace, const Piece& piece, Vec2i corner) {
    const Level& level = *workspace.tabs().level();
    if (revision_ != workspace.tabs().levelRevision() || piece_ != piece)
        shown_ = previewLevelOf(workspace.project(), level, piece);
    revision_ = workspace.tabs().levelRevision();
    piece_ = piece;
    const Box box = boxOf({corner, corner + piece.size}, level.tileSize);
    const View& view = overlay.view();
    overlay.painter().save();
    workspace.rendering().renderer().paintLevel(
        overlay.painter(), {view.scale, view.toSurface(box.min), view.size}, workspace.project(), shown_);
    overlay.painter().restore();
    overlay.shape(ConvexShape::box(box), theme().accent);
}

} // namespace diorama
