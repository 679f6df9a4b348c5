#include "editor/document/mesh_operations.h"

#include "editor/document/rig_operations.h"

namespace diorama {

const Part* lastMeshedPart(const Workspace& workspace) {
    const SharedList<Part>& parts = workspace.tabs().rig()->parts;
    if (const Part* last = parts.find(workspace.rigEditing().view().lastPart); last && isMeshed(*last))
        return last;
    const auto found = std::ranges::find_if(parts, isMeshed);
    return found == parts.end() ? nullptr : &*found;
}

MeshOffsets editedOffsets(const Workspace& workspace, const PartId& part) {
    const SharedList<Part>& parts = workspace.tabs().rig()->parts;
    return workspace.tabs().clip()
               ? workspace.rigEditing().localPose().parts[parts.indexOf(part).value()].meshOffsets
               : parts.find(part)->mesh->offsets;
}

Edit editOfOffsets(Workspace& workspace, const PartId& part, const MeshOffsets& offsets) {
    if (!workspace.tabs().clip())
        return RigOperations(workspace).editOfRig(
            [part, offsets](Rig& rig) { rig.parts.edit(part)->mesh->offsets = offsets; });
    LocalPose localPose = workspace.rigEditing().localPose();
    localPose.parts[workspace.tabs().rig()->parts.indexOf(part).value()].meshOffsets = offsets;
    return RigOperations(workspace).editOfLocalPose(localPose);
}

} // namespace diorama
