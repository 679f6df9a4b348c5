#include "editor/document/remap.h"

#include "model/core/overloaded.h"
#include "model/project/rigs/usual_clips.h"

#include <unordered_set>

namespace diorama {
namespace {

using MaybePlace = std::optional<Place>;

template <class Kind>
MaybePlace remapTopLevel(const SharedList<Kind>& before, const SharedList<Kind>& after, const Id<Kind>& id) {
    const Id<Kind> now = remapped(before, after, id);
    return now.empty() ? MaybePlace() : Place(now);
}

/// Remaps a record that is stored in a list inside another record, such as a layer of a level.
template <class Result, class Owner, class Kind>
MaybePlace remapNested(const SharedList<Owner>& before, const SharedList<Owner>& after, const Id<Owner>& owner,
                       SharedList<Kind> Owner::*list, const Id<Kind>& id) {
    const Owner* oldRecord = before.find(owner);
    const Owner* newRecord = after.find(remapped(before, after, owner));
    const Id<Kind> now = oldRecord && newRecord ? remapped(oldRecord->*list, newRecord->*list, id) : Id<Kind>();
    return now.empty() ? MaybePlace() : Place(Result{newRecord->id, now});
}

/// A state or a transition can also belong to a rig's automatic state machine.
template <class Kind>
MaybePlace remapInStateMachine(const Project& before, const Project& after, const RigPlace<Kind>& place,
                               SharedList<Kind> StateMachine::*list) {
    const Rig* oldRig = before.rigs.find(place.rig);
    const Rig* rig = after.rigs.find(remapped(before.rigs, after.rigs, place.rig));
    const Id<Kind> now =
        oldRig && rig ? remapped(stateMachineOf(*oldRig, {}).*list, stateMachineOf(*rig, {}).*list, place.id)
                      : Id<Kind>();
    return now.empty() ? MaybePlace() : Place(RigPlace<Kind>{rig->id, now});
}

MaybePlace remapTerrain(const Project& before, const Project& after, const TerrainPlace& place) {
    const Tileset* oldTileset = before.tilesets.find(place.tileset);
    const Tileset* tileset = after.tilesets.find(remapped(before.tilesets, after.tilesets, place.tileset));
    const TerrainSet* oldRecord = oldTileset ? oldTileset->terrainSets.find(place.set) : nullptr;
    const TerrainSet* newRecord = tileset ? tileset->terrainSets.find(place.set) : nullptr;
    const TerrainId now =
        oldRecord && newRecord ? remapped(oldRecord->terrains, newRecord->terrains, place.terrain) : TerrainId();
    return now.empty() ? MaybePlace() : Place(TerrainPlace{tileset->id, newRecord->id, now});
}

MaybePlace remapObjects(const Project& before, const Project& after, const ObjectsPlace& place) {
    const Level* oldRecord = before.levels.find(place.level);
    const Level* newRecord = after.levels.find(remapped(before.levels, after.levels, place.level));
    if (!oldRecord || !newRecord)
        return {};
    ObjectsPlace now{newRecord->id, {}};
    std::unordered_set<ObjectId> missing(place.objects.begin(), place.objects.end(), 4 * place.objects.size());
    newRecord->forEachObject([&](const Object& object) {
        if (!missing.empty())
            missing.erase(object.id);
    });
    for (const ObjectId& id : place.objects) {
        if (!missing.contains(id)) {
            now.objects.push_back(id);
            continue;
        }
        const Layer* oldLayer = oldRecord->layerOf(id);
        const Layer* layer = oldLayer ? newRecord->layers.find(oldLayer->id) : nullptr;
        if (!layer || !layer->as<ObjectLayer>())
            continue;
        if (const ObjectId renamed =
                remapped(oldLayer->as<ObjectLayer>()->objects, layer->as<ObjectLayer>()->objects, id);
            !renamed.empty())
            now.objects.push_back(renamed);
    }
    return now.objects.empty() ? MaybePlace() : Place(now);
}

} // namespace

std::optional<Place> remapped(const Project& before, const Project& after, const Place& place) {
    return std::visit(
        Overloaded{
            [&](const ProjectPlace&) { return MaybePlace(place); },
            [&](const LevelId& id) { return remapTopLevel(before.levels, after.levels, id); },
            [&](const TilesetId& id) { return remapTopLevel(before.tilesets, after.tilesets, id); },
            [&](const AgentTypeId& id) { return remapTopLevel(before.agentTypes, after.agentTypes, id); },
            [&](const RigId& id) { return remapTopLevel(before.rigs, after.rigs, id); },
            [&](const WorldPlace&) { return after.levels.empty() ? MaybePlace() : MaybePlace(place); },
            [&](const EntityTypeId& id) { return remapTopLevel(before.entityTypes, after.entityTypes, id); },
            [&](const PlayerId& id) { return remapTopLevel(before.players, after.players, id); },
            [&](const TerrainPlace& at) { return remapTerrain(before, after, at); },
            [&](const ObjectsPlace& objects) { return remapObjects(before, after, objects); },
            [&](const TilePlace& tile) {
                const Tileset* tileset =
                    after.tilesets.find(remapped(before.tilesets, after.tilesets, tile.tileset));
                return tileset && (hasImage(*tileset) || tileset->tiles.find(tile.tile))
                           ? Place(TilePlace{tileset->id, tile.tile})
                           : MaybePlace();
            },
            [&](const LayerPlace& at) {
                return remapNested<LayerPlace>(before.levels, after.levels, at.level, &Level::layers, at.layer);
            },
            [&](const PrefabCopyPlace& at) {
                return remapNested<PrefabCopyPlace>(before.levels, after.levels, at.level, &Level::prefabCopies,
                                                    at.copy);
            },
            [&](const RigStatePlace& at) { return remapInStateMachine(before, after, at, &StateMachine::states); },
            [&](const TransitionPlace& at) {
                return remapInStateMachine(before, after, at, &StateMachine::transitions);
            },
            [&]<class Kind>(const RigPlace<Kind>& at) {
                return remapNested<RigPlace<Kind>>(before.rigs, after.rigs, at.rig, listInRig<Kind>(), at.id);
            }},
        place);
}

} // namespace diorama
