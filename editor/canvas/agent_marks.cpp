#include "editor/canvas/agent_marks.h"

#include "editor/widgets/controls.h"
#include "model/sim/steering/steering.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {

namespace {

struct AgentMarks {
    Q_DECLARE_TR_FUNCTIONS(AgentMarks)
};

using LegendLine = std::pair<QString, QColor>;

void paintLegend(Overlay& overlay, const QString& title, const std::vector<LegendLine>& lines) {
    QPainter& painter = overlay.painter();
    const QFontMetrics metrics = painter.fontMetrics();
    const double lineHeight = metrics.height() + 2;
    constexpr int maxWidth = 240;
    int width = metrics.horizontalAdvance(title);
    for (const LegendLine& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line.first) + 16);
    width = std::min(width, maxWidth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x14, 0x16, 0x1c, 215));
    const double height = lineHeight * static_cast<double>(lines.size() + 1) + 12;
    const QRectF box(10, overlay.view().size.y - height - 10, width + 20, height);
    painter.drawRoundedRect(box, 6, 6);
    QRectF row(box.left() + 10, box.top() + 6, width + 2, lineHeight);
    painter.setPen(Qt::white);
    painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(title, Qt::ElideMiddle, maxWidth));
    for (const auto& [text, color] : lines) {
        row.translate(0, lineHeight);
        painter.fillRect(QRectF(row.left(), row.center().y() - 2, 10, 4), color);
        painter.setPen(QColor(255, 255, 255, color.alpha() == 255 ? 235 : 120));
        painter.drawText(row.adjusted(16, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

} // namespace

QColor behaviorColor(std::size_t slot) {
    constexpr std::array<QRgb, 8> colors{0xff6b5e, 0x35c98b, 0x4fa8ff, 0xf2b233,
                                         0xc084fc, 0x2cc7d4, 0xff7ac2, 0x9fc23c};
    return {colors.at(slot % colors.size())};
}

void paintPerception(Overlay& overlay, const World& world, const AgentState& agent) {
    const Scene& scene = world.scene();
    const Vec2 eye = agent.motion.position;
    for (const SceneBehavior& entry : scene.species[agent.species].behaviors) {
        const Behavior& behavior = *entry.behavior;
        const bool isCone = behavior.fieldOfView < 360;
        if (!usesSenses(behavior) || (!behavior.range && !isCone && !behavior.needsSight))
            continue;
        const double range = std::min(behavior.range.value_or(INFINITY), 2 * length(scene.level->bounds().size()));
        constexpr int rays = 180;
        std::vector<Vec2> outline(isCone ? 1 : 0, eye);
        for (int ray = 0; ray <= rays; ++ray) {
            const Vec2 reach =
                direction(angleOf(agent.facing) + behavior.fieldOfView * (1.0 * ray / rays - 0.5)) * range;
            const std::optional<RayHit> hit =
                behavior.needsSight ? world.geometry().walls.castWithLevelEdges(eye, eye + reach) : std::nullopt;
            outline.push_back(eye + reach * (hit ? hit->fraction : 1));
        }
        overlay.polygon(outline, withAlpha(behaviorColor(entry.slot), 130),
                        withAlpha(behaviorColor(entry.slot), hasTarget(behavior) ? 38 : 0), 1);
    }
    for (const SceneContactRule& entry : scene.species[agent.species].rules)
        if (const AgentType& type = *scene.species[agent.species].type; entry.rule->reach > 0)
            overlay.shape({{eye}, type.radius + entry.rule->reach}, withAlpha(toQt(type.color), 170),
                          withAlpha(toQt(type.color), 26), 1);
}

void paintSteeringForces(Overlay& overlay, const World& world, const AgentState& agent) {
    const AgentType& type = *world.scene().species[agent.species].type;
    const Vec2 at = agent.motion.position;
    const double pixel = 1 / overlay.view().scale;
    // The arrows are scaled so that the maximum speed and the maximum steering force are each 48 pixels long on
    // screen.
    const auto arrow = [&](Vec2 value, double full, const QColor& color) {
        const Vec2 shown = clampedLength(value * (48 / std::max(full, 1e-9)), 140) * pixel;
        const Vec2 start = at + withLength(shown, type.radius);
        if (length(shown) > 3 * pixel)
            overlay.arrow(start, start + withLength(shown, std::max(length(shown), 12 * pixel)), color,
                          Qt::SolidLine);
    };
    overlay.shape({{at}, type.radius + 3 * pixel}, Qt::white);
    arrow(agent.motion.velocity, type.maxSpeed, Qt::white);
    std::vector<LegendLine> lines{
        {AgentMarks::tr("Speed  %1").arg(length(agent.motion.velocity), 0, 'f', 2), Qt::white}};
    const std::vector<SteeringContribution> reasons =
        steeringContributionsOf(world.state(), static_cast<std::size_t>(&agent - world.agents().data()));
    for (std::size_t slot = 0; slot < type.behaviors.size(); ++slot) {
        const QColor color = behaviorColor(slot);
        const QString name = translated(choiceOf(type.behaviors[slot].steering).label);
        const auto reason = std::ranges::find(reasons, slot, &SteeringContribution::slot);
        if (reason == reasons.end()) {
            lines.emplace_back(
                (type.behaviors[slot].enabled ? AgentMarks::tr("%1  idle") : AgentMarks::tr("%1  off")).arg(name),
                withAlpha(color, 110));
            continue;
        }
        lines.emplace_back((reason->isRemembered ? AgentMarks::tr("%1  force %2, target remembered")
                                                 : AgentMarks::tr("%1  force %2"))
                               .arg(name)
                               .arg(length(reason->acceleration), 0, 'f', 2),
                           color);
        arrow(reason->acceleration, type.maxForce / type.mass, color);
        if (reason->aim) {
            overlay.line(at, *reason->aim, withAlpha(color, 170), 1, Qt::DotLine);
            overlay.shape({{*reason->aim}, 6 * pixel}, color, Qt::transparent, 2);
            overlay.dot(*reason->aim, 2, color);
        }
    }
    paintLegend(overlay, toQt(world.nameOf(agent.entity)), lines);
}

void paintHeatMap(Overlay& overlay, const RunStatistics& statistics) {
    QImage image(statistics.size().x, statistics.size().y, QImage::Format_ARGB32);
    // The scale is capped at the 97th percentile and uses square roots. Otherwise one agent that stands still
    // would make the cells of all moving agents too faint to see.
    std::vector<std::int64_t> visited = statistics.visits();
    std::erase(visited, 0);
    std::ranges::sort(visited);
    const double maxVisits = visited.empty() ? 1 : static_cast<double>(visited[visited.size() * 97 / 100]);
    std::ranges::transform(statistics.visits(), pixelsOf(image).begin(), [&](std::int64_t visits) {
        const double heat = std::sqrt(std::min(1.0, static_cast<double>(visits) / maxVisits));
        return QColor::fromHsv(qRound(280 + 130 * heat) % 360, qRound(230 - 50 * heat), 255,
                               qRound(215 * std::sqrt(heat)))
            .rgba();
    });
    overlay.inWorld(0.8, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(toQt(Box{{}, scaled(toVec2(statistics.size()), statistics.cellSize())}), image);
    });
    const auto maxCatches = static_cast<double>(std::ranges::max(statistics.catches()));
    std::size_t index = 0;
    CellRange{{}, statistics.size()}.forEach([&](Vec2i cell) {
        const auto catches = static_cast<double>(statistics.catches()[index++]);
        if (catches == 0)
            return;
        const Vec2 cellCentre = scaled(toVec2(cell) + Vec2{0.5, 0.5}, statistics.cellSize());
        const double radius = 1 + 3.5 * std::sqrt(catches / maxCatches);
        overlay.cross(cellCentre, radius, QColor(0, 0, 0, 150), 3.5);
        overlay.cross(cellCentre, radius, Qt::white, 1.5);
    });
}

} // namespace diorama
