#include "editor/tools/art_preview.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/auto_layout.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// Returns the pixels of the screen that are covered by the tiles that differ between two versions of a level.
QRegion redrawnRegion(const Project& project, const Level& before, const Level& after, const CellRange& changed,
                      const View& view) {
    // A pattern reaches four cells, and so may the pattern of an auto-layer that reads the first one.
    constexpr int reach = 8;
    QRegion region;
    for (const Layer& layer : after.layers) {
        const TileLayer* old = findTiles(before, layer.id);
        if (!old || !isAutoLayer(layer) || !resolved(after, layer).visible)
            continue;
        const TileLayer& now = *layer.as<TileLayer>();
        const std::shared_ptr<const AutoLayout> layout = layoutOf(project, after, now);
        const Vec2 offset = resolved(after, layer).offset;
        const int span = std::max(1, now.tiling.span);
        const CellRange ruleCells{{changed.min.x / span, changed.min.y / span},
                                  {changed.max.x / span + 1, changed.max.y / span + 1}};
        ruleCells.grown(reach).clippedTo(after.cells()).forEach([&](Vec2i cell) {
            if (std::ranges::equal(old->drawn.at(cell), now.drawn.at(cell)))
                return;
            for (const DrawnStack stack : {old->drawn.at(cell), now.drawn.at(cell)})
                for (const DrawnTile& tile : stack) {
                    const Box box = boxOfDrawnTile(*layout, cell, tile);
                    region += toQt(Box{roundedTo(view.toSurface(box.min + offset), 0),
                                       roundedTo(view.toSurface(box.max + offset), 0)})
                                  .toRect();
                }
        });
    }
    return region & toQt(Box{{}, view.size}).toRect();
}

} // namespace

void previewAutoLayers(Overlay& overlay, Workspace& workspace, const LayerId& source, const TileLayer& tiles,
                       const CellRange& changed) {
    // The preview is made again for every frame, so that of a large fill shows only the values' colours.
    constexpr int maxCells = 2'500;
    const Project& project = workspace.project();
    const Level& before = *workspace.tabs().level();
    if (!findTiles(before, source) || autoLayersReading(before, source).empty() ||
        changed.size().x * changed.size().y > maxCells)
        return;
    Level after = before;
    *editTiles(after, source) = tiles;
    updateAutoLayers(project, before, after);
    const View& view = overlay.view();
    const QRegion region = redrawnRegion(project, before, after, changed, view);
    if (region.isEmpty())
        return;
    const QRect bounds = region.boundingRect();
    const double ratio = overlay.painter().device()->devicePixelRatioF();
    QImage image(bounds.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(theme().canvas);
    QPainter painter(&image);
    workspace.rendering().renderer().paintLevel(
        painter, {view.scale, view.origin - fromQt(QPointF(bounds.topLeft())), toVec2(fromQt(bounds.size()))},
        project, after, {.ticks = workspace.rendering().animationTicks()});
    painter.end();
    for (const QRect& rect : region)
        overlay.painter().drawImage(
            QRectF(rect), image,
            QRectF(QPointF(rect.topLeft() - bounds.topLeft()) * ratio, QSizeF(rect.size()) * ratio));
}

} // namespace diorama
