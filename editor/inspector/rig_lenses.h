#pragma once

#include "editor/document/rig_operations.h"
#include "editor/inspector/lens.h"
#include "model/edit/rigs/deform.h"

namespace diorama {

/// Returns the indices of the selected records of one kind in the current rig's list.
template <class Kind>
std::vector<std::size_t> selectedIndicesInRig(const Workspace& workspace) {
    std::vector<std::size_t> indices;
    if (const Rig* rig = workspace.tabs().rig())
        for (const Id<Kind>& id : workspace.selection().idsInRig<Kind>())
            if (const std::optional<std::size_t> index = (rig->*listInRig<Kind>()).indexOf(id))
                indices.push_back(*index);
    return indices;
}

/// Returns a lens on the selected bones, parts, skin or constraint, as they are stored in the rig. If
/// `afterChange` is set, it is called after each change.
template <class Kind>
Lens<Kind> rigRecordLens(const Workspace& workspace, void (*afterChange)(Rig&, const Kind& before) = nullptr) {
    return {[&workspace] {
                std::vector<Kind> records;
                for (const std::size_t index : selectedIndicesInRig<Kind>(workspace))
                    records.push_back((workspace.tabs().rig()->*listInRig<Kind>())[index]);
                return records;
            },
            [&workspace, afterChange](Project& project, const typename Lens<Kind>::Change& change) {
                for (const std::size_t index : selectedIndicesInRig<Kind>(workspace)) {
                    Rig& rig = *project.rigs.edit(workspace.tabs().rig()->id);
                    const Rig rigBefore = rig;
                    Kind& record = (rig.*listInRig<Kind>()).editAt(index);
                    const Kind before = record;
                    change(record);
                    if (afterChange)
                        afterChange(rig, before);
                    keepMeshesInShape(rig, rigBefore);
                }
            }};
}

/// Returns a lens on the animated values of the selected bones, parts or constraint (`Kind`), as they are at the
/// playhead. Changes go through `RigOperations::editOfLocalPose`.
template <class Kind, class Value>
Lens<Value> localPoseLens(Workspace& workspace, std::vector<Value> LocalPose::*list) {
    return {[&workspace, list] {
                std::vector<Value> values;
                const std::vector<std::size_t> indices = selectedIndicesInRig<Kind>(workspace);
                const LocalPose localPose = indices.empty() ? LocalPose() : workspace.rigEditing().localPose();
                for (const std::size_t index : indices)
                    values.push_back((localPose.*list)[index]);
                return values;
            },
            [&workspace, list](Project& project, const typename Lens<Value>::Change& change) {
                const std::vector<std::size_t> indices = selectedIndicesInRig<Kind>(workspace);
                if (indices.empty())
                    return;
                LocalPose localPose = workspace.rigEditing().localPose();
                for (const std::size_t index : indices)
                    change((localPose.*list)[index]);
                RigOperations(workspace).editOfLocalPose(localPose)(project);
            }};
}

} // namespace diorama
