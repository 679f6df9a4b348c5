#include "model/edit/prefabs/copy_updates.h"

#include "model/edit/objects/objects.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

/// The objects of a level by their ids, each with the id of its layer.
using LayeredObjects = std::map<ObjectId, std::pair<LayerId, Object>>;

LayeredObjects layeredObjectsOf(const SharedList<Layer>& layers) {
    LayeredObjects objects;
    for (const Layer& layer : layers)
        for (const Object& object :
             layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>())
            objects.try_emplace(object.id, layer.id, object);
    return objects;
}

/// Returns the names of the objects that a piece has, or that its wiring refers to.
std::set<ObjectId> objectNamesIn(const Piece& piece) {
    std::set<ObjectId> names;
    forEachValue<ObjectId>(piece.layers, [&](const ObjectId& id) { names.insert(id); });
    forEachValue<Rule>(piece.layers, [&](const Rule& rule) {
        for (const RuleName& name : namesIn(rule))
            if (name.kind == RuleName::Kind::Object)
                names.emplace(name.text);
    });
    return names;
}

/// Returns `expectedObjectsOf`, and gives the level's layers the tilesets that those objects' actions need.
Level prepareObjects(const Project& project, Level& level, std::size_t copy, const Piece& oriented) {
    Level expected = expectedObjectsOf(project, level, level.prefabCopies[copy], oriented);
    for (const PrefabLayerLink& link : level.prefabCopies[copy].layers)
        if (const TileLayer* needed = findTiles(expected, link.layer), *tiles = findTiles(level, link.layer);
            needed && tiles && needed->tilesets.size() > tiles->tilesets.size())
            for (const TilesetId& tileset : needed->tilesets)
                cellFor(*editTiles(level, link.layer), tileset, 0);
    return expected;
}

/// Puts an object on a layer, in place of the level's object with that id if there is one. If the layer was
/// deleted, a new object is left out.
void putObjectOn(Level& level, const LayerId& layer, const Object& object) {
    const Layer* holder = level.layerOf(object.id);
    const Layer* wanted = level.layers.find(layer);
    if (wanted && wanted->as<ObjectLayer>() && wanted != holder) {
        if (holder)
            removeObjects(level, {object.id});
        editObjectsOn(level, layer).append(object);
    } else if (holder && *level.findObject(object.id) != object) {
        *level.editObject(object.id) = object;
    }
}

/// A change of a prefab, as the copies of one orientation see it.
class PrefabChange {
public:
    PrefabChange(Piece from, Piece to) : from_(std::move(from)), to_(std::move(to)) {
        const LayeredObjects before = layeredObjectsOf(from_.layers);
        const LayeredObjects after = layeredObjectsOf(to_.layers);
        changesObjects_ = before != after || from_.tileSize != to_.tileSize;
        for (const Object& object : allObjects(levelOf(to_)))
            if (!before.contains(object.id))
                added_.push_back(object.id);
        for (const Layer& layer : to_.layers) {
            const Layer* old = from_.layers.find(layer.id);
            const bool isChanged = !old || old->content != layer.content;
            changesLayers_ = changesLayers_ || isChanged;
            if (isChanged || isAutoLayer(layer))
                changedLayers_.append(layer);
        }
        // An action names its tile by an index into the list of tilesets, so it can change while it looks equal.
        forEachValue<RuleAction>(to_.layers, [&](const RuleAction& action) {
            const PrefabPartId part(action.layer.text());
            changesObjects_ = changesObjects_ || (namesCell(action) && tilesOfPart(from_, part).tilesets !=
                                                                           tilesOfPart(to_, part).tilesets);
        });
        if (changesObjects_)
            names_ = objectNamesIn(to_);
    }

    void applyTo(const Project& project, Level& level, std::size_t copy, NewParts newParts) {
        const auto lacksLink = [&](const Layer& layer) {
            return !level.prefabCopies[copy].layers.find(PrefabPartId(layer.id.text()));
        };
        if (newParts == NewParts::Add && changesLayers_ && std::ranges::any_of(changedLayers_, lacksLink))
            linkLayersOf(project, level, copy, {to_.size, to_.tileSize, changedLayers_});
        for (const PrefabLayerLink& link : SharedList<PrefabLayerLink>(level.prefabCopies[copy].layers))
            updateTiles(project, level, copy, link);
        if (changesObjects_)
            updateObjects(project, level, copy, newParts);
    }

private:
    void updateTiles(const Project& project, Level& level, std::size_t copy, const PrefabLayerLink& link) {
        const TileLayer from = tilesOfPart(from_, link.id);
        const TileLayer to = tilesOfPart(to_, link.id);
        if (!changedCells_.contains(link.id))
            changedCells_[link.id] = changedCells(from, to);
        if (changedCells_[link.id].empty())
            return;
        const CopyTiles tiles(project, level, copy, link);
        for (const Vec2i cell : changedCells_[link.id])
            if (tiles.cells().contains(cell) && tiles.at(level, cell) == tiles.expected(from, cell))
                tiles.set(level, cell, tiles.expected(to, cell));
    }

    void updateObjects(const Project& project, Level& level, std::size_t copy, NewParts newParts) const {
        if (newParts == NewParts::Add)
            linkObjectsOf(project, level, copy, added_);
        const std::vector<ObjectId> ids = linkedObjectsOf(level.prefabCopies[copy]);
        const Level oldLevel = prepareObjects(project, level, copy, from_);
        const Level newLevel = prepareObjects(project, level, copy, to_);
        const PrefabCopy links = level.prefabCopies[copy];
        const LayeredObjects before = linkedIn(oldLevel, from_, links);
        const LayeredObjects after = linkedIn(newLevel, to_, links);
        for (const ObjectId& id : ids) {
            const auto old = before.find(id);
            const auto now = after.find(id);
            if (now == after.end() || (old != before.end() && old->second == now->second))
                continue;
            const auto& [layer, object] = now->second;
            const Layer* holder = level.layerOf(id);
            if (old == before.end() && !holder)
                putObjectOn(level, layer, object);
            else if (old != before.end() && holder)
                putObjectOn(level, holder->id == old->second.first ? layer : LayerId(holder->id),
                            withOverridesOf(*level.findObject(id), old->second.second, object));
        }
        std::vector<ObjectId> removed;
        for (const auto& [id, old] : before)
            if (!after.contains(id))
                removed.push_back(id);
        if (removed.empty())
            return;
        deleteObjects(level, removed);
        // A wire that still names a removed object must not turn to an object of another copy, so its link stays.
        level.prefabCopies.editAt(copy).objects.removeIf(
            [&](const PrefabObjectLink& link) { return !names_.contains(ObjectId(link.id.text())); });
    }

    /// Leaves out the objects that have no link, because their names may mean other objects in the level.
    static LayeredObjects linkedIn(const Level& expected, const Piece& piece, const PrefabCopy& copy) {
        const SharedList<Object> parts = allObjects(levelOf(piece));
        LayeredObjects objects;
        std::size_t next = 0;
        for (const Layer& layer : expected.layers)
            for (const Object& object :
                 layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>())
                if (next < parts.size() && copy.objects.find(PrefabPartId(parts[next++].id.text())))
                    objects.try_emplace(object.id, layer.id, object);
        return objects;
    }

    Piece from_;
    Piece to_;
    bool changesObjects_ = false;
    bool changesLayers_ = false;
    std::vector<ObjectId> added_;
    std::set<ObjectId> names_;
    /// The changed layers, and the auto-layers, which may have to be added with them.
    SharedList<Layer> changedLayers_;
    std::map<PrefabPartId, std::vector<Vec2i>> changedCells_;
};

/// Links all the prefab's layers and objects, also where a linked layer was deleted.
Piece linkAllParts(const Project& project, Level& level, std::size_t copy, const Prefab& prefab) {
    Piece piece = orientedPiece(project, prefab, level.prefabCopies[copy]);
    const SharedList<Layer> layers = level.layers;
    level.prefabCopies.editAt(copy).layers.removeIf(
        [&](const PrefabLayerLink& link) { return !layers.find(link.layer); });
    linkLayersOf(project, level, copy, piece);
    std::vector<ObjectId> parts;
    levelOf(piece).forEachObject([&](const Object& object) { parts.push_back(object.id); });
    linkObjectsOf(project, level, copy, parts);
    return piece;
}

} // namespace

void updateCopies(Project& project, const Prefab& from, const Prefab& to, const CopyFilter& isWanted,
                  NewParts newParts) {
    const Project before = project;
    std::map<std::array<bool, 3>, PrefabChange> changes;
    for (std::size_t level = 0; level < before.levels.size(); ++level)
        for (std::size_t index = 0; index < before.levels[level].prefabCopies.size(); ++index) {
            const PrefabCopy& copy = before.levels[level].prefabCopies[index];
            if (copy.prefab != to.id || !isWanted(before.levels[level], copy))
                continue;
            const std::array orientation{copy.flipX, copy.flipY, copy.isRotated};
            if (!changes.contains(orientation))
                changes.try_emplace(orientation, orientedPiece(before, from, copy),
                                    orientedPiece(before, to, copy));
            changes.at(orientation).applyTo(before, project.levels.editAt(level), index, newParts);
        }
}

void changePrefab(Project& project, const Prefab& prefab) {
    const Prefab old = *project.prefabs.find(prefab.id);
    if (old == prefab)
        return;
    updateCopies(project, old, prefab, [](const Level&, const PrefabCopy&) { return true; });
    *project.prefabs.edit(prefab.id) = prefab;
}

void followChangedPrefabs(const Project& before, Project& after) {
    for (const Prefab& prefab : SharedList<Prefab>(after.prefabs))
        if (const Prefab* old = before.prefabs.find(prefab.id); old && *old != prefab)
            updateCopies(after, *old, prefab, [](const Level&, const PrefabCopy&) { return true; });
}

void resetTiles(const Project& project, Level& level, std::size_t copy, const Prefab& prefab) {
    const Piece piece = linkAllParts(project, level, copy, prefab);
    for (const PrefabLayerLink& link : SharedList<PrefabLayerLink>(level.prefabCopies[copy].layers)) {
        const CopyTiles tiles(project, level, copy, link);
        const TileLayer wanted = tilesOfPart(piece, link.id);
        tiles.cells().forEach([&](Vec2i cell) { tiles.set(level, cell, tiles.expected(wanted, cell)); });
    }
}

void resetCopy(const Project& project, Level& level, std::size_t copy, const Prefab& prefab) {
    resetTiles(project, level, copy, prefab);
    const Level expected =
        prepareObjects(project, level, copy, orientedPiece(project, prefab, level.prefabCopies[copy]));
    for (const Layer& layer : expected.layers)
        for (Object object : layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>()) {
            if (const Object* actual = level.findObject(object.id))
                takeIdentityOf(*actual, object);
            putObjectOn(level, layer.id, object);
        }
}

void restoreObject(const Project& project, Level& level, std::size_t copy, const Prefab& prefab,
                   const PrefabPartId& part) {
    const Level expected = prepareObjects(project, level, copy, linkAllParts(project, level, copy, prefab));
    if (const PrefabObjectLink* link = level.prefabCopies[copy].objects.find(part);
        link && expected.findObject(link->object))
        putObjectOn(level, expected.layerOf(link->object)->id, *expected.findObject(link->object));
}

} // namespace diorama
