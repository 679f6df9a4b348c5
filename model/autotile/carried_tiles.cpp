#include "model/autotile/carried_tiles.h"

#include "model/autotile/auto_layers.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

void copyDrawnTiles(const Project& source, Project& target) {
    for (std::size_t index = 0; index < target.levels.size(); ++index)
        for (const Layer& layer : SharedList<Layer>(target.levels[index].layers)) {
            const Level* level = isAutoLayer(layer) ? source.levels.find(target.levels[index].id) : nullptr;
            const TileLayer* from = level ? findTiles(*level, layer.id) : nullptr;
            if (!from || !isAutoLayer(*from) || from->drawn == layer.as<TileLayer>()->drawn)
                continue;
            if (TileLayer* to = editTiles(target.levels.editAt(index), layer.id)) {
                to->drawn = from->drawn;
                to->lastLayout = from->lastLayout;
            }
        }
}

Project withTilesCarriedFrom(const Project& before, Project after) {
    copyDrawnTiles(before, after);
    updateAutoLayers(before, after);
    return after;
}

} // namespace diorama
