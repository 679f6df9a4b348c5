#pragma once

#include "editor/document/workspace.h"

// The state and the edits that the mesh tools and the Inspector share.
namespace diorama {

/// Returns the part with a mesh that was selected last, or else the rig's first. It is null if there is none.
const Part* lastMeshedPart(const Workspace& workspace);

/// Returns the offsets that deforming the part's mesh changes: those of the rest pose in Setup mode, and those at
/// the playhead in Animate mode.
MeshOffsets editedOffsets(const Workspace& workspace, const PartId& part);
/// Returns an edit that sets those offsets. In Animate mode, it sets a key.
Edit editOfOffsets(Workspace& workspace, const PartId& part, const MeshOffsets& offsets);

} // namespace diorama
