#include "model/edit/levels.h"

#include "model/edit/autotile/layer_edits.h"
#include "model/edit/level_map.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/geometry/outline.h"
#include "model/project/change.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

namespace diorama {

LevelId addLevel(Project& project, const Level* model) {
    Level level;
    level.id = freeId(project.levels, "level");
    if (model) {
        level.size = model->size;
        level.tileSize = model->tileSize;
        level.background = model->background;
        copyAutoLayerSetup(project, *model, level);
    }
    addLayer(level, TileLayer());
    addLayer(level, ObjectLayer());
    project.levels.append(level);
    return level.id;
}

LevelId duplicateLevel(Project& project, const LevelId& id) {
    Level copy = *project.levels.find(id);
    copy.id = freeId(project.levels, id.text());
    copy.worldAt.reset();
    changeValues<PrefabCopy>(copy, [](PrefabCopy& link) { link.isOriginal = false; });
    project.levels.insert(*project.levels.indexOf(id) + 1, copy);
    return copy.id;
}

void resizeLevel(Level& level, const CellRange& range) {
    remapLevel(level, LevelMap::ofResize(level.size, range));
}

void resizeLevel(Project& project, const LevelId& level, const CellRange& range) {
    remapLevel(project, level, LevelMap::ofResize(project.levels.find(level)->size, range));
}

CellRange usedCellsOf(const Project& project, const Level& level) {
    CellRange used;
    for (const Layer& layer : level.layers)
        if (const TileLayer* tiles = layer.as<TileLayer>())
            tiles->cells.forEachFilled(
                [&](Vec2i at, Cell) { used = used.joinedWith(CellRange::between(at, at)); });
    resolved(project, level).forEachObject([&](const Object& object) {
        const Box box = boundsOf(objectShapes(project, object));
        const Vec2i corner = cellAt(box.min, level.tileSize);
        used = used.joinedWith(cellsUnder(box, level.tileSize)
                                   .joinedWith(CellRange::between(corner, corner))
                                   .clippedTo(level.cells()));
    });
    return used;
}

std::vector<Box> worldLayout(const Project& project) {
    Vec2 next;
    for (const Level& level : project.levels)
        if (level.worldAt)
            next.y = std::max(next.y, level.worldAt->y + level.bounds().max.y + 4.0 * level.tileSize.y);
    std::vector<Box> boxes;
    for (const Level& level : project.levels) {
        boxes.push_back(Box::at(level.worldAt.value_or(next), level.bounds().size()));
        if (!level.worldAt)
            next.x = boxes.back().max.x + 4.0 * level.tileSize.x;
    }
    return boxes;
}

void setTileSize(Level& level, Vec2i tileSize) {
    const Vec2 factors{toVec2(tileSize).x / level.tileSize.x, toVec2(tileSize).y / level.tileSize.y};
    const Vec2 before = toVec2(std::exchange(level.tileSize, tileSize));
    editObjects(
        level, [](const Object&) { return true; },
        [&](Object& object) {
            // Dividing last keeps an object that was on a cell's edge exactly on that edge.
            object.at = {object.at.x * tileSize.x / before.x, object.at.y * tileSize.y / before.y};
            scaleBody(object.body, factors);
            // A point in a property, such as a patrol point, is a position in the level.
            changeValues<TypedValue<Vec2>>(object.properties, [&](TypedValue<Vec2>& points) {
                changeValues<Vec2>(points, [&](Vec2& point) {
                    point = Box{}.grown(limits::coordinate).clamp(scaled(point, factors));
                });
            });
            clampToRanges(object);
        });
}

void setTileSize(Project& project, const LevelId& level, Vec2i tileSize) {
    const auto convert = [&](Project& holder) {
        if (Level* found = holder.levels.edit(level))
            setTileSize(*found, tileSize);
    };
    convert(project);
    editStoredChanges(project, convert);
}

} // namespace diorama
