#include "editor/level/value_marks.h"

#include "editor/document/target_layer.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/tiles/tilesets.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {
namespace {

/// The part of a tile layer that is on the screen.
struct CellsOnScreen {
    View view;
    Vec2i tileSize;
    CellRange cells;

    CellsOnScreen(const View& levelView, const Level& level, const Layer& layer)
        : view{levelView.scale, levelView.toSurface(resolved(level, layer).offset), levelView.size},
          tileSize(level.tileSize),
          cells(cellsUnder(view.visible(), tileSize).clippedTo(level.cells())) {}

    /// Marks on smaller cells would hide the art, and there would be too many of them to draw quickly.
    bool hasRoomForMarks() const { return std::min(tileSize.x, tileSize.y) * view.scale >= 6; }

    QRect rectOf(const CellRange& range) const {
        const Box box = view.toSurface(boxOf(range, tileSize));
        return toQt(Box{roundedTo(box.min, 0), roundedTo(box.max, 0)}).toRect();
    }
};

/// Calls `visit(CellRange)` for each stretch of a run of cells in which `holds(Vec2i)` is true.
template <class Condition, class Visitor>
void forEachStretchOf(const CellRange& run, Condition holds, Visitor visit) {
    for (Vec2i at = run.min; at.x < run.max.x; ++at.x) {
        const Vec2i start = at;
        while (at.x < run.max.x && holds(at))
            ++at.x;
        if (at.x > start.x)
            visit(CellRange{start, {at.x, run.max.y}});
    }
}

/// Draws a line just inside the border between a run of equal values and all other values.
void outlineValues(QPainter& painter, const CellsOnScreen& screen, const TileGrid& grid, const CellRange& run,
                   const QColor& color) {
    const Cell value = grid.at(run.min);
    const QRect rect = screen.rectOf(run);
    if (grid.at(run.min - Vec2i{1, 0}) != value)
        painter.fillRect(rect.left(), rect.top(), 1, rect.height(), color);
    if (grid.at({run.max.x, run.min.y}) != value)
        painter.fillRect(rect.right(), rect.top(), 1, rect.height(), color);
    for (const int step : {-1, 1})
        forEachStretchOf(
            run,
            [&](Vec2i at) {
                return grid.at({at.x, at.y + step}) != value;
            },
            [&](const CellRange& stretch) {
                const QRect edge = screen.rectOf(stretch);
                painter.fillRect(edge.left(), step < 0 ? edge.top() : edge.bottom(), edge.width(), 1, color);
            });
}

/// Fills the values for which no auto-layer shows a tile. With `marksAll`, the others get an outline, which
/// leaves their art clear to see.
void paintHiddenValues(Overlay& overlay, Workspace& workspace, const Layer& layer, bool marksAll) {
    const Level& level = *workspace.tabs().level();
    const Tileset* values = valueSetOf(workspace.project(), layer);
    if (!values || layer.visible || !isShownForEditing(workspace.project(), level, layer))
        return;
    std::vector<const TileLayer*> art;
    for (const LayerId& reader : autoLayersReading(level, layer.id))
        if (resolved(level, *level.layers.find(reader)).visible)
            art.push_back(findTiles(level, reader));
    const auto isBare = [&](Vec2i at) {
        return std::ranges::all_of(art, [&](const TileLayer* tiles) {
            const int span = std::max(1, tiles->tiling.span);
            return tiles->drawn.at({at.x / span, at.y / span}).empty() && tiles->cells.at(at).empty();
        });
    };
    const CellsOnScreen screen(overlay.view(), level, layer);
    QPainter& painter = overlay.painter();
    if (!screen.hasRoomForMarks()) {
        painter.setOpacity(0.5);
        if (art.empty())
            workspace.rendering().renderer().paintTiles(painter, screen.view, workspace.project(), level.tileSize,
                                                        *layer.as<TileLayer>());
        painter.setOpacity(1);
        return;
    }
    const TileGrid& grid = layer.as<TileLayer>()->cells;
    grid.forEachRun(screen.cells, [&](const CellRange& run, Cell value) {
        if (value.empty())
            return;
        const QColor color = toQt(tileEntry(*values, value.tile()).color);
        forEachStretchOf(run, isBare, [&](const CellRange& stretch) {
            painter.fillRect(screen.rectOf(stretch), withAlpha(color, 120));
        });
        if (marksAll)
            outlineValues(painter, screen, grid, run, withAlpha(color, 160));
    });
}

void paintOverrideMarks(Overlay& overlay, const Level& level, const Layer& layer) {
    const CellsOnScreen screen(overlay.view(), level, layer);
    if (!screen.hasRoomForMarks())
        return;
    QPainter& painter = overlay.painter();
    layer.as<TileLayer>()->cells.forEachRun(screen.cells, [&](const CellRange& run, Cell tile) {
        for (Vec2i at = run.min; !tile.empty() && at.x < run.max.x; ++at.x) {
            const QRectF cell = QRectF(screen.rectOf(CellRange::between(at, at))).adjusted(0.5, 0.5, -0.5, -0.5);
            const double side = std::min(10.0, cell.width() / 2);
            painter.setPen(theme().accent);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(cell);
            painter.setBrush(theme().accent);
            painter.drawPolygon(QPolygonF(QList<QPointF>{cell.topLeft(), cell.topLeft() + QPointF(side, 0),
                                                         cell.topLeft() + QPointF(0, side)}));
        }
    });
}

bool worksOnCells(ToolId tool) {
    constexpr std::array tools{ToolId::Marquee, ToolId::Wand, ToolId::SameTile,  ToolId::Brush,  ToolId::Terrain,
                               ToolId::Eraser,  ToolId::Fill, ToolId::Rectangle, ToolId::Ellipse};
    return std::ranges::count(tools, tool) > 0;
}

} // namespace

void paintValueMarks(Overlay& overlay, Workspace& workspace) {
    const Level& level = *workspace.tabs().level();
    const Layer* layer = workspace.tabs().layer();
    if (!layer)
        return;
    if (!isAutoLayer(*layer))
        return paintHiddenValues(overlay, workspace, *layer, worksOnCells(workspace.activeTool().id()));
    for (const LayerId& id : layer->as<TileLayer>()->tiling.sources)
        if (const Layer* source = level.layers.find(id))
            paintHiddenValues(overlay, workspace, *source, false);
    if (resolved(level, *layer).visible)
        paintOverrideMarks(overlay, level, *layer);
}

QString describeValueAt(const Tabs& tabs, Vec2 point) {
    const Layer* layer = tabs.layer();
    if (!layer || !holdsTiles(*layer))
        return {};
    const Vec2i at = cellAt(point - resolved(*tabs.level(), *layer).offset, tabs.level()->tileSize);
    const Cell cell = layer->as<TileLayer>()->cells.at(at);
    if (cell.empty())
        return {};
    if (const Tileset* values = valueSetOf(tabs.project(), *layer))
        return toQt(valueName(*values, cell.tile()));
    return isAutoLayer(*layer) ? QCoreApplication::translate("ValueMarks", "painted by hand") : QString();
}

} // namespace diorama
