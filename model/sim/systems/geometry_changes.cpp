#include "model/sim/systems/geometry_changes.h"

#include "model/project/objects/object_parts.h"
#include "model/project/tiles/layer_cells.h"
#include "model/sim/state/rule_queries.h"

namespace diorama {
namespace {

bool fitsLevel(const Project& project, const Level& level, const TileChange& change) {
    const TileLayer* layer = findTiles(level, change.layer);
    if (!layer || !level.cells().contains(change.cell))
        return false;
    return change.tileset.empty() ||
           (project.tilesets.find(change.tileset) && change.tile >= 0 && change.tile <= limits::lastTile &&
            (layer->tilesets.size() < limits::tilesetsPerLayer ||
             std::ranges::count(layer->tilesets, change.tileset) > 0));
}

bool showsChange(const Level& level, const TileChange& change) {
    const TileLayer& layer = *findTiles(level, change.layer);
    const Cell cell = layer.cells.at(change.cell);
    if (cell.empty() || change.tileset.empty())
        return cell.empty() && change.tileset.empty();
    return layer.tilesets[cell.slot()] == change.tileset && cell.tile() == change.tile &&
           cell.flips() == change.flips;
}

void paintChange(Level& level, const TileChange& change) {
    TileLayer& layer = *editTiles(level, change.layer);
    if (const std::optional<Cell> cell =
            change.tileset.empty() ? Cell() : cellFor(layer, change.tileset, change.tile, change.flips))
        layer.cells.set(change.cell, *cell);
}

/// Returns the level with one object layer, which holds the obstacles that are present, where they are now.
Level withCurrentObstacles(const State& state, Level level) {
    ObjectLayer obstacles;
    for (const EntityId entity : state.scene->obstacles)
        if (isPresent(state, entity))
            obstacles.objects.append(currentObjectOf(state, entity));
    for (const CopyState& copy : state.active.copies)
        if (isObstacle(objectOf(state, copy.entity)))
            obstacles.objects.append(currentObjectOf(state, copy.entity));
    if (state.scene->rules.wallsIncludeSolids)
        obstacles.objects.appendAll(obstaclesFor(solidsOf(state)));
    Layer layer;
    layer.content = obstacles;
    level.layers = {};
    level.layers.append(layer);
    return level;
}

std::shared_ptr<const Geometry> makeGeometry(const State& state, const Level& level) {
    const Scene& scene = *state.scene;
    const std::shared_ptr<Geometry> geometry = std::make_shared<Geometry>();
    geometry->level = Shared<Level>(level);
    geometry->tiles = CollisionMap(scene.project, level);
    if (scene.geometry.tilesWithNeighbours)
        geometry->tilesWithNeighbours = geometry->tiles.withNeighboursOf(*scene.geometry.tilesWithNeighbours);
    geometry->walls = Walls(scene.project, withCurrentObstacles(state, level), geometry->tiles);
    geometry->areas = scene.geometry.areas;
    for (const Components* components : {&state.active, &*state.inactive})
        for (const MovedState& moved : components->moved)
            if (const SceneObject& entry = sceneObjectOf(state, moved.entity); entry.area) {
                Object object = *entry.object;
                object.at = moved.at;
                setComponent(geometry->areas,
                             {moved.entity, AreaGeometry(object, std::get<Area>(object.body), scene.seed)});
            }
    return geometry;
}

/// Returns a hash of everything that `makeGeometry` reads from the state.
std::uint64_t geometryKey(const State& state) {
    Hasher key;
    const auto addEntity = [&](EntityId entity, Vec2 at) {
        key.word(objectIndexOf(entity)).word(objectIndexOf(originOf(state, entity))).number(at.x).number(at.y);
    };
    for (const TileChange& change : *state.tileChanges)
        key.text(change.layer.text())
            .number(change.cell.x)
            .number(change.cell.y)
            .text(change.tileset.text())
            .word(Cell(0, change.tile, change.flips).bits());
    for (const EntityId entity : state.scene->obstacles)
        key.word(isPresent(state, entity) ? 1 : 0);
    for (const Components* components : {&state.active, &*state.inactive}) {
        for (const MovedState& moved : components->moved)
            if (const SceneObject& entry = sceneObjectOf(state, moved.entity);
                entry.area || isObstacle(*entry.object))
                addEntity(moved.entity, moved.at);
        key.text("end");
    }
    if (state.scene->rules.wallsIncludeSolids)
        for (const BoxList::Entry& solid : solidsOf(state).entries())
            addEntity(EntityId{solid.owner}, solid.box.min);
    return key.value();
}

/// `makeLevel` returns the level with its current tiles. It is called only if the geometry is not known yet.
void setGeometry(State& state, const std::function<Level()>& makeLevel) {
    state.changedGeometry =
        state.scene->changedGeometries.find(geometryKey(state), [&] { return makeGeometry(state, makeLevel()); });
}

} // namespace

bool changeTile(State& state, const TileChange& change) {
    const Level& current = *state.geometry().level;
    if (!fitsLevel(state.scene->project, current, change))
        return false;
    if (showsChange(current, change))
        return true;
    const auto positionOfChange = [](const TileChange& entry) {
        return std::tie(entry.layer, entry.cell.y, entry.cell.x);
    };
    std::vector<TileChange>& changes = state.tileChanges.edit();
    auto found = std::ranges::lower_bound(changes, positionOfChange(change), {}, positionOfChange);
    if (found != changes.end() && positionOfChange(*found) == positionOfChange(change))
        found = changes.erase(found);
    // A cell that shows its painted tile again is no change, so such a state equals one that never changed it.
    if (!showsChange(*state.scene->level, change))
        changes.insert(found, change);
    setGeometry(state, [&] {
        Level level = current;
        paintChange(level, change);
        return level;
    });
    return true;
}

void rebuildGeometry(State& state) {
    const Scene& scene = *state.scene;
    const auto isStale = [&](const TileChange& change) { return !fitsLevel(scene.project, *scene.level, change); };
    if (std::ranges::any_of(*state.tileChanges, isStale))
        std::erase_if(state.tileChanges.edit(), isStale);
    setGeometry(state, [&] {
        Level level = *scene.level;
        for (const TileChange& change : *state.tileChanges)
            paintChange(level, change);
        return level;
    });
}

void rebuildSolids(State& state) {
    std::vector<BoxList::Entry> solids;
    const auto addIfSolid = [&](EntityId entity) {
        if (isPresent(state, entity) && isSolid(state, entity))
            solids.push_back({touchBoxOf(state, entity), static_cast<std::uint32_t>(entity)});
    };
    for (const BoxList::Entry& placed : state.scene->rules.solids.entries())
        addIfSolid(placedEntity(placed.owner));
    for (const OverrideState& switched : state.active.overrides)
        if (isPlaced(switched.entity) && !profileOf(state, switched.entity).isSolid)
            addIfSolid(switched.entity);
    std::ranges::for_each(state.active.copies, addIfSolid, &CopyState::entity);
    state.changedSolids = std::make_shared<const BoxList>(std::move(solids));
}

void updateSolid(State& state, EntityId entity) {
    std::vector<BoxList::Entry> solids = solidsOf(state).entries();
    const auto owner = static_cast<std::uint32_t>(entity);
    std::erase_if(solids, [&](const BoxList::Entry& solid) { return solid.owner == owner; });
    if (isPresent(state, entity) && isSolid(state, entity)) {
        const Box box = touchBoxOf(state, entity);
        solids.insert(std::ranges::lower_bound(solids, std::pair(box.min.x, owner), {}, BoxList::orderOf),
                      {box, owner});
    }
    state.changedSolids = std::make_shared<const BoxList>(std::move(solids));
}

void showSolidsToAgents(State& state) {
    if (state.scene->rules.wallsIncludeSolids && state.changedSolids)
        rebuildGeometry(state);
}

} // namespace diorama
