#pragma once

#include "editor/document/workspace.h"
#include "model/core/overloaded.h"
#include "render/qt_types.h"

namespace diorama {

// Between what tracks belong to and what the editor selects.

/// Nothing unless a bone, constraint or part is selected.
inline TrackOwner selectedOwner(const Workspace& workspace) {
    return std::visit(Overloaded{[](const BonePlace& at) { return TrackOwner(at.id); },
                                 [](const ConstraintPlace& at) { return TrackOwner(at.id); },
                                 [](const PartPlace& at) { return TrackOwner(at.id); },
                                 [](const auto&) { return TrackOwner(); }},
                      workspace.selection());
}

inline void selectOwner(Workspace& workspace, const TrackOwner& owner) {
    std::visit(Overloaded{[](std::monostate) {},
                          [&]<class Kind>(const Id<Kind>& id) {
                              if ((workspace.rig()->*listInRig<Kind>()).find(id))
                                  workspace.select(RigPlace<Kind>{workspace.rig()->id, id});
                          }},
               owner);
}

inline QString nameOf(const TrackOwner& owner) {
    return std::visit(
        Overloaded{[](std::monostate) { return QString(); }, [](const auto& id) { return toQt(id); }}, owner);
}

} // namespace diorama
