#pragma once

#include "editor/document/clip_operations.h"
#include "model/core/overloaded.h"
#include "render/qt_types.h"

namespace diorama {

// These functions convert between a track's owner (such as a bone or a part) and the editor's selection.

inline bool isSelected(const Workspace& workspace, const TrackOwner& owner) {
    const std::vector<TrackOwner> owners = selectedTrackOwners(workspace);
    return std::ranges::find(owners, owner) != owners.end();
}

inline void selectOwner(Workspace& workspace, const TrackOwner& owner) {
    std::visit(Overloaded{[](std::monostate) {},
                          [&]<class Kind>(const Id<Kind>& id) {
                              if ((workspace.tabs().rig()->*listInRig<Kind>()).find(id))
                                  workspace.select(RigPlace<Kind>{workspace.tabs().rig()->id, id});
                          }},
               owner);
}

/// Adds a bone or a part to the selection, or takes it out. Any other owner is selected alone.
inline void toggleOwner(Workspace& workspace, const TrackOwner& owner) {
    const Rig& rig = *workspace.tabs().rig();
    if (const auto* bone = std::get_if<BoneId>(&owner); bone && rig.bones.find(*bone))
        workspace.toggleInRig(*bone);
    else if (const auto* part = std::get_if<PartId>(&owner); part && rig.parts.find(*part))
        workspace.toggleInRig(*part);
    else
        selectOwner(workspace, owner);
}

inline QString nameOf(const TrackOwner& owner) {
    return std::visit(
        Overloaded{[](std::monostate) { return QString(); }, [](const auto& id) { return toQt(id); }}, owner);
}

} // namespace diorama
