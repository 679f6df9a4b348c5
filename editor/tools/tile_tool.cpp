#include "editor/tools/tile_tool.h"

#include "editor/document/room_operations.h"
#include "editor/tools/art_preview.h"
#include "editor/widgets/theme.h"
#include "model/autotile/auto_layout.h"
#include "model/core/hash.h"
#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/terrain_paint.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

namespace diorama {

Vec2 CellTool::pointIn(const Pointer& pointer) const {
    const Level& level = *workspace().tabs().level();
    const Box near = level.bounds().grown(1.0 * limits::levelSide * std::min(level.tileSize.x, level.tileSize.y));
    return near.clamp(pointer.at - targetLayer().offset());
}

TileLayer CellTool::currentTiles() const {
    const Layer* layer = targetLayer().existing();
    return layer ? *layer->as<TileLayer>() : TileLayer();
}

View CellTool::layerView(const Overlay& overlay) const {
    return targetLayer().within(overlay.view());
}

void CellTool::shade(Overlay& overlay, const Cells& cells, const QColor& color) const {
    const View view = layerView(overlay);
    const Vec2i tileSize = workspace().tabs().level()->tileSize;
    const CellRange shown = cellsUnder(view.visible(), tileSize);
    for (const CellRange& range : cells)
        if (const CellRange inside = range.clippedTo(shown); !inside.empty()) {
            const Box box = view.toSurface(boxOf(inside, tileSize));
            overlay.painter().fillRect(toQt(Box{roundedTo(box.min, 0), roundedTo(box.max, 0)}), color);
        }
}

const std::vector<CellRange>& RegionCache::at(const TileGrid& grid, const CellRange& room, Vec2i cell,
                                              MatchScope scope) {
    if (room_ != room || scope_ != scope || grid_ != grid ||
        std::ranges::none_of(region_, [&](const CellRange& run) { return run.contains(cell); })) {
        region_ = !room.contains(cell)             ? std::vector<CellRange>()
                  : scope == MatchScope::Connected ? floodRegion(grid, room, cell)
                                                   : sameTileRegion(grid, room, cell);
        grid_ = grid;
        room_ = room;
        scope_ = scope;
    }
    return region_;
}

TargetLayer TileTool::targetLayer() const {
    const Tabs& tabs = workspace().tabs();
    if (paintMode() == PaintMode::Eraser && tabs.layer() && holdsTiles(*tabs.layer()))
        return CellTool::targetLayer();
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    return TargetLayer::toPaint(tabs,
                                terrainSet() ? paintSettings.terrain()->tileset : paintSettings.tile().tileset);
}

TileLayer TileTool::shownTiles() const {
    return frontTilesOf(workspace().project(), *workspace().tabs().level(), currentTiles());
}

const TerrainSet* TileTool::terrainSet() const {
    const std::optional<TerrainPlace>& place = workspace().palette().paintSettings().terrain();
    return place && paintMode() == PaintMode::Terrain
               ? workspace().project().tilesets.find(place->tileset)->terrainSets.find(place->set)
               : nullptr;
}

QString TileTool::blockedReason() const {
    if (paintsRoom())
        return workspace().palette().paintSettings().isRandom
                   ? tr("Random mode cannot use a stamp of several layers. Press D to switch it off.")
                   : QString();
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    if (paintMode() == PaintMode::Terrain && (!terrainSet() || terrainSet()->tiles.empty()))
        return tr(
            "There is no terrain to paint with. Click a tileset in the Project panel, and add a terrain to it.");
    if (paintMode() == PaintMode::Stamp && paintSettings.tile().tileset.empty())
        return tr("There are no tiles to paint with. Add a tileset in the Palette.");
    if (paintMode() == PaintMode::Stamp && paintSettings.paintsValues() &&
        workspace().project().tilesets.find(paintSettings.tile().tileset)->tiles.empty())
        return tr("There are no values to paint with. Add one in the Palette.");
    if (paintMode() != PaintMode::Eraser &&
        !canAddTilesetsOf(currentTiles(),
                          terrainSet() ? stampOf(paintSettings.terrain()->tileset, 0) : paintSettings.stamp()))
        return tr("This layer already uses the maximum number of tilesets. Add another layer.");
    return targetLayer().blockedReason();
}

QString TileTool::layerHint() const {
    const TargetLayer target = targetLayer();
    const Layer* current = workspace().tabs().layer();
    if (paintsRoom())
        return {};
    if (current && holdsTiles(*current) && target.existing() != current)
        return target.existing() ? tr("Paints on layer “%1”").arg(toQt(target.layer()))
                                 : tr("Paints on a new layer");
    if (target.existing() && isAutoLayer(*target.existing()))
        return paintMode() == PaintMode::Eraser ? tr("Gives marked cells back to the rules")
                                                : tr("Overrides the rules, and marks the cell");
    return {};
}

QString TileTool::hint() const {
    if (captured_)
        return tr("Release to paint with these tiles · Esc cancels");
    if (QString why = blockedReason(); !why.isEmpty())
        return why;
    QStringList parts{layerHint(), usageHint()};
    if (!workspace().selection().cells().empty())
        parts.prepend(tr("Limited to the selection (Esc deselects)"));
    parts.removeAll(QString());
    return parts.join(" · ");
}

Qt::CursorShape TileTool::cursor() const {
    return blockedReason().isEmpty() ? Qt::CrossCursor : Qt::ForbiddenCursor;
}

void TileTool::rightClick(const Pointer& pointer) {
    const Vec2i start = cellUnder(pointer);
    startDrag({}, [this, start](const Pointer& now) {
        captured_ = CellRange::between(start, cellUnder(now)).clippedTo(workspace().tabs().level()->cells());
    });
    captured_ = CellRange::between(start, start);
}

void TileTool::pickTile(const Pointer& pointer) {
    const Level& level = *workspace().tabs().level();
    const LayerId current = targetLayer().layer();
    const bool picksValues =
        level.layers.find(current) && valueSetOf(workspace().project(), *level.layers.find(current));
    std::optional<Stamp> picked;
    for (const Layer& own : level.layers) {
        const Layer layer = resolved(level, own);
        const Vec2i at = cellAt(pointer.at - layer.offset, level.tileSize);
        // Picking art by mistake would take the brush off the value layer.
        if (!holdsTiles(layer) || (picksValues ? layer.id != current : !layer.visible))
            continue;
        const TileLayer tiles = frontTilesOf(workspace().project(), level, *layer.as<TileLayer>());
        if (tiles.cells.at(at).empty())
            continue;
        picked = captureStamp(tiles, CellSet(CellRange::between(at, at)));
        if (layer.id == current)
            break;
    }
    if (!picked || !workspace().project().tilesets.find(picked->tilesets[0])) {
        workspace().notices().show(picksValues ? tr("There is no value here to pick.")
                                               : tr("There is no tile here to pick."));
        return;
    }
    const Tileset& tileset = *workspace().project().tilesets.find(picked->tilesets[0]);
    for (const TerrainSet& set :
         paintMode() == PaintMode::Terrain ? tileset.terrainSets : SharedList<TerrainSet>())
        if (const TerrainTile* marked = set.tiles.find(picked->cells.at({}).tile())) {
            const TerrainNumber centre = marked->marks.spots[TerrainMarks::centre];
            const std::size_t number = centre > 0 ? centre : std::ranges::max(marked->marks.spots);
            if (number == 0 || number > set.terrains.size())
                continue;
            workspace().changePaintSettings([&](PaintSettings& paintSettings) {
                paintSettings.choose(TerrainPlace{tileset.id, set.id, set.terrains[number - 1].id});
            });
            return;
        }
    workspace().paintWith(*picked);
}

void TileTool::release(const Pointer& pointer) {
    const std::optional<CellRange> captured = std::exchange(captured_, {});
    if (isDragging() && !captured)
        seed_ = Seed{mixBits(static_cast<std::uint64_t>(seed_))};
    Tool::release(pointer);
    if (!captured)
        return;
    if (captured->size() == Vec2i{1, 1})
        pickTile(pointer);
    else if (const std::optional<Stamp> stamp = RoomOperations(workspace()).capture(CellSet(*captured)))
        workspace().paintWith(*stamp);
}

bool TileTool::cancel() {
    captured_.reset();
    return Tool::cancel();
}

void TileTool::startStroke(const QString& label, const Pointer& pointer, const Drag& stroke) {
    captured_.reset();
    if (const QString why = blockedReason(); !why.isEmpty()) {
        workspace().notices().show(why);
        return;
    }
    strokeLayer_ = targetLayer();
    startDrag(label, stroke);
    stroke(pointer);
    if (!paintsRoom() && workspace().tabs().level()->layers.find(strokeLayer_->layer()))
        workspace().useLayer(strokeLayer_->layer());
}

TileTool::Cells TileTool::masked(const Dab& dab) const {
    const CellSet mask =
        dab.areCorners ? cornersOf(workspace().selection().cells()) : workspace().selection().cells();
    const CellRange room{{}, workspace().tabs().level()->size + (dab.areCorners ? Vec2i{1, 1} : Vec2i{})};
    Cells cells;
    for (const CellRange& range : dab.cells) {
        const CellRange inside = range.clippedTo(room);
        if (inside.empty())
            continue;
        const Cells parts = mask.empty() ? Cells{inside} : mask.runsWithin(inside);
        cells.insert(cells.end(), parts.begin(), parts.end());
    }
    return cells;
}

bool TileTool::apply(TileLayer& layer, const Dab& dab) const {
    const Project& project = workspace().project();
    const PaintSettings& paintSettings = workspace().palette().paintSettings();
    const CellRange room = workspace().tabs().level()->cells();
    const Cells cells = masked(dab);
    const bool control = pointer() && pointer()->control();
    if (const TerrainSet* set = terrainSet()) {
        const CellSet spots(cells);
        const TerrainStroke stroke{*project.tilesets.find(paintSettings.terrain()->tileset), *set,
                                   control ? TerrainNumber{0} : set->numberOf(paintSettings.terrain()->terrain),
                                   room, seed_};
        return paintTerrain(layer, stroke,
                            set->kind == TerrainKind::Corner && !dab.areCorners ? cornersOf(spots) : spots);
    }
    const TileLayer before = layer;
    if (paintMode() == PaintMode::Eraser || (control && fillsRegions(workspace().activeTool().choice())))
        for (const CellRange& range : cells)
            layer.cells.fill(range, Cell());
    else if (paintSettings.isRandom)
        paintRandom(project, layer, paintSettings.stamp(), seed_, cells);
    else
        paintPattern(layer, paintSettings.stamp(), dab.origin, cells);
    if (!control && !fillsRegions(workspace().activeTool().choice()))
        repairTerrain(project, before, layer, room, cells);
    return true;
}

Edit TileTool::paintEdit(const std::vector<Dab>& dabs) {
    if (paintsRoom())
        return [this, dabs](Project& project) { paintRoom(project, dabs); };
    return [this, dabs](Project& project) {
        for (const Dab& dab : dabs)
            if (!masked(dab).empty() && !apply(*strokeLayer_->in(project).as<TileLayer>(), dab))
                workspace().notices().show(
                    tr("No tile is marked with this terrain yet. Mark some in the tileset's tab."));
    };
}

void TileTool::preview(Overlay& overlay, const std::vector<Dab>& dabs) {
    if (paintsRoom()) {
        previewRoom(overlay, dabs);
        return;
    }
    const Level& level = *workspace().tabs().level();
    const View view = layerView(overlay);
    CellSet touched;
    for (const Dab& dab : dabs)
        for (const CellRange& range : masked(dab))
            touched.add(dab.areCorners ? CellRange{range.min - Vec2i{1, 1}, range.max}.clippedTo(level.cells())
                                       : range);
    const CellRange shown =
        touched.bounds().grown(3).clippedTo(cellsUnder(view.visible(), level.tileSize).grown(3));
    const bool erases =
        paintMode() == PaintMode::Eraser ||
        (pointer()->control() && (terrainSet() || fillsRegions(workspace().activeTool().choice())));
    constexpr int maxPreviewCells = 15'000;
    if (!erases && 1LL * shown.size().x * shown.size().y < maxPreviewCells) {
        const TileLayer before = currentTiles();
        TileLayer after = before;
        for (Dab dab : dabs) {
            for (CellRange& range : dab.cells)
                range = range.clippedTo(shown);
            apply(after, dab);
        }
        TileLayer changedTiles{false, after.tilesets, {}};
        shown.forEach([&](Vec2i at) {
            if (after.cells.at(at) != before.cells.at(at))
                changedTiles.cells.set(at, after.cells.at(at));
        });
        overlay.painter().setOpacity(0.8);
        workspace().rendering().renderer().paintTiles(overlay.painter(), view, workspace().project(),
                                                      level.tileSize, changedTiles);
        overlay.painter().setOpacity(1);
        previewAutoLayers(overlay, workspace(), targetLayer().layer(), after, shown);
    }
    shade(overlay, touched.runs(), withAlpha(erases ? theme().danger : theme().accent, 60));
}

void TileTool::paintOverlay(Overlay& overlay) {
    if (captured_)
        shade(overlay, {*captured_}, withAlpha(theme().accent, 110));
    else if (pointer() && blockedReason().isEmpty())
        paintPreview(overlay, *pointer());
}

} // namespace diorama
