#include "editor/tools/tile_tools.h"

#include "model/edit/paint.h"
#include "render/qt_types.h"

namespace diorama {

QString TileTool::obstacle() const {
    if (!erases() && workspace().tile().tileset.empty())
        return tr("There are no tiles to paint with. Add a tileset in the Palette.");
    const LayerChoice choice(workspace(), TileLayer());
    if (const Layer* layer = choice.existing(); layer && !erases()) {
        TileLayer trial{true, layer->as<TileLayer>()->tilesets, {}};
        if (!cellFor(trial, workspace().tile().tileset, 0))
            return tr("This layer holds as many tilesets as it can. Add another layer.");
    }
    return choice.obstacle();
}

QString TileTool::hint() const {
    return obstacle().isEmpty() ? usage() : obstacle();
}

Qt::CursorShape TileTool::cursor() const {
    return obstacle().isEmpty() ? Qt::CrossCursor : Qt::ForbiddenCursor;
}

Vec2i TileTool::cellUnder(const Pointer& pointer) const {
    const Level& level = *workspace().level();
    const Layer* layer = LayerChoice(workspace(), TileLayer()).existing();
    const Box near = level.bounds().grown(1.0 * limits::levelSide * std::min(level.tileSize.x, level.tileSize.y));
    return cellAt(near.clamp(pointer.at - (layer ? layer->offset : Vec2{})), level.tileSize);
}

void TileTool::rightClick(const Pointer& pointer) {
    const Level& level = *workspace().level();
    const Layer* current = LayerChoice(workspace(), TileLayer()).existing();
    std::optional<TilePlace> picked;
    for (const Layer& layer : level.layers) {
        const TileLayer* tiles = layer.as<TileLayer>();
        const Cell cell =
            tiles && layer.visible ? tiles->cells.at(cellAt(pointer.at - layer.offset, level.tileSize)) : Cell();
        if (cell.empty() || !workspace().project().tilesets.find(tiles->tilesets[cell.slot()]))
            continue;
        picked = {tiles->tilesets[cell.slot()], cell.tile()};
        if (&layer == current)
            break;
    }
    if (!picked) {
        workspace().notify(tr("There is no tile here to pick."));
        return;
    }
    workspace().select(*picked);
    if (erases())
        workspace().setTool(ToolId::Brush);
}

void TileTool::startStroke(const QString& label, const Pointer& pointer,
                           const std::function<void(Vec2i)>& stroke) {
    if (const QString why = obstacle(); !why.isEmpty()) {
        workspace().notify(why);
        return;
    }
    strokeLayer_.emplace(workspace(), TileLayer());
    startDrag(label, [this, stroke](const Pointer& now) { stroke(cellUnder(now)); });
    stroke(cellUnder(pointer));
    if (workspace().level()->layers.find(strokeLayer_->layer()))
        workspace().useLayer(strokeLayer_->layer());
}

Edit TileTool::inking(const Cells& cells) const {
    return [this, cells](Project& project) {
        for (const CellRange& range : cells) {
            const CellRange inside = range.clippedTo(workspace().level()->cells());
            if (inside.empty())
                continue;
            TileLayer& layer = *strokeLayer_->in(project).as<TileLayer>();
            const TilePlace& tile = workspace().tile();
            if (const std::optional<Cell> cell = erases() ? Cell() : cellFor(layer, tile.tileset, tile.tile))
                layer.cells.fill(inside, *cell);
        }
    };
}

void TileTool::preview(Overlay& overlay, const Cells& cells) {
    if (!obstacle().isEmpty())
        return;
    const Level& level = *workspace().level();
    const Layer* layer = LayerChoice(workspace(), TileLayer()).existing();
    const View view{overlay.view().scale, overlay.view().toSurface(layer ? layer->offset : Vec2{}),
                    overlay.view().size};
    const CellRange shown = cellsUnder(view.visible(), level.tileSize).clippedTo(level.cells());
    const QColor tint = withAlpha(erases() ? theme().danger : theme().accent, 70);
    constexpr int mostCellsWithArt = 40'000;
    const bool withArt = !erases() && 1LL * shown.size().x * shown.size().y < mostCellsWithArt;

    TileLayer ghost{false, {workspace().tile().tileset}, {}};
    if (withArt) {
        for (const CellRange& range : cells)
            ghost.cells.fill(range.clippedTo(shown), Cell(0, workspace().tile().tile));
        overlay.painter().setOpacity(0.7);
        workspace().renderer().paintTiles(overlay.painter(), view, workspace().project(), level.tileSize, ghost);
        overlay.painter().setOpacity(1);
    }
    for (const CellRange& range : cells)
        if (const CellRange inside = range.clippedTo(shown); !inside.empty()) {
            const Box box = view.toSurface(boxOf(inside, level.tileSize));
            overlay.painter().fillRect(toQt(Box{roundedTo(box.min, 0), roundedTo(box.max, 0)}), tint);
        }
}

TileTool::Cells BrushTool::lineTo(Vec2i cell, bool joined) const {
    Cells cells;
    for (const Vec2i step : cellsOnLine(joined ? last_.value_or(cell) : cell, cell))
        cells.push_back(CellRange::between(step, step));
    return cells;
}

void BrushTool::press(const Pointer& pointer) {
    if (!pointer.shift())
        last_.reset();
    startStroke(erases() ? tr("Erase") : tr("Paint"), pointer, [this](Vec2i cell) {
        gesture().extend(inking(lineTo(cell, true)));
        last_ = cell;
    });
}

void BrushTool::paintOverlay(Overlay& overlay) {
    if (pointer())
        preview(overlay, lineTo(cellUnder(*pointer()), pointer()->shift()));
}

QString BrushTool::usage() const {
    return erases() ? tr("Drag to erase · Shift-click for a line · right-click picks a tile")
                    : tr("Drag to paint · Shift-click for a line · right-click picks a tile");
}

void RectangleTool::press(const Pointer& pointer) {
    startStroke(tr("Paint rectangle"), pointer, [this, corner = cellUnder(pointer)](Vec2i cell) {
        dragged_ = CellRange::between(corner, cell).clippedTo(workspace().level()->cells());
        gesture().update(inking({dragged_}));
    });
}

void RectangleTool::paintOverlay(Overlay& overlay) {
    if (!pointer())
        return;
    if (!isDragging())
        preview(overlay, {CellRange::between(cellUnder(*pointer()), cellUnder(*pointer()))});
    else if (!dragged_.empty())
        overlay.tag(pointer()->at, tr("%1 × %2").arg(dragged_.size().x).arg(dragged_.size().y), theme().accent);
}

QString RectangleTool::usage() const {
    return isDragging() ? tr("Release to paint · Esc cancels")
                        : tr("Drag out a rectangle of tiles · right-click picks a tile");
}

const TileTool::Cells& FillTool::regionAt(Vec2i cell) {
    const Level& level = *workspace().level();
    const Layer* layer = LayerChoice(workspace(), TileLayer()).existing();
    const TileGrid grid = layer ? layer->as<TileLayer>()->cells : TileGrid();
    if (regionLevelSize_ != level.size || regionGrid_ != grid ||
        std::ranges::none_of(region_, [&](const CellRange& run) { return run.contains(cell); })) {
        region_ = level.cells().contains(cell) ? floodRegion(grid, level.cells(), cell) : Cells();
        regionGrid_ = grid;
        regionLevelSize_ = level.size;
    }
    return region_;
}

void FillTool::press(const Pointer& pointer) {
    const Cells region = regionAt(cellUnder(pointer));
    startStroke(tr("Fill"), pointer, [this, region, done = false](Vec2i) mutable {
        if (!done)
            gesture().update(inking(region));
        done = true;
    });
}

void FillTool::paintOverlay(Overlay& overlay) {
    if (pointer() && !isDragging())
        preview(overlay, regionAt(cellUnder(*pointer())));
}

QString FillTool::usage() const {
    return tr("Click to fill the shaded cells · right-click picks a tile");
}

} // namespace diorama
