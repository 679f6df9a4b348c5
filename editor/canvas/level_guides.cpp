#include "editor/canvas/level_guides.h"

#include "editor/canvas/collision_marks.h"
#include "editor/canvas/wire_marks.h"
#include "editor/widgets/controls.h"
#include "model/geometry/outline.h"
#include "model/present/draw/object_drawing.h"
#include "model/present/scene_visitor.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/schema/walk.h"
#include "model/sim/systems/spawn_placement.h"
#include "render/painter/shape_painter.h"
#include "render/qt_types.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace diorama {
namespace {

constexpr int maxSpawnsShown = 5000;
/// More arrows than this would hide the level.
constexpr std::size_t maxSteeringArrows = 200;
constexpr std::size_t maxArrowSourcesPerType = 3;
constexpr std::size_t maxLabelledArrows = 12;

const Object* findNearestTarget(const std::vector<const Object*>& objects, const Object& from,
                                const Behavior& behavior) {
    const Object* nearest = nullptr;
    for (const Object* other : objects)
        if (other != &from &&
            (behavior.nearest.empty() ? behavior.player && isPlayer(*other)
                                      : agentTypeOf(*other) == behavior.nearest) &&
            (!nearest || distance(from.at, other->at) < distance(from.at, nearest->at)))
            nearest = other;
    return nearest;
}

/// Returns the gap that an arrow leaves around an object's aim point.
double clearance(const Project& project, const Object& object) {
    if (const ObjectRole role = traitsOf(object).role; role == ObjectRole::Area || role == ObjectRole::Prop)
        return 0;
    const Vec2 size = boundsOf(objectShapes(project, object)).size();
    return 0.65 * std::max(size.x, size.y);
}

QString polygonErrorLabel(PolygonError::Kind kind) {
    switch (kind) {
    case PolygonError::Kind::TooFewPoints:
        return QCoreApplication::translate("LevelGuides", "The polygon needs at least three points");
    case PolygonError::Kind::NoArea:
        return QCoreApplication::translate("LevelGuides", "The polygon has no area: its points lie on one line");
    case PolygonError::Kind::CrossesItself:
        return QCoreApplication::translate("LevelGuides", "The polygon crosses itself here, so nothing can spawn");
    }
    return {};
}

} // namespace

LevelGuides::LevelGuides(const Project& project, const Level& level)
    : routeColor_(qGray(level.background.rgb) > 110 ? 0x3a4256 : 0xb4bdd0) {
    std::vector<const Object*> objects;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>(); content && layer.visible)
            for (const Object& object : content->objects)
                objects.push_back(&object);
    std::shared_ptr<const Scene> scene;
    for (const Object* object : objects) {
        if (const Area* area = object->as<Area>()) {
            if (!scene)
                scene = compile(project, *project.levels.find(level.id), project.seed, {.posesRigs = false});
            addArea(*scene, *object, *area);
        }
        if (object->as<Area>() || (object->as<Agent>() && !object->as<Agent>()->route.empty()))
            addRouteArrows(project, level, *object);
    }
    addSteeringArrows(project, level, objects);
    addLinks(project, level, objects);
    addSolids(project, objects);
    for (const Object* object : objects)
        if (object->as<Platform>())
            platforms_.push_back(*object);
        else if (const Checkpoint* checkpoint = object->as<Checkpoint>(); checkpoint && checkpoint->order > 0)
            lapCheckpoints_.emplace_back(aimPoint(*object), checkpoint->order);
}

void LevelGuides::addLinks(const Project& project, const Level& level, const std::vector<const Object*>& objects) {
    for (const WireLine& line : wireLinesOf(project, level))
        links_.push_back({line.from, line.to, line.color});
    for (const Object* object : objects)
        for (const Property& property : object->properties)
            for (const Vec2 point : property.items<Vec2>())
                links_.push_back({aimPoint(*object), point,
                                  object->entity.empty() ? theme().warning : toQt(markerColor(project, *object)),
                                  true});
}

void LevelGuides::addSolids(const Project& project, const std::vector<const Object*>& objects) {
    std::set<EntityTypeId> solidTypes;
    for (const EntityType& type : project.entityTypes)
        if (std::ranges::any_of(entityTypeChain(project, type.id), &EntityType::solid))
            solidTypes.insert(type.id);
    for (const Object* object : objects)
        if ((object->solid || solidTypes.contains(object->entity)) && canBeSolid(asPlayed(project, *object)))
            solids_.emplace_back(boundsOfObject(project, *object), pictureOf(project, *object) != nullptr);
}

void LevelGuides::addRouteArrows(const Project& project, const Level& level, const Object& object) {
    SharedList<RouteLink> links = object.as<Area>() ? object.as<Area>()->next : SharedList<RouteLink>();
    if (const Agent* agent = object.as<Agent>(); agent && !agent->route.empty())
        links.append({agent->route});
    double total = 0;
    for (const RouteLink& link : links)
        total += link.weight;
    for (const RouteLink& link : links)
        if (const Object* next = level.findObject(link.to); next && next->as<Area>() && next->at != object.at) {
            const Vec2 along = next->at - object.at;
            const Vec2 gap = withLength(
                along, std::min(length(along) / 4, std::max(level.tileSize.x / 3.0, clearance(project, object))));
            // If two areas link to each other, both arrows are shifted sideways so that they do not overlap.
            const Vec2 sideOffset =
                withLength({-along.y, along.x}, containsValue(next->body, object.id) ? level.tileSize.x / 5.0 : 0);
            routeArrows_.push_back(
                {object.id, link.to, object.at + gap + sideOffset, next->at - gap + sideOffset});
            if (links.size() > 1 && total > 0 && object.as<Area>()->branching == Branching::Weighted)
                routeArrows_.back().share = link.weight / total;
        }
}

void LevelGuides::addArea(const Scene& scene, const Object& object, const Area& area) {
    const Project& project = scene.project;
    const Transform frame = frameOf(object);
    const AreaGeometry field(object, area, project.seed);
    AreaGuide guide;
    guide.color = toQt(areaColor(project, area));
    for (const Vec2 point : area.points)
        guide.outline.push_back(frame.map(point));
    for (const Triangle& triangle : field.triangles())
        guide.triangles.push_back({frame.map(triangle[0]), frame.map(triangle[1]), frame.map(triangle[2])});
    if (guide.triangles.empty()) {
        guide.polygonError = findPolygonError(area.points).value_or(PolygonError());
        guide.polygonError->at = frame.map(guide.polygonError->at);
    }
    if (!area.holes.empty())
        guide.inside = polygonPath({area.points, area.holes}, frame);
    for (const SceneArea& entry : scene.areas)
        if (!entry.waves.empty() && entry.waves[0].number == 0 &&
            scene.entry(entry.entity).object->id == object.id)
            for (const SpawnPlacement& placement :
                 firstSpawnPlacements(scene, entry.entity, entry.waves[0], maxSpawnsShown))
                guide.spawns.push_back(placement.motion.position);
    areas_.push_back(std::move(guide));
}

void LevelGuides::addSteeringArrows(const Project& project, const Level& level,
                                    const std::vector<const Object*>& objects) {
    std::size_t tried = 0;
    std::vector<std::pair<const Object*, const AgentType*>> arrowSources;
    std::map<const AgentType*, std::size_t> counts;
    for (const Object* object : objects)
        if (const AgentType* type = project.agentTypes.find(agentTypeOf(*object));
            type && !type->behaviors.empty()) {
            arrowSources.emplace_back(object, type);
            ++counts[type];
        }
    for (const auto& [object, type] : arrowSources) {
        // When an agent type has many objects, only the first one gets arrows.
        if (counts[type] == 0)
            continue;
        if (counts[type] > maxArrowSourcesPerType)
            counts[type] = 0;
        for (const Behavior& behavior : type->behaviors) {
            // A behaviour that needs line of sight is shown as a vision cone instead.
            if (!behavior.enabled || !hasTarget(behavior) || behavior.needsSight)
                continue;
            if (++tried > maxSteeringArrows)
                return;
            const Object* target = behavior.target.empty() ? findNearestTarget(objects, *object, behavior)
                                                           : level.findObject(behavior.target);
            if (!target || target == object ||
                distance(aimPoint(*target), object->at) > behavior.range.value_or(INFINITY))
                continue;
            const Vec2 along = aimPoint(*target) - object->at;
            const double maxGap = length(along) / 3;
            // The arrow is shifted sideways, so that the arrows of two agents that target each other do not
            // overlap.
            const Vec2 sideOffset = withLength({-along.y, along.x}, type->radius * 0.4);
            steeringArrows_.push_back(
                {object->at + sideOffset + withLength(along, std::min(maxGap, clearance(project, *object))),
                 aimPoint(*target) + sideOffset - withLength(along, std::min(maxGap, clearance(project, *target))),
                 behavior.steering, runsAway(behavior), toQt(type->color)});
        }
    }
}

void LevelGuides::paint(Overlay& overlay) const {
    for (const auto& [box, hasPicture] : solids_)
        if (box.overlaps(overlay.view().visible()))
            paintSolidMark(overlay.painter(), toQt(overlay.view().toSurface(box)), hasPicture);
    for (const AreaGuide& area : areas_) {
        if (area.polygonError)
            paintPolygonError(overlay, area.outline, *area.polygonError);
        overlay.painter().save();
        if (!area.inside.isEmpty())
            overlay.painter().setClipPath(toQt(overlay.view().transform()).map(area.inside));
        for (std::size_t index = 0; index < area.triangles.size() && !area.spawns.empty(); ++index)
            overlay.polygon(area.triangles[index], withAlpha(area.color, 70), Qt::transparent, 1);
        overlay.painter().restore();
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
    for (const auto& [at, order] : lapCheckpoints_)
        overlay.tag(at + Vec2{0, 19 / overlay.view().scale}, QString::number(order), QColor(0x1f9254));
    for (const RouteArrow& routeArrow : routeArrows_) {
        overlay.arrow(routeArrow.from, routeArrow.to, routeColor_, Qt::DotLine);
        if (routeArrow.share)
            overlay.tag((routeArrow.from + routeArrow.to) / 2,
                        QString("%1%").arg(std::round(100 * *routeArrow.share)), QColor(0xdfe4ee));
    }
    for (const Link& link : links_)
        if (link.isPoint) {
            overlay.line(link.from, link.to, link.color, 1.5, Qt::DotLine);
            overlay.dot(link.to, 4, link.color);
        } else {
            paintWire(overlay, link.from, link.to, link.color);
        }
    for (const SteeringArrow& steeringArrow : steeringArrows_)
        overlay.arrow(steeringArrow.from, steeringArrow.to, steeringArrow.color,
                      steeringArrow.away ? Qt::DashLine : Qt::SolidLine);
    if (steeringArrows_.size() > maxLabelledArrows)
        return;
    for (const SteeringArrow& steeringArrow : steeringArrows_)
        if (distance(steeringArrow.from, steeringArrow.to) * overlay.view().scale > 70)
            overlay.tag(steeringArrow.from + (steeringArrow.to - steeringArrow.from) * 0.35,
                        translated(choiceOf(steeringArrow.steering).label), steeringArrow.color);
}

void paintPolygonError(Overlay& overlay, std::span<const Vec2> outline, const PolygonError& polygonError) {
    overlay.polygon(outline, theme().danger, withAlpha(theme().danger, 70), 2);
    overlay.dot(polygonError.at, 5, theme().danger);
    overlay.tag(polygonError.at, polygonErrorLabel(polygonError.kind), theme().danger);
}

QString describeSize(const Object& area, const Level& level) {
    const Vec2 tile = toVec2(level.tileSize);
    const QPainterPath path = polygonPath({area.as<Area>()->points, area.as<Area>()->holes}, frameOf(area));
    // A ring that lies inside an odd number of other rings is a hole, so its area is subtracted.
    const QList<QPolygonF> rings = path.toSubpathPolygons();
    double covered = 0;
    for (const QPolygonF& ring : rings) {
        std::vector<Vec2> points;
        for (const QPointF point : ring)
            points.push_back(fromQt(point));
        const std::ptrdiff_t depth = std::ranges::count_if(rings, [&](const QPolygonF& other) {
            return &other != &ring && other.containsPoint((ring[0] + ring[1]) / 2, Qt::OddEvenFill);
        });
        covered += std::abs(signedArea(points)) * (depth % 2 == 0 ? 1 : -1);
    }
    return QCoreApplication::translate("LevelGuides", "%1 × %2 tiles, area %3")
        .arg(roundedTo(path.boundingRect().width() / tile.x, 1))
        .arg(roundedTo(path.boundingRect().height() / tile.y, 1))
        .arg(roundedTo(covered / tile.x / tile.y, 1));
}

} // namespace diorama
