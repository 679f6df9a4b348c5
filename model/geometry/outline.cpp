#include "model/geometry/outline.h"

#include "model/geometry/area_geometry.h"
#include "model/geometry/part_regions.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/rig/placement.h"

namespace diorama {
namespace {

using Shapes = std::vector<ConvexShape>;

/// Returns the shapes of a polygon or line. The edges are included, so that an invalid polygon can still be picked
/// and repaired.
Shapes pathShapes(const Object& object) {
    const std::vector<Vec2>& points = *pointsOf(object);
    if (points.size() < 2)
        return {{{object.at}}};
    const Transform frame = frameOf(object);
    Shapes shapes;
    for (const Triangle& triangle : isClosed(object) ? triangulate(points) : std::vector<Triangle>())
        shapes.push_back({{frame.map(triangle[0]), frame.map(triangle[1]), frame.map(triangle[2])}});
    for (std::size_t index = 0; index + (isClosed(object) ? 0 : 1) < points.size(); ++index)
        shapes.push_back({{frame.map(points[index]), frame.map(points[(index + 1) % points.size()])}});
    return shapes;
}

ConvexShape ellipseShape(const Object& object, Vec2 size) {
    ConvexShape shape;
    const Transform frame = frameOf(object);
    for (int angle = 0; angle < 360; angle += 15)
        shape.points.push_back(frame.map((size + scaled(direction(angle), size)) / 2));
    return shape;
}

/// Gives the shapes of each kind of object. A new kind that is neither a box nor a path needs a function here, or
/// the build fails.
struct ShapesOfKind {
    template <class Kind>
    requires(Schema<Kind>::traits.anchor == Anchor::TopLeft) Shapes operator()(const Kind& box) const {
        return {ConvexShape::box({{}, box.size}, frameOf(object))};
    }

    template <class Kind>
    requires(Schema<Kind>::traits.anchor != Anchor::TopLeft && Schema<Kind>::traits.path != PathKind::None) Shapes
    operator()(const Kind& /*path*/) const {
        return pathShapes(object);
    }

    Shapes operator()(const EllipseShape& ellipse) const { return {ellipseShape(object, ellipse.size)}; }
    Shapes operator()(const PointShape& /*point*/) const { return {{{object.at}}}; }
    Shapes operator()(const Car& car) const {
        return {ConvexShape::box(Box::centred({}, car.size), frameOf(object))};
    }

    Shapes operator()(const Agent& agent) const {
        const AgentType* type = project.agentTypes.find(agent.type);
        return {{{object.at}, type ? type->radius : AgentType().radius}};
    }

    Shapes operator()(const Prop& prop) const {
        const Rig* rig = project.rigs.find(prop.rig);
        return rig ? rigShapes(*rig, idlePose(project, *rig, *rigSettingsOf(project, object), object, 0))
                   : Shapes{{{object.at}, AgentType().radius}};
    }

    const Project& project;
    const Object& object;
};

} // namespace

ConvexShape partShape(const Rig& rig, const Pose& pose, const Part& part) {
    const Transform frame = pose.frameOf(rig, part);
    return isCircle(part)
               ? ConvexShape{{frame.origin}, part.radius * std::sqrt(std::abs(cross(frame.xAxis, frame.yAxis)))}
               : ConvexShape::box(part.box(), frame);
}

Shapes rigShapes(const Rig& rig, const Pose& pose) {
    Shapes shapes{{{pose.root.frame.origin}}};
    for (std::size_t index = 0; index < rig.parts.size(); ++index)
        if (pose.parts[index].isShown && rig.parts[index].mask.empty())
            shapes.push_back(partShape(rig, pose, rig.parts[index]));
        else
            for (std::vector<Vec2>& piece : shownRegionOfPart(rig, pose, index))
                shapes.push_back({std::move(piece)});
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        const Transform& frame = pose.bones[index].frame;
        shapes.push_back({{frame.origin, frame.map({rig.bones[index].length, 0})}});
    }
    return shapes;
}

Shapes objectShapes(const Project& project, const Object& object) {
    if (!object.player.empty()) {
        Object own = resolved(project, object);
        own.player = {};
        return objectShapes(project, own);
    }
    return std::visit(ShapesOfKind{project, object}, object.body);
}

Box boundsOf(const Shapes& shapes) {
    Box bounds = shapes.front().bounds();
    for (const ConvexShape& shape : shapes) {
        const Box box = shape.bounds();
        bounds = bounds.including(box.min).including(box.max);
    }
    return bounds;
}

Box boundsOfObject(const Project& project, const Object& object) {
    const Vec2* size = object.player.empty() ? sizeOf(object) : nullptr;
    if (!size)
        return boundsOf(objectShapes(project, object));
    if (const double* angle = angleOfObject(object); !angle || *angle == 0)
        return Box::at(object.at, *size);
    const Transform frame = frameOf(object);
    return Box::around(
        std::array{frame.origin, frame.map({size->x, 0}), frame.map(*size), frame.map({0, size->y})});
}

Vec2 aimPoint(const Object& object) {
    const Vec2* size = sizeOf(object);
    return size ? frameOf(object).map(*size / 2) : object.at;
}

} // namespace diorama
