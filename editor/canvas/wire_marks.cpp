#include "editor/canvas/wire_marks.h"

#include "editor/widgets/theme.h"
#include "model/geometry/outline.h"
#include "model/present/draw/object_drawing.h"
#include "render/qt_types.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace diorama {

std::vector<WireLine> wireLinesOf(const Project& project, const Level& level) {
    const std::vector<Wire> wires = wiresOf(project, level);
    std::map<ObjectId, const Object*> shown;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>(); content && layer.visible && !wires.empty())
            for (const Object& object : content->objects)
                shown.emplace(object.id, &object);
    std::set<std::pair<ObjectId, ObjectId>> ends;
    for (const Wire& wire : wires)
        ends.emplace(wire.from, wire.to);

    std::vector<WireLine> lines;
    for (const Wire& wire : wires) {
        if (!shown.contains(wire.from) || !shown.contains(wire.to))
            continue;
        const Object& source = *shown[wire.from];
        const Object& target = *shown[wire.to];
        const Vec2 along = aimPoint(target) - aimPoint(source);
        const auto gapAt = [&](const Object& end) {
            const Vec2 size = end.as<Area>() ? Vec2{} : boundsOfObject(project, end).size();
            return withLength(along, std::min(length(along) / 3, 0.55 * std::min(size.x, size.y)));
        };
        // Two objects that are wired both ways get their wires side by side, so that each can be clicked.
        const Vec2 aside =
            withLength({-along.y, along.x}, ends.contains({wire.to, wire.from}) ? level.tileSize.x / 5.0 : 0);
        lines.push_back({wire, aimPoint(source) + gapAt(source) + aside, aimPoint(target) - gapAt(target) + aside,
                         source.entity.empty() ? theme().warning : toQt(markerColor(project, source))});
    }
    return lines;
}

void paintWire(Overlay& overlay, Vec2 from, Vec2 to, const QColor& color) {
    // A dark edge keeps the wire in sight on a level of its own colour.
    const QColor edge(0, 0, 0, 110);
    overlay.line(from, to + withLength(from - to, 6 / overlay.view().scale), edge, 4);
    overlay.dot(from, 4.5, edge);
    overlay.arrow(from, to, color, Qt::SolidLine);
    overlay.dot(from, 3.5, color);
}

} // namespace diorama
