#include "editor/tileset/tileset_tools.h"

#include "editor/canvas/collision_marks.h"
#include "editor/document/use_commands.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/terrain_sets.h"
#include "model/edit/tiles/tilesets.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// Clamps a point to the surroundings of the sheet, so that a stroke that starts far away stays short.
Vec2 clampNearSheet(const SheetLayout& sheet, Vec2 point) {
    return boxOf(CellRange{{}, sheet.grid()}.grown(4), sheet.cellSize()).clamp(point);
}

struct Spot {
    Vec2i cell;
    std::size_t index = 0;
};

Spot spotAt(const SheetLayout& sheet, TerrainKind kind, Vec2 point) {
    Spot nearest{cellAt(point, sheet.cellSize()), kind == TerrainKind::Corner ? 0 : TerrainMarks::centre};
    const auto distanceTo = [&](std::size_t spot) {
        return distance(point, boxOfSpot(sheet.boxOfCell(nearest.cell), kind, spot).centre());
    };
    for (std::size_t spot = 0; spot < TerrainMarks().spots.size(); ++spot)
        if (usesSpot(kind, spot) && distanceTo(spot) < distanceTo(nearest.index))
            nearest.index = spot;
    return nearest;
}

/// Adds a terrain and marks its tiles from the current layout. If `overSelected` is true, the new terrain borders
/// on the selected terrain instead of on empty cells.
void markLayout(Workspace& workspace, const LayoutSpread& spread, bool overSelected) {
    const TerrainLayout& layout = terrainLayouts()[workspace.palette().paintSettings().layout];
    const SheetLayout sheet = currentSheet(workspace);
    const TerrainSet* chosen = currentTerrainSet(workspace.tabs(), workspace.palette());
    const bool joinsSet =
        chosen && chosen->kind == layout.kind && chosen->terrains.size() < limits::terrainsPerSet;
    if (overSelected && !joinsSet) {
        workspace.notices().show(
            Tool::tr("First select a terrain of the same kind for the new terrain to border on."));
        return;
    }
    const TerrainNumber below =
        overSelected ? chosen->numberOf(workspace.palette().paintSettings().terrain()->terrain) : 0;
    TerrainPlace made{sheet.tileset().id, joinsSet ? chosen->id : TerrainSetId(), {}};
    workspace.document().apply(Tool::tr("Add terrain"), [&](Project& project) {
        Tileset& tileset = *project.tilesets.edit(made.tileset);
        if (!joinsSet)
            made.set = addTerrainSet(tileset, layout.kind);
        TerrainSet& set = *tileset.terrainSets.edit(made.set);
        made.terrain = set.tiles.empty() && !overSelected ? set.terrains[0].id : addTerrain(set);
        CellRange{{}, layout.size()}.forEach([&](Vec2i place) {
            const std::optional<TerrainMarks> marks = layout.marksAt(place, set.numberOf(made.terrain), below);
            if (const std::optional<int> tile = sheet.tileIn(spread.cellOf(place)); tile && marks)
                setMarks(set, *tile, *marks);
        });
    });
    workspace.select(made);
    workspace.setTool(ToolId::MarkTerrain);
    workspace.notices().show(Tool::tr("The terrain is ready. Open a level and press T to paint it."));
}

} // namespace

void ChooseTilesTool::press(const Pointer& pointer) {
    const SheetLayout sheet = currentSheet(workspace());
    const Vec2i start = cellAt(pointer.at, sheet.cellSize());
    if (!sheet.tileIn(start)) {
        workspace().selectNothing();
        return;
    }
    if (pointer.shift() || pointer.control()) {
        std::vector<int> tiles = workspace().selection().as<TilePlace>()
                                     ? workspace().palette().paintSettings().tiles()
                                     : std::vector<int>();
        if (tiles.size() < 2 || std::erase(tiles, *sheet.tileIn(start)) == 0)
            tiles.push_back(*sheet.tileIn(start));
        workspace().selectTiles(rowOfTiles(sheet.tileset().id, tiles));
        return;
    }
    const Drag choose = [this, sheet, start](const Pointer& now) {
        workspace().selectTiles(sheet.stampOf(CellRange::between(start, cellAt(now.at, sheet.cellSize()))));
    };
    startDrag({}, choose);
    choose(pointer);
}

void ChooseTilesTool::rightClick(const Pointer& pointer) {
    const SheetLayout sheet = currentSheet(workspace());
    if (const std::optional<int> tile = sheet.tileIn(cellAt(pointer.at, sheet.cellSize()))) {
        const TilePlace place{sheet.tileset().id, *tile};
        workspace().select(place);
        showUseMenu(workspace(), place, QCursor::pos());
    }
}

void ChooseTilesTool::pressKey(const QKeyEvent& key) {
    const SheetLayout sheet = currentSheet(workspace());
    if (const std::optional<int> tile = sheet.tileIn(
            sheet.cellOf(workspace().palette().paintSettings().tile().tile) + cellAt(arrowDirection(key), {1, 1})))
        workspace().select(TilePlace{sheet.tileset().id, *tile});
}

QString ChooseTilesTool::hint() const {
    return tr(
        "Click or drag to select tiles for the Inspector · Shift adds a tile · Esc shows the tileset's settings");
}

void MarkCollisionTool::mark(const Pointer& start, Collision collision) {
    const SheetLayout sheet = currentSheet(workspace());
    const auto last = std::make_shared<Vec2i>(cellAt(clampNearSheet(sheet, start.at), sheet.cellSize()));
    const Drag stroke = [this, sheet, collision, last, first = *last](const Pointer& now) {
        const Vec2i to = cellAt(clampNearSheet(sheet, now.at), sheet.cellSize());
        std::vector<Vec2i> cells = cellsOnLine(std::exchange(*last, to), to);
        if (now.shift())
            CellRange::between(first, to).forEach([&](Vec2i cell) { cells.push_back(cell); });
        const Edit edit = [&](Project& project) {
            for (const Vec2i cell : cells)
                if (const std::optional<int> tile = sheet.tileIn(cell);
                    tile && (!now.shift() || CellRange::between(first, to).contains(cell)))
                    setCollision(*project.tilesets.edit(sheet.tileset().id), *tile, collision);
        };
        if (now.shift())
            gesture().update(edit);
        else
            gesture().extend(edit);
    };
    startDrag(tr("Mark collision"), stroke);
    stroke(start);
}

void MarkCollisionTool::paintOverlay(Overlay& overlay) {
    const SheetLayout sheet = currentSheet(workspace());
    const Vec2i cell = pointer() ? cellAt(pointer()->at, sheet.cellSize()) : Vec2i{-1, -1};
    if (!sheet.tileIn(cell))
        return;
    paintCollisionMark(overlay.painter(), toQt(overlay.view().toSurface(sheet.boxOfCell(cell))),
                       workspace().palette().paintSettings().collision);
    overlay.shape(ConvexShape::box(sheet.boxOfCell(cell)), Qt::white);
}

QString MarkCollisionTool::hint() const {
    return tr("Drag to set collision: %1 · Shift for a rectangle · right-drag clears · choose the type in the "
              "Palette")
        .arg(translated(choiceOf(workspace().palette().paintSettings().collision).label).toLower());
}

void MarkTerrainTool::press(const Pointer& pointer) {
    const TerrainSet* set = currentTerrainSet(workspace().tabs(), workspace().palette());
    mark(pointer, set ? set->numberOf(workspace().palette().paintSettings().terrain()->terrain) : 0);
}

void MarkTerrainTool::mark(const Pointer& start, TerrainNumber terrain) {
    const TerrainSet* set = currentTerrainSet(workspace().tabs(), workspace().palette());
    if (!set) {
        workspace().notices().show(hint());
        return;
    }
    const SheetLayout sheet = currentSheet(workspace());
    const Drag stroke = [this, sheet, terrain, id = set->id, kind = set->kind,
                         last = std::make_shared<Vec2>(clampNearSheet(sheet, start.at))](const Pointer& now) {
        const Vec2 from = std::exchange(*last, clampNearSheet(sheet, now.at));
        const int steps =
            1 + static_cast<int>(6 * distance(from, *last) / std::min(sheet.cellSize().x, sheet.cellSize().y));
        gesture().extend([&](Project& project) {
            TerrainSet& edited = *project.tilesets.edit(sheet.tileset().id)->terrainSets.edit(id);
            for (int step = 1; step <= steps; ++step) {
                const Spot spot = spotAt(sheet, kind, from + (*last - from) * step / steps);
                const std::optional<int> tile = sheet.tileIn(spot.cell);
                if (!tile)
                    continue;
                TerrainMarks marks = marksOfTile(edited, *tile);
                for (std::size_t index = 0; index < marks.spots.size(); ++index)
                    if (index == spot.index || (now.shift() && usesSpot(kind, index)))
                        marks.spots.at(index) = terrain;
                setMarks(edited, *tile, marks);
            }
        });
    };
    startDrag(tr("Mark terrain"), stroke);
    stroke(start);
}

void MarkTerrainTool::paintOverlay(Overlay& overlay) {
    const TerrainSet* set = currentTerrainSet(workspace().tabs(), workspace().palette());
    if (!set || !pointer())
        return;
    const SheetLayout sheet = currentSheet(workspace());
    const Spot spot = spotAt(sheet, set->kind, pointer()->at);
    const Box tile = sheet.boxOfCell(spot.cell);
    if (sheet.tileIn(spot.cell))
        overlay.shape(ConvexShape::box(pointer()->shift() ? tile : boxOfSpot(tile, set->kind, spot.index)),
                      Qt::white);
}

QString MarkTerrainTool::hint() const {
    if (!currentTerrainSet(workspace().tabs(), workspace().palette()))
        return tr("Add a terrain in the Terrains panel first.");
    return tr("Drag over the parts of tiles that show “%1” · Shift marks whole tiles · right-drag clears")
        .arg(toQt(workspace().palette().paintSettings().terrain()->terrain));
}

LayoutSpread PlaceLayoutTool::spreadAt(const Pointer& pointer) const {
    const SheetLayout sheet = currentSheet(workspace());
    const TerrainLayout& layout = terrainLayouts()[workspace().palette().paintSettings().layout];
    const Vec2i cell = cellAt(clampNearSheet(sheet, pointer.at), sheet.cellSize());
    const Vec2i gap = chosenGap_ ? Vec2i{*chosenGap_, *chosenGap_}
                                 : findLayoutGap(workspace().rendering().renderer().images(), sheet, layout,
                                                 {std::max(0, cell.x), std::max(0, cell.y)});
    const Vec2i last = sheet.grid() - LayoutSpread{{}, gap}.cellsOf(layout).size();
    return {{std::max(0, std::min(cell.x, last.x)), std::max(0, std::min(cell.y, last.y))}, gap};
}

void PlaceLayoutTool::press(const Pointer& pointer) {
    const LayoutSpread spread = spreadAt(pointer);
    const CellRange cells = spread.cellsOf(terrainLayouts()[workspace().palette().paintSettings().layout]);
    if (chosenGap_ > 0 && cells.clippedTo({{}, currentSheet(workspace()).grid()}) != cells)
        workspace().notices().show(
            tr("The tileset is too small for this layout with gaps. Press G to change them."));
    else
        markLayout(workspace(), spread, pointer.shift());
}

bool PlaceLayoutTool::cancel() {
    chosenGap_.reset();
    return Tool::cancel();
}

void PlaceLayoutTool::pressKey(const QKeyEvent& /*key*/) {
    chosenGap_ = chosenGap_ == widestLayoutGap ? std::nullopt : std::optional(chosenGap_.value_or(-1) + 1);
}

void PlaceLayoutTool::paintOverlay(Overlay& overlay) {
    if (!pointer())
        return;
    const TerrainLayout& layout = terrainLayouts()[workspace().palette().paintSettings().layout];
    const SheetLayout sheet = currentSheet(workspace());
    const LayoutSpread spread = spreadAt(*pointer());
    CellRange{{}, layout.size()}.forEach([&](Vec2i place) {
        const Box tile = sheet.boxOfCell(spread.cellOf(place));
        const TerrainMarks marks = layout.marksAt(place, 1, 0).value_or(TerrainMarks());
        for (std::size_t spot = 0; spot < marks.spots.size(); ++spot)
            if (marks.spots.at(spot) != 0)
                overlay.painter().fillRect(
                    toQt(overlay.view().toSurface(boxOfSpot(tile, layout.kind, spot))).toRect(),
                    withAlpha(theme().accent, 150));
        if (spread.gap != Vec2i{})
            overlay.shape(ConvexShape::box(tile), Qt::white, Qt::transparent, 1);
    });
    overlay.shape(ConvexShape::box(boxOf(spread.cellsOf(layout), sheet.cellSize())), Qt::white, Qt::transparent,
                  2);
}

QString PlaceLayoutTool::hint() const {
    const QString gap = !chosenGap_        ? tr("automatic")
                        : *chosenGap_ == 0 ? tr("none")
                                           : QString::number(*chosenGap_);
    return tr("Click the layout's top-left tile · G changes the gap between tiles (%1) · Shift makes it border on "
              "the selected terrain · Esc cancels")
        .arg(gap);
}

void useTerrainLayout(Workspace& workspace, std::size_t index) {
    const TerrainLayout& layout = terrainLayouts()[index];
    const SheetLayout sheet = currentSheet(workspace);
    const Vec2i grid = sheet.grid();
    const LayoutSpread spread{{}, findLayoutGap(workspace.rendering().renderer().images(), sheet, layout, {})};
    workspace.changePaintSettings([&](PaintSettings& paintSettings) { paintSettings.layout = index; });
    if (grid.x < layout.size().x || grid.y < layout.size().y)
        workspace.notices().show(Tool::tr("The tileset is too small for this layout. It has only %1 × %2 tiles.")
                                     .arg(grid.x)
                                     .arg(grid.y));
    else if (grid == spread.cellsOf(layout).size())
        markLayout(workspace, spread, false);
    else
        workspace.setTool(ToolId::PlaceLayout);
}

} // namespace diorama
