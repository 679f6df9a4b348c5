#include "model/edit/levels.h"

#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/project/walk.h"

namespace diorama {

LevelId addLevel(Project& project, const Level* model) {
    Level level;
    level.id = freeId(project.levels, "level");
    if (model) {
        level.size = model->size;
        level.tileSize = model->tileSize;
        level.background = model->background;
    }
    addLayer(level, TileLayer());
    addLayer(level, ObjectLayer());
    project.levels.append(level);
    return level.id;
}

LayerId addLayer(Level& level, std::variant<TileLayer, ObjectLayer> content, const LayerId& behind) {
    Layer layer;
    layer.id = freeId(level.layers, std::string(kindKey(content)));
    layer.content = std::move(content);
    const std::optional<std::size_t> index = level.layers.indexOf(behind);
    level.layers.insert(index ? *index + 1 : level.layers.size(), layer);
    return layer.id;
}

void cropLayers(Level& level) {
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        if (!holdsTiles(level.layers[index]))
            continue;
        TileGrid& cells = level.layers.editAt(index).as<TileLayer>()->cells;
        cells.fill({{level.size.x, 0}, cells.extent()}, Cell());
        cells.fill({{0, level.size.y}, cells.extent()}, Cell());
    }
}

void setTileSize(Level& level, Vec2i tileSize) {
    const Vec2 factors{toVec2(tileSize).x / level.tileSize.x, toVec2(tileSize).y / level.tileSize.y};
    const Vec2 before = toVec2(std::exchange(level.tileSize, tileSize));
    editObjects(
        level, [](const Object&) { return true; },
        [&](Object& object) {
            // Dividing last keeps what stood on a cell's edge exactly on it.
            object.at = {object.at.x * tileSize.x / before.x, object.at.y * tileSize.y / before.y};
            scaleBody(object.body, factors);
            clampToRanges(object);
        });
}

} // namespace diorama
