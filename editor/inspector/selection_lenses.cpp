#include "editor/inspector/selection_lenses.h"

#include "model/edit/levels.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/objects.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/tiles/tilesets.h"
#include "model/edit/world_map.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

#include <set>

namespace diorama {
namespace {

template <class Value>
std::vector<Value> listOf(const Value* value) {
    return value ? std::vector<Value>{*value} : std::vector<Value>();
}

template <class Kind>
std::vector<Id<Kind>> idsOf(const SharedList<Kind>& list) {
    std::vector<Id<Kind>> ids;
    for (const Kind& record : list)
        ids.push_back(record.id);
    return ids;
}

/// Returns a lens on one record. `find()` returns the current record, and `edit(project, id, change)` applies a
/// change to it.
template <class Value, class Find, class Edit>
Lens<Value> recordLens(Find find, Edit edit) {
    return {[find] { return listOf<Value>(find()); },
            [find, edit](Project& project, const typename Lens<Value>::Change& change) {
                if (const Value* record = find())
                    edit(project, record->id, change);
            }};
}

/// Returns the rig that the selected things use. If they refer to no rig, it returns the rig that is being edited.
/// Returns null if there is no such rig.
const Rig* inspectedRig(const Workspace& workspace) {
    std::set<RigId> ids;
    const auto collectRigIds = [&](const auto& rigUser) {
        forEachValue<RigId>(rigUser, [&](const RigId& id) { ids.insert(id); });
    };
    collectRigIds(objectsLens(workspace).read());
    collectRigIds(playerLens(workspace).read());
    collectRigIds(agentTypeLens(workspace).read());
    return ids.size() == 1 ? workspace.project().rigs.find(*ids.begin())
           : ids.empty()   ? workspace.tabs().rig()
                           : nullptr;
}

/// Returns the ids of a level's objects. The list is cut short because a very long list is not useful, but it
/// always includes `current` if the level has that object.
template <class Kind>
std::vector<Id<Kind>> objectsIn(const Level* level, const Id<Kind>& current) {
    constexpr std::size_t maxListed = 300;
    std::vector<Id<Kind>> ids;
    if (level)
        level->forEachObject([&](const Object& object) {
            if (ids.size() < maxListed || object.id.text() == current.text())
                ids.emplace_back(object.id.text());
        });
    return ids;
}

} // namespace

std::vector<ArrivalId> arrivalsIn(const Level* level, const ArrivalId& current) {
    return objectsIn(level, current);
}

Lens<Project> projectLens(const Workspace& workspace) {
    return {[&workspace] { return listOf(&workspace.project()); },
            [](Project& project, const Lens<Project>::Change& change) { change(project); }};
}

Lens<Level> levelLens(const Workspace& workspace) {
    return recordLens<Level>(
        [&workspace] { return workspace.tabs().level(); },
        [](Project& project, const LevelId& id, const Lens<Level>::Change& change) {
            Level& level = *project.levels.edit(id);
            const Level before = level;
            change(level);
            const Vec2i tileSize = std::exchange(level.tileSize, before.tileSize);
            const Vec2i size = std::exchange(level.size, before.size);
            if (tileSize != before.tileSize)
                setTileSize(project, id, tileSize);
            if (project.levels.find(id)->hasRoomEdges && !before.hasRoomEdges)
                storeWorldPositions(project);
            // The bottom-left corner stays fixed, because the floor is usually there.
            if (size != before.size)
                resizeLevel(project, id, {{0, before.size.y - size.y}, {size.x, before.size.y}});
        });
}

Lens<Layer> layerLens(const Workspace& workspace) {
    return recordLens<Layer>([&workspace] { return workspace.tabs().layer(); },
                             [&workspace](Project& project, const LayerId& id, const Lens<Layer>::Change& change) {
                                 change(*project.levels.edit(workspace.tabs().level()->id)->layers.edit(id));
                             });
}

Lens<Object> objectsLens(const Workspace& workspace) {
    return {[&workspace] {
                std::vector<Object> objects;
                for (const Object& object : workspace.selection().storedObjects())
                    objects.push_back(resolved(workspace.project(), object));
                return objects;
            },
            [&workspace](Project& project, const Lens<Object>::Change& change) {
                const std::unordered_set<ObjectId> ids = workspace.selection().objectSet();
                if (ids.empty())
                    return;
                editObjects(
                    *project.levels.edit(workspace.tabs().level()->id),
                    [&](const Object& object) { return ids.contains(object.id); },
                    [&](Object& object) {
                        const RigId rigBefore = object.as<Prop>() ? object.as<Prop>()->rig : RigId();
                        const LevelId levelBefore = object.as<Door>() ? object.as<Door>()->level : LevelId();
                        changeObject(project, object, change);
                        if (Door* door = object.as<Door>(); door && door->level != levelBefore)
                            door->arrival = {};
                        if (Prop* prop = object.as<Prop>(); prop && prop->rig != rigBefore) {
                            const Rig* rig = project.rigs.find(prop->rig);
                            prop->skin = {};
                            prop->clip = rig && !rig->clips.empty() ? rig->clips[0].id : ClipId();
                        }
                    });
            }};
}

Lens<Tileset> tilesetLens(const Workspace& workspace) {
    return recordLens<Tileset>(
        [&workspace] {
            return workspace.project().tilesets.find(workspace.palette().paintSettings().tile().tileset);
        },
        [](Project& project, const TilesetId& id, const Lens<Tileset>::Change& change) {
            change(*project.tilesets.edit(id));
        });
}

Lens<Tile> tileLens(const Workspace& workspace) {
    return {[&workspace] {
                std::vector<Tile> tiles;
                if (const Tileset* tileset =
                        workspace.project().tilesets.find(workspace.palette().paintSettings().tile().tileset))
                    for (const int tile : workspace.palette().paintSettings().tiles())
                        tiles.push_back(tileEntry(*tileset, tile));
                return tiles;
            },
            [&workspace](Project& project, const Lens<Tile>::Change& change) {
                if (Tileset* tileset = project.tilesets.edit(workspace.palette().paintSettings().tile().tileset))
                    for (const int id : workspace.palette().paintSettings().tiles()) {
                        Tile tile = tileEntry(*tileset, id);
                        change(tile);
                        setTileEntry(*tileset, tile);
                    }
            }};
}

Lens<EntityType> entityTypeLens(const Workspace& workspace) {
    return recordLens<EntityType>(
        [&workspace] { return workspace.project().entityTypes.find(workspace.palette().entityType()); },
        [](Project& project, const EntityTypeId& id, const Lens<EntityType>::Change& change) {
            const EntityType before = *project.entityTypes.find(id);
            change(*project.entityTypes.edit(id));
            updateFieldOverrides(project, before);
        });
}

Lens<Player> playerLens(const Workspace& workspace) {
    return recordLens<Player>(
        [&workspace] {
            return workspace.selection().as<PlayerId>()
                       ? workspace.project().players.find(*workspace.selection().as<PlayerId>())
                       : nullptr;
        },
        [](Project& project, const PlayerId& id, const Lens<Player>::Change& change) {
            change(*project.players.edit(id));
        });
}

const AgentType* inspectedAgentType(const Workspace& workspace) {
    if (const auto* id = workspace.selection().as<AgentTypeId>())
        return workspace.project().agentTypes.find(*id);
    std::set<AgentTypeId> types;
    for (const Object& object : objectsLens(workspace).read())
        types.insert(agentTypeOf(object));
    return types.size() == 1 ? workspace.project().agentTypes.find(*types.begin()) : nullptr;
}

Lens<AgentType> agentTypeLens(const Workspace& workspace) {
    return recordLens<AgentType>(
        [&workspace] { return inspectedAgentType(workspace); },
        [](Project& project, const AgentTypeId& id, const Lens<AgentType>::Change& change) {
            change(*project.agentTypes.edit(id));
        });
}

Lens<Clip> clipLens(const Workspace& workspace) {
    return recordLens<Clip>([&workspace] { return workspace.tabs().clip(); },
                            [&workspace](Project& project, const ClipId& id, const Lens<Clip>::Change& change) {
                                change(*project.rigs.edit(workspace.tabs().rig()->id)->clips.edit(id));
                            });
}

std::vector<AgentTypeId> candidatesFor(const Workspace& workspace, const AgentTypeId& /*current*/) {
    return idsOf(workspace.project().agentTypes);
}

std::vector<RigId> candidatesFor(const Workspace& workspace, const RigId& /*current*/) {
    return idsOf(workspace.project().rigs);
}

std::vector<BoneId> candidatesFor(const Workspace& workspace, const BoneId& /*current*/) {
    if (!workspace.tabs().rig())
        return {};
    std::vector<BoneId> bones = idsOf(workspace.tabs().rig()->bones);
    if (const auto* child = workspace.selection().as<BonePlace>())
        std::erase_if(bones, [&](const BoneId& parent) {
            return !canBeParentOf(*workspace.tabs().rig(), parent, child->id);
        });
    return bones;
}

std::vector<ClipId> candidatesFor(const Workspace& workspace, const ClipId& /*current*/) {
    return inspectedRig(workspace) ? idsOf(inspectedRig(workspace)->clips) : std::vector<ClipId>();
}

std::vector<SkinId> candidatesFor(const Workspace& workspace, const SkinId& /*current*/) {
    return inspectedRig(workspace) ? idsOf(inspectedRig(workspace)->skins) : std::vector<SkinId>();
}

std::vector<PartId> candidatesFor(const Workspace& workspace, const PartId& /*current*/) {
    std::vector<PartId> parts =
        workspace.tabs().rig() ? idsOf(workspace.tabs().rig()->parts) : std::vector<PartId>();
    if (const auto* selected = workspace.selection().as<PartPlace>())
        std::erase(parts, selected->id);
    return parts;
}

std::vector<LevelId> candidatesFor(const Workspace& workspace, const LevelId& /*current*/) {
    return idsOf(workspace.project().levels);
}

std::vector<ArrivalId> candidatesFor(const Workspace& workspace, const ArrivalId& current) {
    return objectsIn(
        workspace.project().levels.find(
            memberOf(kindOf<Door>(objectsLens(workspace)), &Door::level).common().value_or(LevelId())),
        current);
}

std::vector<ObjectId> candidatesFor(const Workspace& workspace, const ObjectId& current) {
    return objectsIn(workspace.tabs().level(), current);
}

std::vector<PlayerId> candidatesFor(const Workspace& workspace, const PlayerId& /*current*/) {
    SharedList<Player> players = workspace.project().players;
    for (const Object& object : objectsLens(workspace).read())
        players.removeIf([&](const Player& player) { return kindKey(player.body) != kindKey(object.body); });
    return idsOf(players);
}

std::vector<EntityTypeId> candidatesFor(const Workspace& workspace, const EntityTypeId& /*current*/) {
    return idsOf(workspace.project().entityTypes);
}

} // namespace diorama
