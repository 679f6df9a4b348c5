#pragma once

#include "editor/canvas/overlay.h"
#include "model/geometry/spawn_field.h"
#include "model/project/project.h"

namespace diorama {

/// The level's answers while it is edited: each area's triangles, spawn points or fault, who chases whom,
/// platforms' routes and what properties point at.
class LevelGuides {
public:
    LevelGuides(const Project& project, const Level& level);

    void paint(Overlay& overlay) const;

    struct AreaGuide {
        std::vector<Vec2> outline;
        std::vector<Triangle> triangles;
        std::vector<Vec2> spawns;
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

    const std::vector<Link>& links() const { return links_; }
    const std::vector<AreaGuide>& areas() const { return areas_; }
    const std::vector<Chase>& chases() const { return chases_; }

private:
    void addLinks(const Project& project, const std::vector<const Object*>& objects);
    void addArea(const Project& project, const Object& object, const Area& area);
    void addChases(const Project& project, const Level& level, const std::vector<const Object*>& objects);

    std::vector<AreaGuide> areas_;
    std::vector<Chase> chases_;
    std::vector<Link> links_;
    std::vector<Object> platforms_;
};

/// A red outline with the reason.
void paintFault(Overlay& overlay, std::span<const Vec2> outline, const PolygonFault& fault);

} // namespace diorama
