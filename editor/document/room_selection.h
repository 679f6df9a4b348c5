#pragma once

#include "editor/document/workspace.h"
#include "model/edit/rooms/region.h"

namespace diorama {

/// What an edit of the selected cells takes, given the layers that are selected.
struct RoomSelection {
    /// The selected cells, on the layers that may be edited.
    Region region;
    /// The layers that would be taken too if they were not locked.
    std::vector<LayerId> locked;
    /// False if just one plain tile layer is meant. Its tiles are then copied as a plain stamp, which can be
    /// painted on any layer.
    bool isRoom = false;
};

/// Groups stand for their members, auto-layers bring their sources, and hidden layers count. If a single layer is
/// selected that holds no tiles, the layer that the brush would paint on is taken instead.
RoomSelection roomSelectionOf(const Workspace& workspace);

} // namespace diorama
