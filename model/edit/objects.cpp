#include "model/edit/objects.h"

#include "model/core/overloaded.h"
#include "model/edit/naming.h"
#include "model/project/walk.h"

#include <set>

namespace diorama {
namespace {

Vec2 tileScale(const Level& level) {
    return toVec2(level.tileSize) / 32;
}

} // namespace

ObjectId addObject(Level& level, const LayerId& layer, Object object) {
    ObjectId id = freeObjectId(level, object.id.text());
    object.id = id;
    clampToRanges(object);
    level.layers.edit(layer)->as<ObjectLayer>()->objects.append(std::move(object));
    return id;
}

void removeObjects(Level& level, const std::vector<ObjectId>& objects) {
    const std::set<ObjectId> unwanted(objects.begin(), objects.end());
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (level.layers[index].as<ObjectLayer>())
            level.layers.editAt(index).as<ObjectLayer>()->objects.removeIf(
                [&](const Object& object) { return unwanted.contains(object.id); });
}

void redirectProps(Project& project, const RigId& rig, const ClipId& from, const ClipId& to) {
    const auto playsIt = [&](const Object& object) {
        return object.as<Prop>() && object.as<Prop>()->rig == rig && object.as<Prop>()->clip == from;
    };
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        editObjects(project.levels.editAt(index), playsIt, [&](Object& object) { object.as<Prop>()->clip = to; });
}

void scaleBody(ObjectBody& body, Vec2 factors) {
    const double evenly = std::min(factors.x, factors.y);
    std::visit(Overloaded{[&](Platformer& platformer) {
                              platformer.size = scaled(platformer.size, factors);
                              platformer.runSpeed *= factors.x;
                              platformer.jumpSpeed *= factors.y;
                              platformer.gravity *= factors.y;
                          },
                          [&](Car& car) {
                              car.size = car.size * evenly;
                              car.acceleration *= evenly;
                              car.maxSpeed *= evenly;
                          },
                          [&](Goal& goal) { goal.size = scaled(goal.size, factors); },
                          [&](Agent& agent) { agent.velocity = scaled(agent.velocity, factors); },
                          [&](Area& area) {
                              for (Vec2& point : area.points)
                                  point = scaled(point, factors);
                          },
                          [](Prop&) {}},
               body);
}

ObjectBody suitedTo(const Level& level, ObjectBody body) {
    scaleBody(body, tileScale(level));
    return body;
}

AgentType newAgentType(const Project& project, const Level* level) {
    constexpr std::array<std::uint32_t, 6> colors{0xe5604d, 0x2fb67c, 0x9b6bea, 0xf0912d, 0x22a7c9, 0xe05fa8};
    AgentType type;
    type.id = freeId(project.agentTypes, "agent");
    type.color = {colors.at(project.agentTypes.size() % colors.size())};
    const double factor = level ? std::min(tileScale(*level).x, tileScale(*level).y) : 1;
    type.radius *= factor;
    type.maxSpeed *= factor;
    type.maxForce *= factor;
    return type;
}

Object areaThrough(const std::vector<Vec2>& points) {
    Object object;
    object.id = ObjectId("area");
    object.at = roundedTo(Box::around(points).centre(), 0);
    Area area;
    for (const Vec2 point : points)
        area.points.push_back(point - object.at);
    object.body = area;
    return object;
}

} // namespace diorama
