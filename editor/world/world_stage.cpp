#include "editor/world/world_stage.h"

#include "editor/widgets/theme.h"
#include "editor/world/level_labels.h"
#include "editor/world/level_picture.h"
#include "model/edit/levels.h"
#include "model/geometry/outline.h"
#include "model/project/objects/plays_as.h"
#include "model/project/reachable_levels.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

/// Marks each stretch of a level's edges that leads into a neighbour, with an arrow in that direction.
void paintRoomEdges(Overlay& overlay, const Project& project, const Level& level) {
    const QColor color(0x3ddc97);
    for (const Neighbour& neighbour : neighboursOf(project, level)) {
        const Box own = level.bounds();
        const Vec2 from = *level.worldAt + own.clamp(neighbour.bounds.min);
        const Vec2 to = *level.worldAt + own.clamp(neighbour.bounds.max);
        // Levels that meet only at a corner, or that overlap, share no edge.
        if ((from.x == to.x) == (from.y == to.y))
            continue;
        const Vec2 outwards = neighbour.bounds.centre() - own.centre();
        const Vec2 across =
            withLength(from.x == to.x ? Vec2{outwards.x, 0} : Vec2{0, outwards.y}, 20 / overlay.view().scale);
        overlay.line(from, to, color, 6);
        overlay.arrow((from + to) / 2, (from + to) / 2 + across, color, Qt::SolidLine);
    }
}

} // namespace

Box WorldStage::bounds() const {
    const std::vector<Box> boxes = worldLayout(document_.project());
    Box all = boxes.empty() ? Level().bounds() : boxes[0];
    for (const Box& box : boxes)
        all = all.including(box.min).including(box.max);
    return all.grown(0.08 * length(all.size()));
}

void WorldStage::paint(Overlay& overlay) {
    const Project& project = document_.project();
    const std::vector<Box> boxes = worldLayout(project);
    QPainter& painter = overlay.painter();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (!boxes[index].overlaps(overlay.view().visible()))
            continue;
        paintLevelAt(painter, rendering_.renderer(), overlay.view(), project, project.levels[index], boxes[index]);
        overlay.shape(ConvexShape::box(boxes[index]), theme().mutedText, Qt::transparent, 1);
    }
    for (const Level& level : project.levels)
        paintRoomEdges(overlay, project, level);
    for (std::size_t index = 0; index < boxes.size(); ++index)
        project.levels[index].forEachObject([&](const Object& object) {
            const Door* door = object.as<Door>();
            const std::optional<std::size_t> destination =
                door ? project.levels.indexOf(door->level) : std::nullopt;
            if (!destination)
                return;
            Vec2 arrival = boxes[*destination].size() / 2;
            project.levels[*destination].forEachObject([&](const Object& other) {
                if (door->arrival.empty() ? isPlayer(asPlayed(project, other))
                                          : other.id.text() == door->arrival.text())
                    arrival = aimPoint(other);
            });
            overlay.arrow(boxes[index].min + aimPoint(object), boxes[*destination].min + arrival, theme().warning,
                          Qt::SolidLine);
        });
    for (const LevelLabel& label : layOutLevelLabels(project, overlay.view(), painter.fontMetrics())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().panel, 230));
        painter.drawRoundedRect(label.rect, 4, 4);
        painter.setPen(theme().text);
        painter.drawText(label.rect, Qt::AlignCenter | Qt::TextSingleLine, label.text);
    }
}

QString WorldStage::describe(Vec2 point) const {
    const std::vector<Box> boxes = worldLayout(document_.project());
    for (std::size_t index = boxes.size(); index-- > 0;)
        if (const Level& level = document_.project().levels[index]; boxes[index].contains(point))
            return tr("%1, %2 × %3 tiles")
                .arg(toQt(level.id), QString::number(level.size.x), QString::number(level.size.y));
    return {};
}

} // namespace diorama
