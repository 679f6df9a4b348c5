#include "editor/canvas/level_guides.h"

#include "editor/widgets/controls.h"
#include "model/geometry/outline.h"
#include "model/project/object_parts.h"
#include "render/figures.h"
#include "render/object_painter.h"
#include "render/qt_types.h"

#include <QCoreApplication>

#include <map>

namespace diorama {
namespace {

constexpr int mostSpawnsShown = 5000;
/// More arrows than this would hide the level.
constexpr std::size_t mostChases = 200;
constexpr std::size_t mostLabelledChases = 12;

AgentTypeId agentTypeOf(const Object& object) {
    return object.as<Agent>()  ? object.as<Agent>()->type
           : object.as<Area>() ? object.as<Area>()->spawn.type
                               : AgentTypeId();
}

const Object* nearestOfType(const std::vector<const Object*>& objects, const Object& from,
                            const AgentTypeId& type) {
    const Object* nearest = nullptr;
    for (const Object* other : objects)
        if (other != &from && !type.empty() && agentTypeOf(*other) == type &&
            (!nearest || distance(from.at, other->at) < distance(from.at, nearest->at)))
            nearest = other;
    return nearest;
}

/// How far from its aim point an arrow keeps.
double clearance(const Project& project, const Object& object) {
    if (object.as<Area>() || object.as<Prop>())
        return 0;
    const Vec2 size = boundsOf(objectShapes(project, object)).size();
    return 0.65 * std::max(size.x, size.y);
}

} // namespace

LevelGuides::LevelGuides(const Project& project, const Level& level) {
    std::vector<const Object*> objects;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>(); content && layer.visible)
            for (const Object& object : content->objects)
                objects.push_back(&object);
    for (const Object* object : objects)
        if (const Area* area = object->as<Area>())
            addArea(project, *object, *area);
    addChases(project, level, objects);
    addLinks(project, objects);
    for (const Object* object : objects)
        if (object->as<Platform>())
            platforms_.push_back(*object);
}

void LevelGuides::addLinks(const Project& project, const std::vector<const Object*>& objects) {
    std::map<ObjectId, const Object*> byId;
    for (const Object* object : objects)
        for (const Property& property : object->properties) {
            const QColor color = object->entity.empty() ? theme().warning : markerColor(project, *object);
            for (const Vec2 point : property.items<Vec2>())
                links_.push_back({aimPoint(*object), point, color, true});
            for (const ObjectId& id : property.items<ObjectId>()) {
                if (byId.empty())
                    for (const Object* other : objects)
                        byId.emplace(other->id, other);
                if (!byId.contains(id))
                    continue;
                const Vec2 along = aimPoint(*byId[id]) - aimPoint(*object);
                const auto clear = [&](const Object& end) {
                    return withLength(along, std::min(length(along) / 3, clearance(project, end)));
                };
                links_.push_back(
                    {aimPoint(*object) + clear(*object), aimPoint(*byId[id]) - clear(*byId[id]), color});
            }
        }
}

void LevelGuides::addArea(const Project& project, const Object& object, const Area& area) {
    const Transform frame = areaFrame(object, area);
    const SpawnField field(object, area, project.seed);
    AreaGuide guide;
    guide.color = areaColor(project, area);
    for (const Vec2 point : area.points)
        guide.outline.push_back(frame.map(point));
    for (const Triangle& triangle : field.triangles())
        guide.triangles.push_back({frame.map(triangle[0]), frame.map(triangle[1]), frame.map(triangle[2])});
    if (guide.triangles.empty()) {
        guide.fault = findFault(area.points).value_or(PolygonFault());
        guide.fault->at = frame.map(guide.fault->at);
    } else if (project.agentTypes.find(area.spawn.type)) {
        for (int number = 1; number <= std::min(area.spawn.count, mostSpawnsShown); ++number)
            guide.spawns.push_back(field.point(number));
    }
    areas_.push_back(std::move(guide));
}

void LevelGuides::addChases(const Project& project, const Level& level,
                            const std::vector<const Object*>& objects) {
    std::size_t tried = 0;
    for (const Object* object : objects) {
        const AgentType* type = project.agentTypes.find(agentTypeOf(*object));
        if (!type)
            continue;
        for (const Behavior& behavior : type->behaviors) {
            if (++tried > mostChases)
                return;
            const Object* target = behavior.target.empty() ? nearestOfType(objects, *object, behavior.nearest)
                                                           : level.findObject(behavior.target);
            if (!target || target == object)
                continue;
            const Vec2 along = aimPoint(*target) - object->at;
            const double most = length(along) / 3;
            // Set a little to one side, so that two who steer by each other get an arrow each.
            const Vec2 aside = withLength({-along.y, along.x}, type->radius * 0.4);
            chases_.push_back(
                {object->at + aside + withLength(along, std::min(most, clearance(project, *object))),
                 aimPoint(*target) + aside - withLength(along, std::min(most, clearance(project, *target))),
                 behavior.steering, avoids(behavior), toQt(type->color)});
        }
    }
}

void LevelGuides::paint(Overlay& overlay) const {
    for (const AreaGuide& area : areas_) {
        if (area.fault)
            paintFault(overlay, area.outline, *area.fault);
        for (const Triangle& triangle : area.triangles)
            overlay.polygon(triangle, withAlpha(area.color, 110), Qt::transparent, 1);
        for (const Vec2 spawn : area.spawns)
            overlay.dot(spawn, area.spawns.size() > 200 ? 1.5 : 3, area.color);
    }
    for (const Object& object : platforms_) {
        const Platform& platform = *object.as<Platform>();
        Vec2 from = aimPoint(object);
        for (const Vec2 stop : platform.stops) {
            const Vec2 to = frameOfPoints(object).map(stop);
            overlay.line(std::exchange(from, to), to, Qt::white, 1.5, Qt::DashLine);
            overlay.shape(ConvexShape::box(Box::centred(to, platform.size)), QColor(255, 255, 255, 170),
                          withAlpha(toQt(platform.color), 70), 1);
        }
        if (platform.loops)
            overlay.line(from, aimPoint(object), Qt::white, 1.5, Qt::DashLine);
    }
    for (const Link& link : links_)
        if (link.isPoint) {
            overlay.line(link.from, link.to, link.color, 1.5, Qt::DotLine);
            overlay.dot(link.to, 4, link.color);
        } else {
            overlay.arrow(link.from, link.to, link.color, Qt::SolidLine);
        }
    for (const Chase& chase : chases_)
        overlay.arrow(chase.from, chase.to, chase.color, chase.away ? Qt::DashLine : Qt::SolidLine);
    if (chases_.size() > mostLabelledChases)
        return;
    for (const Chase& chase : chases_)
        if (distance(chase.from, chase.to) * overlay.view().scale > 70)
            overlay.tag(chase.from + (chase.to - chase.from) * 0.35, translated(choiceOf(chase.steering).label),
                        chase.color);
}

void paintFault(Overlay& overlay, std::span<const Vec2> outline, const PolygonFault& fault) {
    const std::array<QString, 3> reasons{
        QCoreApplication::translate("LevelGuides", "Needs at least three points"),
        QCoreApplication::translate("LevelGuides", "Has no area: its points lie on one line"),
        QCoreApplication::translate("LevelGuides", "Crosses itself here, so nothing can spawn")};
    overlay.polygon(outline, theme().danger, withAlpha(theme().danger, 70), 2);
    overlay.dot(fault.at, 5, theme().danger);
    overlay.tag(fault.at, reasons.at(static_cast<std::size_t>(fault.kind)), theme().danger);
}

} // namespace diorama
