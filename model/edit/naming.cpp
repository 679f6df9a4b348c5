#include "model/edit/naming.h"

#include "model/edit/objects.h"
#include "model/edit/outfits.h"
#include "model/project/walk.h"

#include <set>

namespace diorama {
namespace {

/// Renames the first record alone if two share the id, which is how a duplicate is mended.
template <class Scope, class Kind>
void renameWithin(Scope& scope, SharedList<Kind>& list, const Id<Kind>& from, const Id<Kind>& to) {
    if (std::ranges::count(list, from, &Kind::id) > 1)
        list.edit(from)->id = to;
    else
        replaceValue(scope, from, to);
}

template <class Item>
void addRenamedCopies(SharedList<Item>& list, const ObjectId& from, const ObjectId& to) {
    for (Item item : SharedList<Item>(list))
        if (containsValue(item, from)) {
            replaceValue(item, from, to);
            list.append(item);
        }
}

} // namespace

ObjectNames::ObjectNames(const Level& level) {
    level.forEachObject([&](const Object& object) {
        taken_.insert(object.id.text());
        if (const Area* area = object.as<Area>())
            taken_.insert(area->stream);
    });
}

ObjectId ObjectNames::take(const std::string& wanted) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    int& number = lastNumbers_.try_emplace(stem, 1).first->second;
    std::string name = wanted;
    while (name.empty() || !taken_.insert(name).second)
        name = stem + std::to_string(++number);
    return ObjectId(name);
}

void rename(Project& project, const PlayerId& from, const PlayerId& to) {
    renameWithin(project, project.players, from, to);
}

void rename(Project& project, const EntityTypeId& from, const EntityTypeId& to) {
    renameWithin(project, project.entityTypes, from, to);
}

void rename(Project& project, const TilesetId& from, const TilesetId& to) {
    renameWithin(project, project.tilesets, from, to);
}
void rename(Project& project, const AgentTypeId& from, const AgentTypeId& to) {
    renameWithin(project, project.agentTypes, from, to);
}
void rename(Project& project, const RigId& from, const RigId& to) {
    renameWithin(project, project.rigs, from, to);
}
void rename(Project& project, const LevelId& from, const LevelId& to) {
    renameWithin(project, project.levels, from, to);
}

void rename(Project& project, const LevelId& level, const LayerId& from, const LayerId& to) {
    if (Level* edited = project.levels.edit(level))
        renameWithin(*edited, edited->layers, from, to);
}

void rename(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to) {
    Level* edited = project.levels.edit(level);
    Object* object = edited ? edited->editObject(from) : nullptr;
    if (!object)
        return;
    object->id = to;
    if (Area* area = object->as<Area>()) {
        const std::string stream = area->stream.empty() ? from.text() : area->stream;
        area->stream = stream == to.text() ? "" : stream;
    }

    if (!edited->findObject(from)) {
        replaceValue(*edited, from, to);
        for (std::size_t index = 0; index < project.levels.size(); ++index)
            editObjects(
                project.levels.editAt(index),
                [&](const Object& other) {
                    return other.as<Door>() && other.as<Door>()->level == level &&
                           other.as<Door>()->arrival.text() == from.text();
                },
                [&](Object& door) { door.as<Door>()->arrival = ArrivalId(to.text()); });
    }
    // Agent types serve all levels, and another level may have an object of the old name.
    for (std::size_t index = 0; index < project.agentTypes.size(); ++index) {
        const AgentType& type = project.agentTypes[index];
        if (!containsValue(type, from))
            continue;
        const bool usedHere = containsValue(*edited, type.id);
        const bool stillNeeded = std::ranges::any_of(project.levels, [&](const Level& other) {
            return other.findObject(from) && containsValue(other, type.id);
        });
        if (!stillNeeded) {
            replaceValue(project.agentTypes.editAt(index), from, to);
        } else if (usedHere && !edited->findObject(from)) {
            // Both levels keep working if the type gets a behaviour or rule for each name.
            AgentType& shared = project.agentTypes.editAt(index);
            addRenamedCopies(shared.behaviors, from, to);
            addRenamedCopies(shared.contacts, from, to);
        }
    }
}

void rename(Project& project, const RigId& rig, const BoneId& from, const BoneId& to) {
    if (Rig* edited = project.rigs.edit(rig))
        renameWithin(*edited, edited->bones, from, to);
}

void rename(Project& project, const RigId& rig, const PartId& from, const PartId& to) {
    if (Rig* edited = project.rigs.edit(rig))
        renameWithin(*edited, edited->parts, from, to);
}

void rename(Project& project, const RigId& rig, const ClipId& from, const ClipId& to) {
    Rig* edited = project.rigs.edit(rig);
    if (!edited)
        return;
    renameWithin(*edited, edited->clips, from, to);
    if (!edited->clips.find(from))
        redirectWearers(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const SkinId& from, const SkinId& to) {
    Rig* edited = project.rigs.edit(rig);
    if (!edited)
        return;
    renameWithin(*edited, edited->skins, from, to);
    if (!edited->skins.find(from))
        redirectWearers(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const ConstraintId& from, const ConstraintId& to) {
    if (Rig* edited = project.rigs.edit(rig))
        renameWithin(*edited, edited->constraints, from, to);
}

void renameSwapInKeys(Rig& rig, const PartId& part, const std::string& from, const std::string& to) {
    if (const Part* owner = rig.parts.find(part); owner && !from.empty() && owner->restSwap == from)
        rig.parts.edit(part)->restSwap = to;
    changeValues<Track>(rig, [&](Track& track) {
        for (Key& key : track.keys)
            if (track.part == part && key.value == KeyValue(from))
                key.value = to;
    });
}

} // namespace diorama
