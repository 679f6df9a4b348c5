#include "model/edit/naming.h"

#include "model/edit/objects/objects.h"
#include "model/edit/rigs/states.h"
#include "model/edit/rule_renames.h"
#include "model/project/change.h"
#include "model/project/objects/plays_as.h"
#include "model/project/schema/walk.h"

#include <set>

namespace diorama {
namespace {

template <class Scope, class Kind>
void replaceNames(Scope& scope, const NewNames<Kind>& names) {
    changeValuesIf<Id<Kind>>(
        scope, [&](const Id<Kind>& id) { return names.contains(id); }, [&](Id<Kind>& id) { id = names.at(id); });
}

template <class Kind>
NewTexts textsOf(const NewNames<Kind>& names) {
    NewTexts texts;
    for (const auto& [from, to] : names)
        texts.emplace(from.text(), to.text());
    return texts;
}

/// Replaces names in a level, but not in its rules, which `renameInRules` handles.
template <class Kind>
void replaceNamesOutsideRules(Level& level, const NewNames<Kind>& names) {
    std::vector<Rules> rules;
    const auto hasRules = [](const Object& object) { return !object.rules.empty(); };
    editObjects(level, hasRules, [&](Object& object) { rules.push_back(object.rules); });
    const Rules own = level.rules;
    replaceNames(level, names);
    level.rules = own;
    std::size_t next = 0;
    editObjects(level, hasRules, [&](Object& object) { object.rules = rules[next++]; });
}

/// Renames records that belong to the whole project. `inRules` holds the names that rules must follow.
template <class Kind>
void replaceProjectNames(Project& project, const NewNames<Kind>& names, const NewTexts& inRules) {
    if constexpr (std::is_same_v<Kind, Variable>) {
        replaceNames(project.variables, names);
        replaceNames(project.hud, names);
        renameInRules(project, RuleName::Kind::Variable, inRules);
    } else {
        replaceNames(project, names);
        if constexpr (std::is_same_v<Kind, EntityType> || std::is_same_v<Kind, AgentType>)
            renameInRules(project, RuleName::Kind::Type, inRules);
    }
}

/// If several records share the id, only the first is renamed. That is how the user fixes a duplicate id.
template <class Kind, class... Owner>
void renameOne(Project& project, SharedList<Kind>& list, const Id<Kind>& from, const Id<Kind>& to,
               const Owner&... owner) {
    if (std::ranges::count(list, from, &Kind::id) > 1)
        list.edit(from)->id = to;
    else
        renameAll(project, owner..., NewNames<Kind>{{from, to}});
}

template <class Kind>
void renameInRig(Project& project, const RigId& rig, const Id<Kind>& from, const Id<Kind>& to) {
    if (Rig* edited = project.rigs.edit(rig))
        renameOne(project, edited->*listInRig<Kind>(), from, to, rig);
}

/// Makes an area keep its random stream when it is renamed, so that it spawns exactly as before.
void keepStream(Object& object, const ObjectId& to) {
    if (Area* area = object.as<Area>()) {
        const std::string stream = area->stream.empty() ? object.id.text() : area->stream;
        area->stream = stream == to.text() ? "" : stream;
    }
}

template <class Item>
void addRenamedCopies(SharedList<Item>& list, const ObjectId& from, const ObjectId& to) {
    for (Item item : SharedList<Item>(list))
        if (containsValue(item, from)) {
            replaceValue(item, from, to);
            list.append(item);
        }
}

/// Updates the agent types after objects were renamed in one level. Agent types are shared by all levels, so a
/// type may still need the old name for an object in another level.
void renameInAgentTypes(Project& project, const LevelId& level, const NewNames<Object>& names) {
    for (std::size_t index = 0; index < project.agentTypes.size(); ++index) {
        AgentType type = project.agentTypes[index];
        type.rules = {};
        NewNames<Object> replaced;
        NewNames<Object> copied;
        forEachValue<ObjectId>(type, [&](const ObjectId& from) {
            if (!names.contains(from))
                return;
            const bool isStillNeeded = std::ranges::any_of(project.levels, [&](const Level& other) {
                return other.id != level && other.findObject(from) && containsValue(other, type.id);
            });
            (isStillNeeded ? copied : replaced).emplace(from, names.at(from));
        });
        if (!replaced.empty()) {
            replaceNames(project.agentTypes.editAt(index).behaviors, replaced);
            replaceNames(project.agentTypes.editAt(index).contacts, replaced);
        }
        const Level* edited = project.levels.find(level);
        if (copied.empty() || !edited || !containsValue(*edited, type.id))
            continue;
        // The type gets a behaviour or rule for each of the two names, so that both levels keep working.
        for (const auto& [from, to] : copied) {
            addRenamedCopies(project.agentTypes.editAt(index).behaviors, from, to);
            addRenamedCopies(project.agentTypes.editAt(index).contacts, from, to);
        }
    }
}

/// Updates the objects that entity types' fields refer to by default, unless another level needs the old name.
void renameInFieldDefaults(Project& project, const LevelId& level, const NewNames<Object>& names) {
    for (std::size_t index = 0; index < project.entityTypes.size(); ++index) {
        const EntityType& type = project.entityTypes[index];
        NewNames<Object> replaced;
        forEachValue<ObjectId>(type.properties, [&](const ObjectId& from) {
            const auto needsIt = [&](const Level& other) {
                return other.id != level && other.findObject(from) && runsIn(project, type.id, other);
            };
            if (names.contains(from) && std::ranges::none_of(project.levels, needsIt))
                replaced.emplace(from, names.at(from));
        });
        if (!replaced.empty())
            replaceNames(project.entityTypes.editAt(index).properties, replaced);
    }
}

} // namespace

template <class Kind>
void renameAll(Project& project, const NewNames<Kind>& names) {
    NewTexts inRules = textsOf(names);
    // If an agent type and an entity type have the same name, a rule spawns the agent type, and so follows it.
    if constexpr (std::is_same_v<Kind, EntityType>)
        for (const AgentType& type : project.agentTypes)
            inRules.erase(type.id.text());
    replaceProjectNames(project, names, inRules);
    editStoredChanges(project, [&](Project& half) { replaceProjectNames(half, names, inRules); });
}

template <class Kind>
void renameAll(Project& project, const RigId& rig, const NewNames<Kind>& names) {
    if constexpr (std::is_same_v<Kind, Clip> || std::is_same_v<Kind, Attachment>)
        renameRigNamesInRules(project, rig, std::is_same_v<Kind, Clip> ? RigName::Clip : RigName::Point,
                              textsOf(names));
    const auto renameOutsideRules = [&](Project& holder) {
        if (Rig* edited = holder.rigs.edit(rig))
            replaceNames(*edited, names);
        if constexpr (std::is_same_v<Kind, Clip> || std::is_same_v<Kind, Skin>) {
            const auto usesRig = [&](const auto& user) { return user.rig == rig; };
            const auto redirect = [&](auto& user) { replaceNames(user, names); };
            changeValuesIf<RigSettings>(holder, usesRig, redirect);
            changeValuesIf<Prop>(holder, usesRig, redirect);
            changeValuesIf<Picture>(holder, usesRig, redirect);
        }
    };
    renameOutsideRules(project);
    editStoredChanges(project, renameOutsideRules);
}

void renameAll(Project& project, const LevelId& level, const NewNames<Layer>& names) {
    renameInRules(project, level, RuleName::Kind::Layer, textsOf(names));
    if (Level* edited = project.levels.edit(level))
        replaceNamesOutsideRules(*edited, names);
    editStoredChanges(project, [&](Project& half) { renameAll(half, level, names); });
}

void renameAll(Project& project, const LevelId& level, const NewNames<PrefabCopy>& names) {
    if (Level* edited = project.levels.edit(level))
        replaceNames(edited->prefabCopies, names);
    editStoredChanges(project, [&](Project& half) { renameAll(half, level, names); });
}

void renameAll(Project& project, const LevelId& level, const NewNames<Object>& names) {
    renameInRules(project, level, RuleName::Kind::Object, textsOf(names));
    if (Level* edited = project.levels.edit(level)) {
        editObjects(
            *edited, [&](const Object& object) { return object.as<Area>() && names.contains(object.id); },
            [&](Object& object) { keepStream(object, names.at(object.id)); });
        replaceNamesOutsideRules(*edited, names);
    }
    const auto arrivesAtOne = [&](const auto& exit) {
        return exit.level == level && names.contains(ObjectId(exit.arrival.text()));
    };
    const auto redirect = [&](auto& exit) {
        exit.arrival = ArrivalId(names.at(ObjectId(exit.arrival.text())).text());
    };
    changeValuesIf<Door>(project, arrivesAtOne, redirect);
    changeValuesIf<RuleAction>(project, arrivesAtOne, redirect);
    renameInAgentTypes(project, level, names);
    renameInFieldDefaults(project, level, names);
    editStoredChanges(project, [&](Project& half) { renameAll(half, level, names); });
}

void renameAll(Project& project, const AutoRuleSetId& set, const NewNames<AutoGroup>& names) {
    if (AutoRuleSet* edited = project.autoRules.edit(set))
        replaceNames(*edited, names);
    changeValuesIf<AutoTiling>(
        project, [&](const AutoTiling& tiling) { return tiling.rules == set && !tiling.optionalGroups.empty(); },
        [&](AutoTiling& tiling) { replaceNames(tiling, names); });
    editStoredChanges(project, [&](Project& half) { renameAll(half, set, names); });
}

void renameAll(Project& project, const EntityTypeId& type, const NewNames<Property>& names) {
    const auto renameFields = [&](Project& holder) {
        if (EntityType* edited = holder.entityTypes.edit(type))
            replaceNames(edited->properties, names);
    };
    renameFields(project);
    editStoredChanges(project, renameFields);
    followRenamedFields(project, type, names);
}

void followRenamedFields(Project& project, const EntityTypeId& type, const NewNames<Property>& names) {
    // A type that plays as this one has its fields too, unless it has its own field with that name.
    std::set<EntityTypeId> heirs{type};
    for (const EntityType& other : project.entityTypes) {
        const auto isRenamed = [&](const Property& field) { return names.contains(field.id); };
        if (std::ranges::count(entityTypeChain(project, other.id), type, &EntityType::id) > 0 &&
            std::ranges::none_of(other.properties, isRenamed))
            heirs.insert(other.id);
    }
    const Project whole = project;
    const auto follow = [&](Project& holder) {
        renameFieldsInRules(holder, whole, heirs, textsOf(names));
        for (const EntityTypeId& id : heirs)
            if (const EntityType* heir = holder.entityTypes.find(id); heir && names.contains(heir->patrol))
                holder.entityTypes.edit(id)->patrol = names.at(PropertyId(heir->patrol));
        changeValuesIf<Object>(
            holder, [&](const Object& object) { return heirs.contains(object.entity); },
            [&](Object& object) {
                // An object's own property gives way if a renamed field takes its name.
                for (const auto& [from, to] : names)
                    if (object.properties.find(from) && !names.contains(to))
                        object.properties.remove(to);
                replaceNames(object.properties, names);
            });
    };
    follow(project);
    editStoredChanges(project, follow);
}

void renameAll(Project& project, const TilesetId& tileset, const NewNames<TerrainSet>& names) {
    if (Tileset* edited = project.tilesets.edit(tileset))
        replaceNames(*edited, names);
    editStoredChanges(project, [&](Project& half) { renameAll(half, tileset, names); });
}

void renameAll(Project& project, const TilesetId& tileset, const TerrainSetId& set,
               const NewNames<Terrain>& names) {
    if (Tileset* edited = project.tilesets.edit(tileset); edited && edited->terrainSets.find(set))
        replaceNames(*edited->terrainSets.edit(set), names);
    editStoredChanges(project, [&](Project& half) { renameAll(half, tileset, set, names); });
}

template void renameAll(Project&, const NewNames<Tileset>&);
template void renameAll(Project&, const NewNames<AgentType>&);
template void renameAll(Project&, const NewNames<Rig>&);
template void renameAll(Project&, const NewNames<Player>&);
template void renameAll(Project&, const NewNames<EntityType>&);
template void renameAll(Project&, const NewNames<Level>&);
template void renameAll(Project&, const NewNames<Prefab>&);
template void renameAll(Project&, const NewNames<Variable>&);
template void renameAll(Project&, const NewNames<AutoRuleSet>&);
template void renameAll(Project&, const RigId&, const NewNames<Bone>&);
template void renameAll(Project&, const RigId&, const NewNames<Part>&);
template void renameAll(Project&, const RigId&, const NewNames<Clip>&);
template void renameAll(Project&, const RigId&, const NewNames<Skin>&);
template void renameAll(Project&, const RigId&, const NewNames<Constraint>&);
template void renameAll(Project&, const RigId&, const NewNames<Attachment>&);
template void renameAll(Project&, const RigId&, const NewNames<RigState>&);
template void renameAll(Project&, const RigId&, const NewNames<Transition>&);

ObjectNames::ObjectNames(const Level& level) {
    // An object that was deleted from a prefab's copy keeps its name, so that it can come back.
    for (const PrefabCopy& copy : level.prefabCopies)
        for (const PrefabObjectLink& link : copy.objects)
            taken_.insert(link.object.text());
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

void renameVariable(Project& project, const VariableId& from, const VariableId& to) {
    renameOne(project, project.variables, from, to);
}

void rename(Project& project, const VariableId& from, const VariableId& to) {
    renameVariable(project, from, to);
}

void rename(Project& project, const PrefabId& from, const PrefabId& to) {
    renameOne(project, project.prefabs, from, to);
}

void rename(Project& project, const PlayerId& from, const PlayerId& to) {
    renameOne(project, project.players, from, to);
}

void rename(Project& project, const EntityTypeId& from, const EntityTypeId& to) {
    renameOne(project, project.entityTypes, from, to);
}

void rename(Project& project, const TilesetId& from, const TilesetId& to) {
    renameOne(project, project.tilesets, from, to);
}
void rename(Project& project, const AgentTypeId& from, const AgentTypeId& to) {
    renameOne(project, project.agentTypes, from, to);
}
void rename(Project& project, const RigId& from, const RigId& to) {
    renameOne(project, project.rigs, from, to);
}
void rename(Project& project, const LevelId& from, const LevelId& to) {
    renameOne(project, project.levels, from, to);
}

void rename(Project& project, const AutoRuleSetId& from, const AutoRuleSetId& to) {
    renameOne(project, project.autoRules, from, to);
}

void rename(Project& project, const AutoRuleSetId& set, const AutoGroupId& from, const AutoGroupId& to) {
    if (AutoRuleSet* edited = project.autoRules.edit(set))
        renameOne(project, edited->groups, from, to, set);
}

void rename(Project& project, const LevelId& level, const LayerId& from, const LayerId& to) {
    if (Level* edited = project.levels.edit(level))
        renameOne(project, edited->layers, from, to, level);
}

void rename(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to) {
    const Level* found = project.levels.find(level);
    const std::ptrdiff_t count = found ? std::ranges::count(allObjects(*found), from, &Object::id) : 0;
    if (count == 1) {
        renameAll(project, level, NewNames<Object>{{from, to}});
    } else if (count > 1) {
        Object& first = *project.levels.edit(level)->editObject(from);
        keepStream(first, to);
        first.id = to;
    }
}

void rename(Project& project, const RigId& rig, const BoneId& from, const BoneId& to) {
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const PartId& from, const PartId& to) {
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const ClipId& from, const ClipId& to) {
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const SkinId& from, const SkinId& to) {
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const AttachmentId& from, const AttachmentId& to) {
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const RigStateId& from, const RigStateId& to) {
    if (Rig* edited = project.rigs.edit(rig))
        takeOverStateMachine(*edited);
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const TransitionId& from, const TransitionId& to) {
    if (Rig* edited = project.rigs.edit(rig))
        takeOverStateMachine(*edited);
    renameInRig(project, rig, from, to);
}

void rename(Project& project, const RigId& rig, const ConstraintId& from, const ConstraintId& to) {
    renameInRig(project, rig, from, to);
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
