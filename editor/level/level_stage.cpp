#include "editor/level/level_stage.h"

#include "editor/canvas/agent_marks.h"
#include "editor/canvas/collision_marks.h"
#include "editor/canvas/game_frame.h"
#include "editor/canvas/object_marks.h"
#include "editor/canvas/prefab_marks.h"
#include "editor/document/target_layer.h"
#include "editor/level/value_marks.h"
#include "model/edit/layers.h"
#include "model/geometry/collision_map.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

namespace diorama {

const LevelGuides& LevelStage::guides() {
    if (!guides_ || guidesRevision_ != workspace_.tabs().levelRevision()) {
        guides_.emplace(workspace_.project(), resolved(workspace_.project(), *workspace_.tabs().level()));
        startWorld_.reset();
    }
    guidesRevision_ = workspace_.tabs().levelRevision();
    return *guides_;
}

void LevelStage::paint(Overlay& overlay) {
    const Level& level = *workspace_.tabs().level();
    DrawOptions options{.parallax = viewOptions_.parallax,
                        .ticks = workspace_.rendering().animationTicks(),
                        .dimsOthers = viewOptions_.dimsOtherLayers,
                        .isOnScreen = true};
    for (const Layer& layer : level.layers)
        if (std::ranges::any_of(workspace_.tabs().selectedLayers(),
                                [&](const LayerId& selected) { return isWithin(level, layer, selected); }))
            options.current.push_back(layer.id);
    workspace_.rendering().renderer().paintLevel(overlay.painter(), overlay.view(), workspace_.project(), level,
                                                 options);
    paintValueMarks(overlay, workspace_);
    if (viewOptions_.collision)
        paintCollision(overlay);
    if (viewOptions_.grid)
        overlay.grid(level.bounds(), toVec2(level.tileSize),
                     qGray(level.background.rgb) > 110 ? QColor(0, 0, 0, 26) : QColor(255, 255, 255, 26));
    overlay.shape(ConvexShape::box(level.bounds().grown(0.5 / overlay.view().scale)), theme().mutedText,
                  Qt::transparent, 1);
    if (analysis_.showsHeatMap() && analysis_.statistics())
        paintHeatMap(overlay, *analysis_.statistics());
    if (viewOptions_.gameFrame)
        paintStartFrame(overlay, workspace_.project(), level);
    solverView_.paint(overlay);
    forecast_.paint(overlay);
    trail_.paint(overlay);
    guides().paint(overlay);
    paintPerceptionOfSelection(overlay);
    paintPrefabCopies(overlay, workspace_);
    paintSelectedCells(overlay);
    paintSelectedObjects(overlay, workspace_.project(), workspace_.selection(), theme().accent);
    if (!banner_.isEmpty())
        overlay.banner(banner_, theme().accent);
}

void LevelStage::paintCollision(Overlay& overlay) const {
    const Level& level = *workspace_.tabs().level();
    if (std::min(level.tileSize.x, level.tileSize.y) * overlay.view().scale < 3) {
        overlay.banner(tr("Zoom in to see the collision shapes"), theme().panel);
        return;
    }
    overlay.painter().setRenderHint(QPainter::Antialiasing, false);
    CollisionMap(workspace_.project(), level)
        .forEachTile(cellsUnder(overlay.view().visible(), level.tileSize),
                     [&](Vec2i cell, Collision collision, Flips flips) {
                         paintCollisionMark(
                             overlay.painter(),
                             toQt(overlay.view().toSurface(boxOf(CellRange::between(cell, cell), level.tileSize))),
                             collision, flips);
                     });
    overlay.painter().setRenderHint(QPainter::Antialiasing);
}

void LevelStage::paintPerceptionOfSelection(Overlay& overlay) {
    constexpr std::size_t maxShown = 12;
    const SharedList<Object> selected = workspace_.selection().shownObjects().size() <= maxShown
                                            ? workspace_.selection().shownObjects()
                                            : SharedList<Object>();
    const auto* type = workspace_.selection().as<AgentTypeId>();
    if (!type && std::ranges::none_of(selected, [](const Object& object) { return object.as<Agent>(); }))
        return;
    if (!startWorld_)
        startWorld_.emplace(compile(workspace_.project(), *workspace_.tabs().level(), workspace_.project().seed,
                                    {.posesRigs = false}));
    std::vector<const AgentState*> shown;
    for (const AgentState& agent : startWorld_->agents())
        if (type ? startWorld_->scene().species[agent.species].type->id == *type
                 : agent.spawnNumber == 0 &&
                       std::ranges::count(selected, startWorld_->objectOf(agent.origin).id, &Object::id) > 0)
            shown.push_back(&agent);
    // When there are many agents, only the first one is shown.
    shown.resize(shown.size() > maxShown ? 1 : shown.size());
    for (const AgentState* agent : shown)
        paintPerception(overlay, *startWorld_, *agent);
}

void LevelStage::paintSelectedCells(Overlay& overlay) const {
    const CellSet& cells = workspace_.selection().cells();
    if (cells.empty())
        return;
    const Vec2i tileSize = workspace_.tabs().level()->tileSize;
    const View view = TargetLayer(workspace_.tabs(), TileLayer()).within(overlay.view());
    QRegion region;
    for (const CellRange& run : cells.runsWithin(cellsUnder(view.visible(), tileSize).grown(1))) {
        const Box box = view.toSurface(boxOf(run, tileSize));
        region += toQt(Box{roundedTo(box.min, 0), roundedTo(box.max, 0)}).toRect();
    }
    const QRegion inner = region & region.translated(2, 0) & region.translated(-2, 0) & region.translated(0, 2) &
                          region.translated(0, -2);
    for (const QRect& rect : inner)
        overlay.painter().fillRect(rect, withAlpha(theme().accent, 60));
    for (const QRect& rect : region - inner)
        overlay.painter().fillRect(rect, theme().accent);
}

QString LevelStage::describe(Vec2 point) const {
    const Level* level = workspace_.tabs().level();
    const Vec2i cell = level ? cellAt(point, level->tileSize) : Vec2i{};
    if (!level || !level->cells().contains(cell))
        return {};
    const QString position = tr("tile %1, %2").arg(cell.x).arg(cell.y);
    const QString value = describeValueAt(workspace_.tabs(), point);
    return value.isEmpty() ? position : tr("%1 · %2").arg(value, position);
}

} // namespace diorama
