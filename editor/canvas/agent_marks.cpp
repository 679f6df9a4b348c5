#include "editor/canvas/agent_marks.h"

#include "editor/widgets/controls.h"
#include "model/sim/steering.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {

namespace {

struct AgentMarks {
    Q_DECLARE_TR_FUNCTIONS(AgentMarks)
};

using KeyLine = std::pair<QString, QColor>;

void paintKey(Overlay& overlay, const QString& title, const std::vector<KeyLine>& lines) {
    QPainter& painter = overlay.painter();
    const QFontMetrics metrics = painter.fontMetrics();
    const double pitch = metrics.height() + 2;
    constexpr int widest = 240;
    int width = metrics.horizontalAdvance(title);
    for (const KeyLine& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line.first) + 16);
    width = std::min(width, widest);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x14, 0x16, 0x1c, 215));
    const double height = pitch * static_cast<double>(lines.size() + 1) + 12;
    const QRectF box(10, overlay.view().size.y - height - 10, width + 20, height);
    painter.drawRoundedRect(box, 6, 6);
    QRectF row(box.left() + 10, box.top() + 6, width + 2, pitch);
    painter.setPen(Qt::white);
    painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(title, Qt::ElideMiddle, widest));
    for (const auto& [text, color] : lines) {
        row.translate(0, pitch);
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

void paintSenses(Overlay& overlay, const World& world, const AgentState& agent) {
    const Scene& scene = world.scene();
    const Vec2 eye = agent.motion.position;
    for (const SceneBehavior& entry : scene.species[agent.species].behaviors) {
        const Behavior& behavior = *entry.behavior;
        const bool isCone = behavior.fieldOfView < 360;
        if (!notices(behavior) || (!behavior.range && !isCone && !behavior.needsSight))
            continue;
        const double range = std::min(behavior.range.value_or(INFINITY), 2 * length(scene.level->bounds().size()));
        constexpr int rays = 180;
        std::vector<Vec2> outline(isCone ? 1 : 0, eye);
        for (int ray = 0; ray <= rays; ++ray) {
            const Vec2 reach =
                direction(angleOf(agent.facing) + behavior.fieldOfView * (1.0 * ray / rays - 0.5)) * range;
            const std::optional<RayHit> hit =
                behavior.needsSight ? scene.walls.feel(eye, eye + reach) : std::nullopt;
            outline.push_back(eye + reach * (hit ? hit->share : 1));
        }
        overlay.polygon(outline, withAlpha(behaviorColor(entry.slot), 130),
                        withAlpha(behaviorColor(entry.slot), hasTarget(behavior) ? 38 : 0), 1);
    }
    for (const SceneRule& entry : scene.species[agent.species].rules)
        if (const AgentType& type = *scene.species[agent.species].type; entry.rule->reach > 0)
            overlay.shape({{eye}, type.radius + entry.rule->reach}, withAlpha(toQt(type.color), 170),
                          withAlpha(toQt(type.color), 26), 1);
}

void paintReasons(Overlay& overlay, const World& world, const AgentState& agent) {
    const AgentType& type = *world.scene().species[agent.species].type;
    const Vec2 at = agent.motion.position;
    const double pixel = 1 / overlay.view().scale;
    // Top speed and full steering are each this long on screen.
    const auto arrow = [&](Vec2 value, double full, const QColor& color) {
        const Vec2 shown = limited(value * (48 / std::max(full, 1e-9)), 140) * pixel;
        const Vec2 start = at + withLength(shown, type.radius);
        if (length(shown) > 3 * pixel)
            overlay.arrow(start, start + withLength(shown, std::max(length(shown), 12 * pixel)), color,
                          Qt::SolidLine);
    };
    overlay.shape({{at}, type.radius + 3 * pixel}, Qt::white);
    arrow(agent.motion.velocity, type.maxSpeed, Qt::white);
    std::vector<KeyLine> lines{
        {AgentMarks::tr("Speed  %1").arg(length(agent.motion.velocity), 0, 'f', 2), Qt::white}};
    const std::vector<Reason> reasons = reasonsOf(world, static_cast<std::size_t>(&agent - world.agents().data()));
    for (std::size_t slot = 0; slot < type.behaviors.size(); ++slot) {
        const QColor color = behaviorColor(slot);
        const QString name = translated(choiceOf(type.behaviors[slot].steering).label);
        const auto reason = std::ranges::find(reasons, slot, &Reason::slot);
        if (reason == reasons.end()) {
            lines.emplace_back(
                (type.behaviors[slot].enabled ? AgentMarks::tr("%1  idle") : AgentMarks::tr("%1  off")).arg(name),
                withAlpha(color, 110));
            continue;
        }
        lines.emplace_back(
            (reason->isRemembered ? AgentMarks::tr("%1  force %2, from memory") : AgentMarks::tr("%1  force %2"))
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
    paintKey(overlay, toQt(world.nameOf(agent)), lines);
}

void paintHeatMap(Overlay& overlay, const Census& census) {
    QImage image(census.size().x, census.size().y, QImage::Format_ARGB32);
    // On a scale of roots, since one agent that stands still would outshine all that move.
    std::vector<std::int64_t> visited = census.visits();
    std::erase(visited, 0);
    std::ranges::sort(visited);
    const double hot = visited.empty() ? 1 : static_cast<double>(visited[visited.size() * 97 / 100]);
    std::ranges::transform(census.visits(), pixelsOf(image).begin(), [&](std::int64_t visits) {
        const double heat = std::sqrt(std::min(1.0, static_cast<double>(visits) / hot));
        return QColor::fromHsv(qRound(280 + 130 * heat) % 360, qRound(230 - 50 * heat), 255,
                               qRound(215 * std::sqrt(heat)))
            .rgba();
    });
    overlay.inWorld(0.8, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(toQt(Box{{}, scaled(toVec2(census.size()), census.cellSize())}), image);
    });
    const auto most = static_cast<double>(std::ranges::max(census.catches()));
    std::size_t index = 0;
    CellRange{{}, census.size()}.forEach([&](Vec2i cell) {
        const auto catches = static_cast<double>(census.catches()[index++]);
        if (catches == 0)
            return;
        const Vec2 middle = scaled(toVec2(cell) + Vec2{0.5, 0.5}, census.cellSize());
        const double radius = 1 + 3.5 * std::sqrt(catches / most);
        overlay.cross(middle, radius, QColor(0, 0, 0, 150), 3.5);
        overlay.cross(middle, radius, Qt::white, 1.5);
    });
}

} // namespace diorama
