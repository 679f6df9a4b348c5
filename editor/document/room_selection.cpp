#include "editor/document/room_selection.h"

#include "editor/document/target_layer.h"
#include "model/project/resolve.h"

namespace diorama {

RoomSelection roomSelectionOf(const Workspace& workspace) {
    const Tabs& tabs = workspace.tabs();
    if (!tabs.layer())
        return {};
    std::vector<LayerId> selected = tabs.selectedLayers();
    const bool isSingle = selected.size() == 1 && !tabs.layer()->as<GroupLayer>();
    if (isSingle)
        selected = {TargetLayer(tabs, TileLayer()).layer()};
    const std::vector<LayerId> taken = layersTakenWith(*tabs.level(), selected);
    RoomSelection room{{{}, workspace.selection().cells()}, {}, !isSingle || taken.size() > 1};
    for (const LayerId& id : taken)
        (resolved(*tabs.level(), *tabs.level()->layers.find(id)).locked ? room.locked : room.region.layers)
            .push_back(id);
    return room;
}

} // namespace diorama
