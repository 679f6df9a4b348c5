#include "model/edit/objects/objects.h"

#include "model/core/overloaded.h"
#include "model/edit/naming.h"
#include "model/geometry/outline.h"
#include "model/project/objects/object_parts.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"

#include <map>
#include <set>

namespace diorama {
namespace {

Vec2 tileScale(const Level& level) {
    return toVec2(level.tileSize) / 32;
}

} // namespace

SharedList<Object>& editObjectsOn(Level& level, const LayerId& layer) {
    std::size_t index = 0;
    while (level.layers[index].id != layer || !level.layers[index].as<ObjectLayer>())
        ++index;
    return level.layers.editAt(index).as<ObjectLayer>()->objects;
}

ObjectId addObject(Level& level, const LayerId& layer, Object object) {
    ObjectId id = ObjectNames(level).take(object.id.text());
    object.id = id;
    clampToRanges(object);
    editObjectsOn(level, layer).append(std::move(object));
    return id;
}

void removeObjects(Level& level, const std::vector<ObjectId>& objects) {
    const std::set<ObjectId> unwanted(objects.begin(), objects.end());
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (level.layers[index].as<ObjectLayer>())
            level.layers.editAt(index).as<ObjectLayer>()->objects.removeIf(
                [&](const Object& object) { return unwanted.contains(object.id); });
}

void scaleBody(ObjectBody& body, Vec2 factors) {
    const double uniformFactor = std::min(factors.x, factors.y);
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (requires { kind.size; })
                kind.size = std::is_same_v<Kind, Car> ? kind.size * uniformFactor : scaled(kind.size, factors);
            if constexpr (requires { kind.rigSettings; })
                if (hasRig(kind.rigSettings)) {
                    kind.rigSettings.scale = std::clamp(kind.rigSettings.scale * uniformFactor, 0.001, 1000.0);
                    kind.rigSettings.offset = scaled(kind.rigSettings.offset, factors);
                }
            if constexpr (requires { kind.health; })
                kind.health.knockback = std::min(kind.health.knockback * uniformFactor, 1e6);
            if constexpr (requires { kind.points.size(); })
                for (Vec2& point : kind.points)
                    point = scaled(point, factors);
        },
        body);
    std::visit(Overloaded{[&](Area& area) {
                              for (std::vector<Vec2>& hole : area.holes)
                                  for (Vec2& point : hole)
                                      point = scaled(point, factors);
                          },
                          [&](Platformer& platformer) {
                              platformer.runSpeed *= factors.x;
                              platformer.acceleration *= factors.x;
                              platformer.friction *= factors.x;
                              platformer.jumpSpeed *= factors.y;
                              platformer.gravity *= factors.y;
                              platformer.climbSpeed *= factors.y;
                              platformer.wallJumpSpeed *= factors.x;
                              platformer.dashSpeed *= factors.x;
                              platformer.cornerCorrection =
                                  static_cast<int>(std::min(std::round(platformer.cornerCorrection * factors.x),
                                                            fieldOf(&Platformer::cornerCorrection).info.max));
                              if (platformer.wallSlideSpeed)
                                  platformer.wallSlideSpeed =
                                      std::min(*platformer.wallSlideSpeed * factors.y, 1e6);
                              if (platformer.terminalSpeed)
                                  platformer.terminalSpeed = std::min(*platformer.terminalSpeed * factors.y, 1e6);
                          },
                          [&](Car& car) {
                              car.acceleration *= uniformFactor;
                              car.maxSpeed *= uniformFactor;
                          },
                          [&](TopDown& player) {
                              player.acceleration *= uniformFactor;
                              player.speed *= uniformFactor;
                          },
                          [&](Agent& agent) { agent.velocity = scaled(agent.velocity, factors); },
                          [&](Platform& platform) {
                              platform.speed *= uniformFactor;
                              for (Vec2& stop : platform.stops)
                                  stop = scaled(stop, factors);
                          },
                          [&](TextShape& text) { text.fontSize *= uniformFactor; }, [](auto&) {}},
               body);
}

ObjectBody scaledToTileSize(const Level& level, ObjectBody body) {
    scaleBody(body, tileScale(level));
    return body;
}

Object objectFromPoints(ObjectBody kind, const std::vector<Vec2>& points) {
    Object object;
    object.id = ObjectId(std::string(kindKey(kind)));
    object.body = std::move(kind);
    object.at = roundedTo(Box::around(points).centre(), 0);
    for (const Vec2 point : points)
        pointsOf(object)->push_back(point - object.at);
    return object;
}

std::vector<ObjectId> addCopies(Level& level, const std::vector<std::pair<LayerId, Object>>& objects) {
    ObjectNames names(level);
    std::map<ObjectId, ObjectId> renamed;
    std::vector<ObjectId> ids;
    for (const auto& [layer, object] : objects)
        ids.push_back(renamed[object.id] = names.take(object.id.text()));
    for (std::size_t index = 0; index < objects.size(); ++index) {
        Object copy = objects[index].second;
        changeValues<ObjectId>(copy, [&](ObjectId& id) {
            if (renamed.contains(id))
                id = renamed[id];
        });
        copy.rules = withChangedNames(objects[index].second.rules, [&](const RuleName& name) {
            const auto found =
                name.kind == RuleName::Kind::Object ? renamed.find(ObjectId(name.text)) : renamed.end();
            return found == renamed.end() ? std::nullopt : std::optional(found->second.text());
        });
        copy.id = ids[index];
        if (Area* area = copy.as<Area>())
            area->stream.clear();
        clampToRanges(copy);
        editObjectsOn(level, objects[index].first).append(std::move(copy));
    }
    return ids;
}

void rotateObject(Object& object, Vec2 pivot, double degrees) {
    const Vec2 centre = pivot + Transform::place({}, degrees).map(aimPoint(object) - pivot);
    if (Agent* agent = object.as<Agent>())
        agent->velocity = roundedTo(Transform::place({}, degrees).mapDirection(agent->velocity), 3);
    if (double* angle = angleOfObject(object))
        *angle = roundedTo(shortestRotation(*angle + degrees), 3);
    object.at = roundedTo(object.at + centre - aimPoint(object), 3);
}

void flipObject(Object& object, Axis axis) {
    if (object.picture) {
        bool& flip = axis == Axis::X ? object.picture->flipX : object.picture->flipY;
        flip = !flip;
    }
    for (std::vector<Vec2>* points : ringsOf(object))
        for (Vec2& point : *points)
            along(point, axis) = 0 - along(point, axis);
}

void stretchObject(Object& object, const Transform& axes, Vec2 anchor, Vec2 factors) {
    object.at = roundedTo(axes.map(anchor + scaled(axes.unmap(object.at) - anchor, factors)), 3);
    if (Vec2* size = sizeOf(object))
        *size = roundedTo(scaled(*size, factors), 3);
    else if (Area* area = object.as<Area>())
        area->scale = roundedTo(scaled(area->scale, factors), 3);
    else if (std::vector<Vec2>* points = pointsOf(object))
        for (Vec2& point : *points)
            point = roundedTo(scaled(point, factors), 2);
}

SharedList<Object> allObjects(const Level& level) {
    SharedList<Object> objects;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>())
            objects.appendAll(content->objects);
    return objects;
}

} // namespace diorama
