#include "model/geometry/outline.h"

#include "model/core/overloaded.h"
#include "model/geometry/spawn_field.h"

namespace diorama {
namespace {

using Shapes = std::vector<ConvexShape>;

/// The edges count too, so that a polygon with a fault can still be picked and mended.
Shapes areaShapes(const Object& object, const Area& area) {
    if (area.points.empty())
        return {{{object.at}}};
    const Transform frame = areaFrame(object, area);
    Shapes shapes;
    for (const Triangle& triangle : triangulate(area.points))
        shapes.push_back({{frame.map(triangle[0]), frame.map(triangle[1]), frame.map(triangle[2])}});
    for (std::size_t index = 0; index < area.points.size(); ++index)
        shapes.push_back(
            {{frame.map(area.points[index]), frame.map(area.points[(index + 1) % area.points.size()])}});
    return shapes;
}

} // namespace

ConvexShape partShape(const Rig& rig, const Pose& pose, const Part& part) {
    const Transform frame = pose.frameOf(rig, part);
    return isCircle(part) ? ConvexShape{{frame.origin}, part.radius}
                          : ConvexShape::box(Box::centred({}, part.size), frame);
}

Shapes rigShapes(const Rig& rig, const Pose& pose) {
    Shapes shapes{{{pose.root.frame.origin}}};
    for (const Part& part : rig.parts)
        shapes.push_back(partShape(rig, pose, part));
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        const Transform& frame = pose.bones[index].frame;
        shapes.push_back({{frame.origin, frame.map({rig.bones[index].length, 0})}});
    }
    return shapes;
}

Pose propPose(const Rig& rig, const Object& object, const Prop& prop, double ticks) {
    const Clip* clip = rig.clips.find(prop.clip);
    return poseRig(rig, clip, clip ? clipTime(*clip, ticks) : 0, BonePose::place(object.at, prop.angle));
}

Shapes objectShapes(const Project& project, const Object& object) {
    const double fallbackRadius = AgentType().radius;
    return std::visit(
        Overloaded{[&](const Platformer& platformer) {
                       return Shapes{ConvexShape::box(Box::at(object.at, platformer.size))};
                   },
                   [&](const Goal& goal) { return Shapes{ConvexShape::box(Box::at(object.at, goal.size))}; },
                   [&](const Car& car) {
                       return Shapes{
                           ConvexShape::box(Box::centred({}, car.size), Transform::place(object.at, car.angle))};
                   },
                   [&](const Agent& agent) {
                       const AgentType* type = project.agentTypes.find(agent.type);
                       return Shapes{{{object.at}, type ? type->radius : fallbackRadius}};
                   },
                   [&](const Area& area) { return areaShapes(object, area); },
                   [&](const Prop& prop) {
                       const Rig* rig = project.rigs.find(prop.rig);
                       return rig ? rigShapes(*rig, propPose(*rig, object, prop, 0))
                                  : Shapes{{{object.at}, fallbackRadius}};
                   }},
        object.body);
}

Box boundsOf(const Shapes& shapes) {
    Box bounds = shapes.front().bounds();
    for (const ConvexShape& shape : shapes) {
        const Box box = shape.bounds();
        bounds = bounds.including(box.min).including(box.max);
    }
    return bounds;
}

Vec2 aimPoint(const Object& object) {
    if (const Platformer* platformer = object.as<Platformer>())
        return object.at + platformer->size / 2;
    if (const Goal* goal = object.as<Goal>())
        return object.at + goal->size / 2;
    return object.at;
}

} // namespace diorama
