#include "editor/conflicts/conflict_selection.h"

#include "editor/document/remap.h"
#include "model/edit/level_map.h"
#include "model/edit/objects/objects.h"
#include "model/geometry/outline.h"
#include "model/merge/conflicts/cell_groups.h"
#include "model/merge/conflicts/settle.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

/// Returns the tab that shows a conflict. Levels come first, because a tileset change may include the cells that
/// use the tileset, and those show the change better.
Place tabOf(const Conflict& conflict) {
    for (const Project* half : {&*conflict.current, &*conflict.incoming})
        if (!half->levels.empty())
            return half->levels[0].id;
    for (const Project* half : {&*conflict.current, &*conflict.incoming}) {
        if (!half->rigs.empty())
            return half->rigs[0].id;
        if (!half->tilesets.empty())
            return half->tilesets[0].id;
    }
    return ProjectPlace();
}

/// Returns the bounding boxes of the cells and objects that differ between the two halves of a conflict. The
/// objects are measured at their positions in `whole`.
std::vector<Box> regionsThatDiffer(const Project& whole, const Level& half, const Level& other) {
    constexpr std::size_t maxRegions = 200;
    std::vector<Box> regions;
    for (const Layer& layer : half.layers) {
        if (const TileLayer* tiles = layer.as<TileLayer>()) {
            const TileLayer* others = findTiles(other, layer.id);
            for (const std::vector<Vec2i>& group :
                 groupsOfCells(changedCells(others ? *others : TileLayer(), *tiles)))
                regions.push_back(boxOf(boundsOfCells(group), half.tileSize));
        } else if (const ObjectLayer* content = layer.as<ObjectLayer>()) {
            const Level* level = whole.levels.find(half.id);
            for (const Object& object : content->objects) {
                const Object* counterpart = other.findObject(object.id);
                const bool isSame =
                    counterpart && *counterpart == object && other.layerOf(object.id)->id == layer.id;
                if (const Object* now =
                        level && !isSame && regions.size() < maxRegions ? level->findObject(object.id) : nullptr) {
                    Object shown = resolved(whole, *now);
                    shown.at = shown.at + resolved(*level, *level->layerOf(object.id)).offset;
                    regions.push_back(boundsOf(objectShapes(whole, shown)));
                }
            }
        }
    }
    regions.resize(std::min(regions.size(), maxRegions));
    return regions;
}

/// Returns the boxes of the rows and columns that only one side has, at their positions in that side's version of
/// the level.
std::vector<Box> regionsOfStrips(const Conflict& conflict, const Level& whole, Side side) {
    const LevelMap map = mapToSide(conflict.strips, whole.size, side);
    std::vector<Box> regions;
    for (const Strip& strip : conflict.strips) {
        const bool isColumns = strip.lines == StripKind::Columns;
        const int first = strip.first + (isColumns ? map.columns : map.rows).shift(strip.first);
        if (strip.side == side)
            regions.push_back(boxOf(isColumns
                                        ? CellRange{{first, 0}, {first + strip.count, map.rows.newSize()}}
                                        : CellRange{{0, first}, {map.columns.newSize(), first + strip.count}},
                                    whole.tileSize));
    }
    return regions;
}

/// Returns the boxes of some of the cells in which auto-layers draw other tiles in the two versions of a level.
/// They are all near the first such cell, so that the cards can show them large.
std::vector<Box> regionsDrawnDifferently(const Level& level, const Level& other) {
    constexpr int side = TileGrid::chunkSide;
    constexpr int reach = 6;
    for (const Layer& layer : level.layers) {
        const TileLayer* others = isAutoLayer(layer) ? findTiles(other, layer.id) : nullptr;
        if (!others)
            continue;
        const TileLayer& own = *layer.as<TileLayer>();
        std::vector<Vec2i> cells;
        for (const Vec2i chunk : own.drawn.chunksNotSharedWith(others->drawn))
            CellRange{{}, {side, side}}.movedBy({chunk.x * side, chunk.y * side}).forEach([&](Vec2i cell) {
                if ((cells.empty() || CellRange::between(cells[0], cells[0]).grown(reach).contains(cell)) &&
                    !std::ranges::equal(own.drawn.at(cell), others->drawn.at(cell)))
                    cells.push_back(cell);
            });
        std::vector<Box> regions;
        for (const std::vector<Vec2i>& group : groupsOfCells(cells))
            regions.push_back(boxOf(boundsOfCells(group),
                                    {level.tileSize.x * own.tiling.span, level.tileSize.y * own.tiling.span}));
        if (!regions.empty())
            return regions;
    }
    return {};
}

/// A conflict in a rule set or in an auto-layer's settings is best shown by the tiles that each side draws.
void showDrawnTiles(ConflictSelection::Preview& preview, const Project& current, const Project& incoming) {
    for (const Level& level : current.levels) {
        const Level* other = incoming.levels.find(level.id);
        if (!other || (preview.tab != Place(level.id) && preview.tab != Place(ProjectPlace())))
            continue;
        preview.currentRegions = preview.incomingRegions = regionsDrawnDifferently(level, *other);
        if (!preview.currentRegions.empty()) {
            preview.tab = level.id;
            return;
        }
    }
}

} // namespace

Box boundsOfBoxes(const std::vector<Box>& boxes) {
    Box bounds = boxes.empty() ? Box() : boxes[0];
    for (const Box& box : boxes)
        bounds = bounds.including(box.min).including(box.max);
    return bounds;
}

ConflictSelection::ConflictSelection(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document(), &Document::replaced, this, &ConflictSelection::clearSelection);
    connect(&workspace.document(), &Document::statusChanged, this, &ConflictSelection::update);
}

void ConflictSelection::clearSelection() {
    index_.reset();
    update();
}

void ConflictSelection::update() {
    const Project& project = workspace_.project();
    if (index_ && *index_ >= project.conflicts.size())
        index_ = project.conflicts.empty() ? std::nullopt : std::optional(project.conflicts.size() - 1);
    preview_.reset();
    if (index_) {
        const Conflict& conflict = project.conflicts[*index_];
        Project incoming = project;
        const bool fits = settleConflict(incoming, *index_, Side::Incoming);
        Preview& preview = preview_.emplace(Preview{
            conflict, summarize(conflict), fits ? std::optional(incoming) : std::nullopt, tabOf(conflict)});
        // A conflict may contain an empty stub of a level only to mark where a deleted level belongs. So the level
        // or rig that the summary names takes priority.
        if (const LevelId* named = std::get_if<LevelId>(&preview.summary.place))
            preview.tab = *named;
        else if (const RigId* rig = std::get_if<RigId>(&preview.summary.place);
                 rig && conflict.current->levels.empty())
            preview.tab = *rig;
        const LevelId* id = std::get_if<LevelId>(&preview.tab);
        const Level* ours = id ? conflict.current->levels.find(*id) : nullptr;
        const Level* theirs = id ? conflict.incoming->levels.find(*id) : nullptr;
        if (ours && !conflict.strips.empty()) {
            preview.currentRegions = regionsOfStrips(conflict, *ours, Side::Current);
            preview.incomingRegions = regionsOfStrips(conflict, *ours, Side::Incoming);
        } else if (ours && theirs) {
            preview.currentRegions = regionsThatDiffer(project, *ours, *theirs);
            preview.incomingRegions = regionsThatDiffer(incoming, *theirs, *ours);
        }
        if (preview.currentRegions.empty() && preview.incomingRegions.empty() && conflict.strips.empty())
            showDrawnTiles(preview, project, incoming);
    }
    emit changed();
}

void ConflictSelection::selectConflict(std::size_t index) {
    index_ = index;
    update();
    if (!preview_)
        return;
    const Preview preview = *preview_;
    const Project project = workspace_.project();
    for (const Place& place : {preview.tab, preview.summary.place})
        if (remapped(project, project, place) && !std::holds_alternative<ObjectsPlace>(place) &&
            (place == preview.tab || !std::holds_alternative<TilesetId>(place)))
            workspace_.select(place);
    std::vector<Box> regions = preview.currentRegions;
    regions.insert(regions.end(), preview.incomingRegions.begin(), preview.incomingRegions.end());
    if (!regions.empty() && workspace_.tabs().level())
        emit revealRequested(boundsOfBoxes(regions));
}

void ConflictSelection::resolve(std::size_t index, Side side) {
    bool isDone = false;
    workspace_.document().apply(side == Side::Current ? tr("Keep current version") : tr("Take incoming version"),
                                [&](Project& project) { isDone = settleConflict(project, index, side); });
    if (!isDone)
        workspace_.notices().show(
            tr("The incoming version cannot be applied, because what it changes is gone. You can "
               "only keep the current one."));
    else if (workspace_.project().conflicts.empty())
        workspace_.notices().show(tr("All conflicts are resolved. Save the project to keep your choices."));
    selectConflict(index);
}

void ConflictSelection::resolveAll(Side side) {
    workspace_.document().apply(side == Side::Current ? tr("Keep all current versions")
                                                      : tr("Take all incoming versions"),
                                [&](Project& project) {
                                    for (std::size_t index = 0; index < project.conflicts.size();)
                                        index += settleConflict(project, index, side) ? 0U : 1U;
                                });
    workspace_.notices().show(
        workspace_.project().conflicts.empty()
            ? tr("All conflicts are resolved. Save the project to keep your choices.")
            : tr("The remaining incoming versions cannot be applied, because what they change is gone."));
}

} // namespace diorama
