#include "editor/tools/tile_tools.h"

#include "editor/widgets/theme.h"
#include "model/edit/tiles/paint.h"

namespace diorama {

TileTool::PaintMode BrushTool::paintMode() const {
    if (id_ == ToolId::Eraser)
        return PaintMode::Eraser;
    return id_ == ToolId::Terrain && !workspace().palette().paintSettings().paintsValues() ? PaintMode::Terrain
                                                                                           : PaintMode::Stamp;
}

bool BrushTool::paintsWholeStamps() const {
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    const bool isOneValue = paintSettings.paintsValues() && paintSettings.stamp().size == Vec2i{1, 1};
    return paintMode() == PaintMode::Stamp && !paintSettings.isRandom && !isOneValue;
}

Vec2i BrushTool::size() const {
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    return paintsWholeStamps() ? paintSettings.stamp().size
                               : Vec2i{paintSettings.brushSize, paintSettings.brushSize};
}

Vec2i BrushTool::brushPositionAt(const Pointer& pointer) const {
    const Vec2i tileSize = workspace().tabs().level()->tileSize;
    const Vec2 toCentre =
        scaled(toVec2(size()) - (paintsCorners() ? Vec2{2, 2} : Vec2{1, 1}), toVec2(tileSize)) / 2;
    // A stamp with an even size has no centre cell, so it is aligned to the cell under the mouse in the same way
    // as in Tiled.
    return paintsCorners() ? cellAt(pointIn(pointer) - toCentre, tileSize)
                           : cellUnder(pointer) - Vec2i{size().x / 2, size().y / 2};
}

std::vector<TileTool::Dab> BrushTool::dabsTo(Vec2i position, const std::optional<Vec2i>& from) const {
    std::vector<Dab> dabs;
    Vec2i previous = from.value_or(position);
    for (const Vec2i step : cellsOnLine(previous, position)) {
        if (dabs.empty() || paintMode() == PaintMode::Stamp)
            dabs.push_back({{}, step, paintsCorners()});
        // Terrain cells connect only along their sides, so a diagonal step needs an extra cell in between.
        if (const Vec2i between{step.x, previous.y}; paintMode() == PaintMode::Terrain)
            dabs.back().cells.push_back({between, between + size()});
        dabs.back().cells.push_back({step, step + size()});
        previous = step;
    }
    if (paintMode() != PaintMode::Stamp || size() == Vec2i{1, 1} || !from)
        return dabs;
    // Copies of a large stamp are placed side by side, so that they do not overlap.
    std::vector<Dab> apart;
    previous = *from;
    for (const Dab& dab : dabs)
        if (!paintsWholeStamps() || std::abs(dab.origin.x - previous.x) >= size().x ||
            std::abs(dab.origin.y - previous.y) >= size().y) {
            apart.push_back(dab);
            previous = dab.origin;
        }
    return apart;
}

void BrushTool::press(const Pointer& pointer) {
    if (!pointer.shift())
        last_.reset();
    const QString label = paintMode() == PaintMode::Eraser || (terrainSet() && pointer.control()) ? tr("Erase")
                          : terrainSet() ? tr("Paint terrain")
                                         : tr("Paint");
    startStroke(label, pointer, [this](const Pointer& now) {
        const Vec2i position = brushPositionAt(now);
        const std::vector<Dab> dabs = dabsTo(position, last_);
        if (dabs.empty())
            return;
        gesture().extend(paintEdit(dabs));
        last_ = paintMode() == PaintMode::Stamp ? dabs.back().origin : position;
    });
}

void BrushTool::paintPreview(Overlay& overlay, const Pointer& pointer) {
    if (!isDragging() || paintMode() == PaintMode::Eraser)
        preview(overlay, dabsTo(brushPositionAt(pointer), pointer.shift() ? last_ : std::nullopt));
}

QString BrushTool::usageHint() const {
    if (paintsRoom())
        return tr(
            "Click to place the room · X and Y flip · Z rotates · Ctrl+1 stores it · click in the Palette to "
            "paint again");
    if (paintMode() == PaintMode::Stamp && workspace().palette().paintSettings().paintsValues())
        return tr("Drag to paint the value · Shift-click for a line · right-click picks a value · [ and ] resize "
                  "the brush");
    return paintMode() == PaintMode::Eraser
               ? tr("Drag to erase · Shift-click for a line · Ctrl leaves terrain edges as they are")
           : paintMode() == PaintMode::Terrain
               ? tr("Drag to paint terrain · Ctrl erases · Shift-click for a line · Rectangle (P) and Fill (F) "
                    "also paint terrain")
               : tr("Drag to paint · Shift-click for a line · right-drag picks tiles · X and Y flip · Z rotates");
}

void ShapeTool::press(const Pointer& pointer) {
    startStroke(isEllipse_ ? tr("Paint ellipse") : tr("Paint rectangle"), pointer,
                [this, corner = cellUnder(pointer),
                 shown = std::optional<std::pair<CellRange, bool>>()](const Pointer& now) mutable {
                    Vec2i span = cellUnder(now) - corner;
                    if (const int side = std::max(std::abs(span.x), std::abs(span.y)); now.shift())
                        span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
                    dragged_ = CellRange::between(corner, corner + span);
                    if (const std::pair state(dragged_, now.control()); std::exchange(shown, state) != state)
                        gesture().update(
                            paintEdit({{isEllipse_ ? cellsInEllipse(dragged_) : Cells{dragged_}, dragged_.min}}));
                });
}

void ShapeTool::paintPreview(Overlay& overlay, const Pointer& pointer) {
    const Vec2i cell = cellUnder(pointer);
    if (isDragging())
        overlay.tag(pointer.at, tr("%1 × %2").arg(dragged_.size().x).arg(dragged_.size().y), theme().accent);
    else
        preview(overlay, {{{CellRange::between(cell, cell)}, cell}});
}

QString ShapeTool::usageHint() const {
    return isDragging() ? tr("Release to paint · Shift keeps the sides equal · Ctrl erases · Esc cancels")
           : isEllipse_ ? tr("Drag to paint an ellipse · Ctrl erases · right-drag picks tiles")
                        : tr("Drag to paint a rectangle · Ctrl erases · right-drag picks tiles");
}

TileTool::Dab FillTool::dabAt(const Pointer& pointer) {
    const Vec2i cell = cellUnder(pointer);
    if (const std::pair now(targetLayer().layer(), workspace().tabs().levelRevision());
        std::exchange(shownFor_, now) != now)
        shown_ = shownTiles().cells;
    return {
        regions_.at(shown_, workspace().tabs().level()->cells(), cell,
                    pointer.shift() ? RegionCache::MatchScope::Everywhere : RegionCache::MatchScope::Connected),
        cell};
}

void FillTool::press(const Pointer& pointer) {
    const Dab dab = dabAt(pointer);
    startStroke(pointer.shift() ? tr("Replace tile") : tr("Fill"), pointer,
                [this, dab, done = std::make_shared<bool>()](const Pointer&) {
                    if (!std::exchange(*done, true))
                        gesture().update(paintEdit({dab}));
                });
}

void FillTool::paintPreview(Overlay& overlay, const Pointer& pointer) {
    if (!isDragging())
        preview(overlay, {dabAt(pointer)});
}

QString FillTool::usageHint() const {
    return tr("Click to fill the highlighted cells · Shift replaces that tile in the whole layer · Ctrl erases");
}

} // namespace diorama
