#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

namespace diorama {

/// Shows what the current level's auto-layers would draw if the layer `source` held `tiles`. These must differ
/// from the layer's own only within `changed`.
void previewAutoLayers(Overlay& overlay, Workspace& workspace, const LayerId& source, const TileLayer& tiles,
                       const CellRange& changed);

} // namespace diorama
