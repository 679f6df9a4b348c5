#pragma once

#include "editor/canvas/overlay.h"
#include "model/geometry/spawn_field.h"
#include "model/project/project.h"
#include "model/sim/scene.h"

#include <QPainterPath>

namespace diorama {

/// The level's answers while it is edited: each area's triangles, spawn points or fault, who chases whom,
/// the routes of agents and platforms, and what properties point at.
class LevelGuides {
public:
    LevelGuides(const Project& project, const Level& level);

    void paint(Overlay& overlay) const;

    struct AreaGuide {
        std::vector<Vec2> outline;
        std::vector<Triangle> triangles;
        std::vector<Vec2> spawns;
        /// Empty unless it has holes.
        QPainterPath inside;
        std::optional<PolygonFault> fault;
        QColor color;
    };

    /// From an agent, or an area that spawns it, to what it steers by.
    struct Chase {
        Vec2 from;
        Vec2 to;
        Steering steering = Steering::Seek;
        bool away = false;
        QColor color;
    };

    /// From an object to the object or point that one of its properties holds.
    struct Link {
        Vec2 from;
        Vec2 to;
        QColor color;
        bool isPoint = false;
    };

    /// From an area, or an agent, to the next area of its route.
    struct Leg {
        ObjectId start;
        ObjectId end;
        Vec2 from;
        Vec2 to;
        /// The share of agents that take it, if the choice is weighted.
        std::optional<double> share{};
    };

    const std::vector<Leg>& legs() const { return legs_; }
    const std::vector<Link>& links() const { return links_; }
    const std::vector<AreaGuide>& areas() const { return areas_; }
    const std::vector<Chase>& chases() const { return chases_; }

private:
    void addLinks(const Project& project, const std::vector<const Object*>& objects);
    void addArea(const Scene& scene, const Object& object, const Area& area);
    void addLegs(const Project& project, const Level& level, const Object& object);
    void addChases(const Project& project, const Level& level, const std::vector<const Object*>& objects);

    std::vector<AreaGuide> areas_;
    std::vector<Chase> chases_;
    std::vector<Link> links_;
    std::vector<Leg> legs_;
    QColor legColor_;
    std::vector<Object> platforms_;
    /// The checkpoints of a lap: where each is, and its order.
    std::vector<std::pair<Vec2, int>> gates_;
};

/// A red outline with the reason.
void paintFault(Overlay& overlay, std::span<const Vec2> outline, const PolygonFault& fault);

/// Such as "6 × 4 tiles, covering 21.5".
QString describeSize(const Object& area, const Level& level);

} // namespace diorama
