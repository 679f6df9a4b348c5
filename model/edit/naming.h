#pragma once

#include "model/project/project.h"

#include <map>
#include <set>
#include <unordered_map>

namespace diorama {

/// Returns `wanted` if that id is free. Otherwise it replaces any number at the end with the lowest free one:
/// bone, bone2, bone3.
template <class Kind, class IsTaken>
Id<Kind> freeId(const std::string& wanted, IsTaken isTaken) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    Id<Kind> id(wanted);
    for (int number = 2; id.empty() || isTaken(id); ++number)
        id = Id<Kind>(stem + std::to_string(number));
    return id;
}

template <class Kind>
Id<Kind> freeId(const SharedList<Kind>& list, const std::string& wanted) {
    return freeId<Kind>(wanted, [&](const Id<Kind>& id) { return list.find(id) != nullptr; });
}

/// Generates unused ids for a level's objects. An area's random numbers depend on its id, or on `Area::stream` if
/// the area was renamed. Those stream names count as used too, so that no two areas spawn in the same pattern.
class ObjectNames {
public:
    explicit ObjectNames(const Level& level);
    ObjectId take(const std::string& wanted);

private:
    std::set<std::string> taken_;
    /// The last number used for each name, so that making many copies does not count up from the start each time.
    std::map<std::string, int> lastNumbers_;
};

// Each of these functions renames one thing, and updates every reference to it. The new id must not be in use.
void rename(Project& project, const TilesetId& from, const TilesetId& to);
void rename(Project& project, const AgentTypeId& from, const AgentTypeId& to);
void rename(Project& project, const RigId& from, const RigId& to);
void rename(Project& project, const PrefabId& from, const PrefabId& to);
void rename(Project& project, const PlayerId& from, const PlayerId& to);
void rename(Project& project, const EntityTypeId& from, const EntityTypeId& to);
void rename(Project& project, const LevelId& from, const LevelId& to);
void rename(Project& project, const AutoRuleSetId& from, const AutoRuleSetId& to);
void rename(Project& project, const AutoRuleSetId& set, const AutoGroupId& from, const AutoGroupId& to);
void rename(Project& project, const LevelId& level, const LayerId& from, const LayerId& to);
void rename(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to);
void rename(Project& project, const RigId& rig, const BoneId& from, const BoneId& to);
void rename(Project& project, const RigId& rig, const PartId& from, const PartId& to);
void rename(Project& project, const RigId& rig, const ClipId& from, const ClipId& to);
void rename(Project& project, const RigId& rig, const SkinId& from, const SkinId& to);
void rename(Project& project, const RigId& rig, const ConstraintId& from, const ConstraintId& to);
void rename(Project& project, const RigId& rig, const AttachmentId& from, const AttachmentId& to);
void rename(Project& project, const RigId& rig, const RigStateId& from, const RigStateId& to);
void rename(Project& project, const RigId& rig, const TransitionId& from, const TransitionId& to);

/// Renames a variable, also in the HUD and inside expressions. `rename` does the same.
void renameVariable(Project& project, const VariableId& from, const VariableId& to);
void rename(Project& project, const VariableId& from, const VariableId& to);

/// Maps each old id to its new id.
template <class Kind>
using NewNames = std::unordered_map<Id<Kind>, Id<Kind>>;

// These functions make many renames in one pass. The renames happen at the same time, so two things can swap
// names.
template <class Kind>
void renameAll(Project& project, const NewNames<Kind>& names);
template <class Kind>
void renameAll(Project& project, const RigId& rig, const NewNames<Kind>& names);
void renameAll(Project& project, const LevelId& level, const NewNames<Layer>& names);
void renameAll(Project& project, const LevelId& level, const NewNames<Object>& names);
void renameAll(Project& project, const LevelId& level, const NewNames<PrefabCopy>& names);
void renameAll(Project& project, const AutoRuleSetId& set, const NewNames<AutoGroup>& names);
void renameAll(Project& project, const EntityTypeId& type, const NewNames<Property>& names);
void renameAll(Project& project, const TilesetId& tileset, const NewNames<TerrainSet>& names);
void renameAll(Project& project, const TilesetId& tileset, const TerrainSetId& set,
               const NewNames<Terrain>& names);

/// Call this after some fields of an entity type were renamed. It updates the objects' own values of those fields,
/// and the rules and patrols that name them.
void followRenamedFields(Project& project, const EntityTypeId& type, const NewNames<Property>& names);

/// Call this after one of the part's image swaps (its alternative images) was renamed from `from` to `to`. It
/// updates the animation keys that select the swap, and the part's `restSwap`.
void renameSwapInKeys(Rig& rig, const PartId& part, const std::string& from, const std::string& to);

} // namespace diorama
