#pragma once

#include "editor/document/rig_operations.h"
#include "editor/inspector/lens.h"

namespace diorama {

/// The selected bone, part, skin or constraint, as it is in the rig's list.
template <class Kind>
Lens<Kind> rigRecordLens(const Workspace& workspace, void (*mend)(Rig&, const Kind& before) = nullptr) {
    return {[&workspace] {
                const Kind* record = workspace.selectedInRig<Kind>();
                return record ? std::vector{*record} : std::vector<Kind>();
            },
            [&workspace, mend](Project& project, const typename Lens<Kind>::Change& change) {
                if (!workspace.selectedInRig<Kind>())
                    return;
                Rig& rig = *project.rigs.edit(workspace.rig()->id);
                Kind& record = *(rig.*listInRig<Kind>()).edit(workspace.selectedInRig<Kind>()->id);
                const Kind before = record;
                change(record);
                if (mend)
                    mend(rig, before);
            }};
}

/// What keys can change of the selected `Kind`, at the playhead.
template <class Kind, class Value>
Lens<Value> stanceLens(Workspace& workspace, std::vector<Value> Stance::*list) {
    const auto index = [&workspace] {
        const Kind* record = workspace.selectedInRig<Kind>();
        return record ? (workspace.rig()->*listInRig<Kind>()).indexOf(record->id) : std::nullopt;
    };
    return {[&workspace, list, index] {
                return index() ? std::vector{(workspace.stance().*list)[*index()]} : std::vector<Value>();
            },
            [&workspace, list, index](Project& project, const typename Lens<Value>::Change& change) {
                if (!index())
                    return;
                Stance stance = workspace.stance();
                change((stance.*list)[*index()]);
                RigOperations(workspace).editOfStance(stance)(project);
            }};
}

} // namespace diorama
