#pragma once

#include "editor/canvas/overlay.h"
#include "model/geometry/area_geometry.h"
#include "model/project/project.h"
#include "model/sim/scene/scene.h"

#include <QPainterPath>

namespace diorama {

/// The guides that are drawn over a level while it is edited:
/// - each area's triangles and spawn points, or the error in its polygon;
/// - an arrow from each agent to the targets of its behaviours;
/// - the routes of agents and moving platforms;
/// - the wires between objects, and a line to each point that a property refers to;
/// - a mark on each solid object.
class LevelGuides {
public:
    LevelGuides(const Project& project, const Level& level);

    void paint(Overlay& overlay) const;

    /// What is drawn for one area, in world coordinates.
    struct AreaGuide {
        std::vector<Vec2> outline;
        std::vector<Triangle> triangles;
        std::vector<Vec2> spawns;
        /// The region inside the outline and outside the holes. It is empty if the area has no holes.
        QPainterPath inside;
        std::optional<PolygonError> polygonError;
        QColor color;
    };

    /// An arrow from an agent, or from an area that spawns agents, to the target of one of its behaviours.
    struct SteeringArrow {
        Vec2 from;
        Vec2 to;
        Steering steering = Steering::Seek;
        bool away = false;
        QColor color;
    };

    /// A line from an object to the object that it is wired to, or to a point in one of its properties.
    struct Link {
        Vec2 from;
        Vec2 to;
        QColor color;
        bool isPoint = false;
    };

    /// An arrow from an area or an agent to the next area on its route.
    struct RouteArrow {
        ObjectId start;
        ObjectId end;
        Vec2 from;
        Vec2 to;
        /// The fraction of agents that follow this arrow. It is set only if the area chooses its next area at
        /// random, by the weights of several links.
        std::optional<double> share{};
    };

    const std::vector<RouteArrow>& routeArrows() const { return routeArrows_; }
    const std::vector<Link>& links() const { return links_; }
    const std::vector<AreaGuide>& areas() const { return areas_; }
    const std::vector<SteeringArrow>& steeringArrows() const { return steeringArrows_; }

private:
    void addLinks(const Project& project, const Level& level, const std::vector<const Object*>& objects);
    void addSolids(const Project& project, const std::vector<const Object*>& objects);
    void addArea(const Scene& scene, const Object& object, const Area& area);
    void addRouteArrows(const Project& project, const Level& level, const Object& object);
    void addSteeringArrows(const Project& project, const Level& level, const std::vector<const Object*>& objects);

    std::vector<AreaGuide> areas_;
    std::vector<SteeringArrow> steeringArrows_;
    std::vector<Link> links_;
    /// The box of each solid object, and whether the object has a picture.
    std::vector<std::pair<Box, bool>> solids_;
    std::vector<RouteArrow> routeArrows_;
    QColor routeColor_;
    std::vector<Object> platforms_;
    /// The position and order number of each checkpoint that is part of a lap.
    std::vector<std::pair<Vec2, int>> lapCheckpoints_;
};

/// Draws an invalid polygon in red, with a label that says what is wrong.
void paintPolygonError(Overlay& overlay, std::span<const Vec2> outline, const PolygonError& polygonError);

/// Returns a text that describes an area's size, such as "6 × 4 tiles, area 21.5".
QString describeSize(const Object& area, const Level& level);

} // namespace diorama
