#pragma once

#include "model/project/project.h"

namespace diorama {

/// `wanted` if it is free, or else its stem with the lowest free number: bone, bone2, bone3.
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

/// Also avoids the random streams of renamed areas, so that no two areas spawn alike.
ObjectId freeObjectId(const Level& level, const std::string& wanted);

// Each rename updates every use. The new id must be free.
void rename(Project& project, const TilesetId& from, const TilesetId& to);
void rename(Project& project, const AgentTypeId& from, const AgentTypeId& to);
void rename(Project& project, const RigId& from, const RigId& to);
void rename(Project& project, const LevelId& from, const LevelId& to);
void rename(Project& project, const LevelId& level, const LayerId& from, const LayerId& to);
void rename(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to);
void rename(Project& project, const RigId& rig, const BoneId& from, const BoneId& to);
void rename(Project& project, const RigId& rig, const PartId& from, const PartId& to);
void rename(Project& project, const RigId& rig, const ClipId& from, const ClipId& to);

} // namespace diorama
