#include "model/edit/objects/doors.h"

#include "model/edit/layers.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/playable.h"
#include "model/geometry/collision_map.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/resolve.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace diorama {

namespace {

/// Returns the top-left corner for a door. The door avoids walls and other objects, and stands on the ground if
/// the level is seen from the side. It does without the ground, and then without free space, if it has to.
Vec2 freePlaceForDoor(const Project& project, const Level& level, const ArrivalId& arrival, Vec2 size) {
    Vec2 wanted{0, level.bounds().centre().y};
    std::vector<Box> taken;
    asPlayed(project, level).forEachObject([&](const Object& object) {
        if (arrival.empty() ? isPlayer(object) : object.id.text() == arrival.text())
            wanted = aimPoint(object);
        if (sizeOf(object))
            taken.push_back(Box::at(object.at, *sizeOf(object)));
    });
    const std::optional<Object> player = playerOf(project, level);
    const bool needsGround = !player || player->as<Platformer>();
    const CollisionMap tiles(project, level);
    constexpr int searchedCells = 48;
    const Vec2i start = cellAt(level.bounds().clamp(wanted), level.tileSize);
    std::pair<int, double> best{3, 0};
    Vec2 place;
    CellRange::between(start, start).grown(searchedCells).clippedTo(level.cells()).forEach([&](Vec2i cell) {
        const Box floor = boxOf(CellRange::between(cell, cell), level.tileSize);
        const Box box = Box::at({floor.centre().x - size.x / 2, floor.max.y - size.y}, size);
        const bool isBlocked = box.min.y < 0 || tiles.overlaps(box, Collision::Solid) ||
                               tiles.overlaps(box, Collision::Hazard) ||
                               std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); });
        const bool hangs = needsGround && !tiles.stopsFallAt(cell + Vec2i{0, 1});
        if (const std::pair rank(isBlocked ? 2 : hangs ? 1 : 0, distance(box.centre(), wanted)); rank < best) {
            best = rank;
            place = box.min;
        }
    });
    return place;
}

/// Returns the frontmost object layer that can be edited, and adds one if there is none.
LayerId layerForDoor(Level& level) {
    LayerId found;
    for (const Layer& layer : level.layers)
        if (const Layer shown = resolved(level, layer); layer.as<ObjectLayer>() && shown.visible && !shown.locked)
            found = layer.id;
    return found.empty() ? addLayer(level, ObjectLayer(), {}) : found;
}

} // namespace

ObjectId addDoorBack(Project& project, const LevelId& level, const ObjectId& door) {
    const Object there = *project.levels.find(level)->findObject(door);
    const Door& way = *there.as<Door>();
    const Vec2i fromTiles = project.levels.find(level)->tileSize;
    const Level& target = *project.levels.find(way.level);
    const Vec2 size =
        scaled(way.size, {1.0 * target.tileSize.x / fromTiles.x, 1.0 * target.tileSize.y / fromTiles.y});

    Object back;
    back.id = ObjectId("door");
    back.body = Door{size, level, ArrivalId(door.text()), way.needsAction, way.color};
    back.entity = there.entity;
    back.picture = there.picture;
    back.at = freePlaceForDoor(project, target, way.arrival, size);

    Level& edited = *project.levels.edit(way.level);
    const LayerId layer = layerForDoor(edited);
    back.at = back.at - resolved(edited, *edited.layers.find(layer)).offset;
    ObjectId id = addObject(edited, layer, back);
    project.levels.edit(level)->editObject(door)->as<Door>()->arrival = ArrivalId(id.text());
    return id;
}

const Object* findDoorBack(const Project& project, const LevelId& level, const Door& door) {
    const Level* target = project.levels.find(door.level);
    const Object* arrival = target ? target->findObject(ObjectId(door.arrival.text())) : nullptr;
    return arrival && arrival->as<Door>() && arrival->as<Door>()->level == level ? arrival : nullptr;
}

} // namespace diorama
