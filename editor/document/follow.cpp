#include "editor/document/follow.h"

#include "model/core/overloaded.h"

#include <unordered_set>

namespace diorama {
namespace {

using Found = std::optional<Place>;

template <class Kind>
Found followTop(const SharedList<Kind>& before, const SharedList<Kind>& after, const Id<Kind>& id) {
    const Id<Kind> now = followed(before, after, id);
    return now.empty() ? Found() : Place(now);
}

/// For a record that lies in a list of another.
template <class Result, class Owner, class Kind>
Found followInner(const SharedList<Owner>& before, const SharedList<Owner>& after, const Id<Owner>& owner,
                  SharedList<Kind> Owner::*list, const Id<Kind>& id) {
    const Owner* was = before.find(owner);
    const Owner* is = after.find(followed(before, after, owner));
    const Id<Kind> now = was && is ? followed(was->*list, is->*list, id) : Id<Kind>();
    return now.empty() ? Found() : Place(Result{is->id, now});
}

Found followTerrain(const Project& before, const Project& after, const TerrainPlace& place) {
    const Tileset* oldTileset = before.tilesets.find(place.tileset);
    const Tileset* tileset = after.tilesets.find(followed(before.tilesets, after.tilesets, place.tileset));
    const TerrainSet* was = oldTileset ? oldTileset->terrainSets.find(place.set) : nullptr;
    const TerrainSet* is = tileset ? tileset->terrainSets.find(place.set) : nullptr;
    const TerrainId now = was && is ? followed(was->terrains, is->terrains, place.terrain) : TerrainId();
    return now.empty() ? Found() : Place(TerrainPlace{tileset->id, is->id, now});
}

Found followObjects(const Project& before, const Project& after, const ObjectsPlace& place) {
    const Level* was = before.levels.find(place.level);
    const Level* is = after.levels.find(followed(before.levels, after.levels, place.level));
    if (!was || !is)
        return {};
    ObjectsPlace now{is->id, {}};
    std::unordered_set<ObjectId> missing(place.objects.begin(), place.objects.end(), 4 * place.objects.size());
    is->forEachObject([&](const Object& object) {
        if (!missing.empty())
            missing.erase(object.id);
    });
    for (const ObjectId& id : place.objects) {
        if (!missing.contains(id)) {
            now.objects.push_back(id);
            continue;
        }
        const Layer* oldLayer = was->layerOf(id);
        const Layer* layer = oldLayer ? is->layers.find(oldLayer->id) : nullptr;
        if (!layer || !layer->as<ObjectLayer>())
            continue;
        if (const ObjectId renamed =
                followed(oldLayer->as<ObjectLayer>()->objects, layer->as<ObjectLayer>()->objects, id);
            !renamed.empty())
            now.objects.push_back(renamed);
    }
    return now.objects.empty() ? Found() : Place(now);
}

} // namespace

std::optional<Place> followed(const Project& before, const Project& after, const Place& place) {
    return std::visit(
        Overloaded{
            [&](const ProjectPlace&) { return Found(place); },
            [&](const LevelId& id) { return followTop(before.levels, after.levels, id); },
            [&](const TilesetId& id) { return followTop(before.tilesets, after.tilesets, id); },
            [&](const AgentTypeId& id) { return followTop(before.agentTypes, after.agentTypes, id); },
            [&](const RigId& id) { return followTop(before.rigs, after.rigs, id); },
            [&](const WorldPlace&) { return after.levels.empty() ? Found() : Found(place); },
            [&](const EntityTypeId& id) { return followTop(before.entityTypes, after.entityTypes, id); },
            [&](const PlayerId& id) { return followTop(before.players, after.players, id); },
            [&](const TerrainPlace& at) { return followTerrain(before, after, at); },
            [&](const ObjectsPlace& objects) { return followObjects(before, after, objects); },
            [&](const TilePlace& tile) {
                const Tileset* tileset =
                    after.tilesets.find(followed(before.tilesets, after.tilesets, tile.tileset));
                return tileset && (hasImage(*tileset) || tileset->tiles.find(tile.tile))
                           ? Place(TilePlace{tileset->id, tile.tile})
                           : Found();
            },
            [&](const LayerPlace& at) {
                return followInner<LayerPlace>(before.levels, after.levels, at.level, &Level::layers, at.layer);
            },
            [&]<class Kind>(const RigPlace<Kind>& at) {
                return followInner<RigPlace<Kind>>(before.rigs, after.rigs, at.rig, listInRig<Kind>(), at.id);
            }},
        place);
}

} // namespace diorama
