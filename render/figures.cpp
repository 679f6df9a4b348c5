#include "render/figures.h"

#include "model/core/overloaded.h"
#include "model/geometry/outline.h"
#include "model/geometry/spawn_field.h"
#include "render/local_frame.h"
#include "render/qt_types.h"

#include <QPainterPath>

namespace diorama {
namespace {

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& color) {
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawEyes(QPainter& painter, Vec2 between, double unit, Vec2 glance) {
    for (const double side : {-0.17, 0.17}) {
        const QPointF eye = toQt(between + (Vec2{side, 0} + glance * 0.1) * unit);
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, unit * 0.12, unit * 0.15);
        painter.setBrush(QColor(0x1b1e26));
        painter.drawEllipse(eye + toQt((glance * 0.04 + Vec2{0, 0.02}) * unit), unit * 0.06, unit * 0.08);
    }
}

} // namespace

QPen screenPen(const QPainter& painter, const QColor& color, double width, Qt::PenStyle style) {
    QPen pen(color, width * painter.device()->devicePixelRatioF(), style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void drawPlatformer(QPainter& painter, const Platformer& platformer, Vec2 topLeft, double facing) {
    const LocalFrame frame(painter, Transform::place(topLeft));
    const Vec2 size = platformer.size;
    const double unit = std::min(size.x, size.y);
    const QRectF body = toQt(Box::at({}, size));
    fillRounded(painter, body, unit * 0.2, toQt(platformer.color).darker(150));
    fillRounded(painter, body.adjusted(unit * 0.05, unit * 0.05, -unit * 0.05, -unit * 0.12), unit * 0.16,
                toQt(platformer.color));
    drawEyes(painter, {size.x / 2, unit * 0.38}, unit, {std::clamp(facing, -1.0, 1.0), 0});
}

void drawTopDown(QPainter& painter, const TopDown& player, Vec2 topLeft, Vec2 velocity) {
    const LocalFrame frame(painter, Transform::place(topLeft, 0, player.size));
    fillRounded(painter, {0, 0, 1, 1}, 0.4, toQt(player.color).darker(150));
    fillRounded(painter, {0.05, 0.05, 0.9, 0.84}, 0.36, toQt(player.color));
    drawEyes(painter, {0.5, 0.45}, 1, withLength(velocity, 1.4));
}

void drawCheckpoint(QPainter& painter, const Checkpoint& checkpoint, Vec2 topLeft) {
    if (checkpoint.order > 0) {
        // A gate across a track, with a post at each end.
        const Box box = Box::at(topLeft, checkpoint.size);
        const double post = std::min(checkpoint.size.x, checkpoint.size.y);
        painter.setPen(Qt::NoPen);
        fillRounded(painter, toQt(box), post / 2, withAlpha(toQt(checkpoint.color), 80));
        for (const Vec2 corner : {box.min, box.max - Vec2{post, post}})
            fillRounded(painter, toQt(Box::at(corner, {post, post}).grown(-0.1 * post)), post,
                        toQt(checkpoint.color));
        return;
    }
    const LocalFrame frame(painter, Transform::place(topLeft, 0, checkpoint.size));
    const QColor color = toQt(checkpoint.color);
    fillRounded(painter, {0.45, 0.3, 0.1, 0.7}, 0.03, color.darker(190));
    fillRounded(painter, {0.3, 0.9, 0.4, 0.1}, 0.04, color.darker(190));
    fillRounded(painter, {0.28, 0.02, 0.44, 0.44}, 0.22, color);
    fillRounded(painter, {0.38, 0.1, 0.14, 0.14}, 0.07, color.lighter(170));
}

void drawCollectable(QPainter& painter, const Collectable& collectable, Vec2 topLeft) {
    const LocalFrame frame(painter, Transform::place(topLeft, 0, collectable.size));
    const QColor color = toQt(collectable.color);
    fillRounded(painter, {0, 0, 1, 1}, 0.5, color.darker(150));
    fillRounded(painter, {0.1, 0.08, 0.8, 0.8}, 0.4, color);
    fillRounded(painter, {0.43, 0.26, 0.14, 0.44}, 0.07, color.lighter(160));
}

void drawDoor(QPainter& painter, const Door& door, Vec2 topLeft) {
    const LocalFrame frame(painter, Transform::place(topLeft, 0, door.size));
    for (const auto& [inset, color] :
         {std::pair(0.0, toQt(door.color)), std::pair(0.14, toQt(door.color).darker(330))}) {
        fillRounded(painter, {inset, inset * 0.7, 1 - 2 * inset, 0.7}, 0.36, color);
        fillRounded(painter, {inset, 0.42, 1 - 2 * inset, 0.58}, 0, color);
    }
}

void drawPlatform(QPainter& painter, const Platform& platform, Vec2 topLeft) {
    const LocalFrame frame(painter, Transform::place(topLeft));
    const double unit = std::min(platform.size.x, platform.size.y);
    const QRectF body = toQt(Box{{}, platform.size});
    fillRounded(painter, body, unit * 0.25, toQt(platform.color).darker(170));
    fillRounded(painter, body.adjusted(unit * 0.1, unit * 0.1, -unit * 0.1, -unit * 0.3), unit * 0.18,
                toQt(platform.color));
}

void drawGlow(QPainter& painter, const Box& box) {
    const double radius = length(box.size()) * 0.7;
    QRadialGradient glow(toQt(box.centre()), radius);
    glow.setColorAt(0, QColor(255, 240, 150, 220));
    glow.setColorAt(1, QColor(255, 240, 150, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(toQt(box.centre()), radius, radius);
}

void drawMissing(QPainter& painter, Vec2 centre) {
    painter.drawImage(toQt(Box{centre, centre}.grown(AgentType().radius)), placeholderImage());
}

void drawCar(QPainter& painter, const Car& car, Vec2 centre, double angle) {
    const LocalFrame frame(painter, Transform::place(centre, angle, car.size));
    for (const double x : {-0.38, 0.14})
        fillRounded(painter, {x, -0.5, 0.22, 1}, 0.05, QColor(0x1b1e26));
    fillRounded(painter, {-0.5, -0.4, 1, 0.8}, 0.2, toQt(car.color));
    fillRounded(painter, {-0.28, -0.3, 0.52, 0.6}, 0.1, QColor(0xcfe8ff));
    fillRounded(painter, {-0.2, -0.3, 0.28, 0.6}, 0.04, toQt(car.color).darker(125));
}

void drawGoal(QPainter& painter, const Goal& goal, Vec2 topLeft) {
    const QColor color = toQt(goal.color);
    painter.setPen(Qt::NoPen);
    fillRounded(painter, toQt(Box::at(topLeft, goal.size)), 0, withAlpha(color, 50));
    const double unit = std::min(goal.size.x, goal.size.y);
    const LocalFrame frame(
        painter, Transform::place(topLeft + Vec2{(goal.size.x - unit) / 2, goal.size.y - unit}, 0, {unit, unit}));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{0.27, 0.08}, {0.9, 0.32}, {0.27, 0.56}});
    fillRounded(painter, {0.2, 0.04, 0.09, 0.96}, 0.04, color.darker(170));
}

void drawAgent(QPainter& painter, const AgentType& type, Vec2 centre, Vec2 facing) {
    const Vec2 ahead = withLength(facing, type.radius);
    const Transform frame{ahead, {-ahead.y, ahead.x}, centre};
    const auto draw = [&](std::initializer_list<Vec2> outline) { painter.drawPolygon(toPolygon(outline, frame)); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(type.color));
    switch (type.shape) {
    case AgentShape::Arrow:
        draw({{1, 0}, {-0.75, 0.66}, {-0.35, 0}, {-0.75, -0.66}});
        break;
    case AgentShape::Triangle:
        draw({{1, 0}, {-0.8, 0.6}, {-0.8, -0.6}});
        break;
    case AgentShape::Square:
        draw({{0.75, 0.75}, {-0.75, 0.75}, {-0.75, -0.75}, {0.75, -0.75}});
        break;
    case AgentShape::Circle:
        painter.drawEllipse(toQt(centre), type.radius, type.radius);
    }
    if (walks(type))
        drawEyes(painter, centre - Vec2{0, 0.2 * type.radius}, 2 * type.radius, {facing.x < 0 ? -1.0 : 1.0, 0});
}

QColor areaColor(const Project& project, const Area& area) {
    const AgentType* type = project.agentTypes.find(area.spawn.type);
    return type ? toQt(type->color) : QColor(0x8a93a5);
}

QPainterPath areaPath(const Area& area, const Transform& frame) {
    const auto pathOf = [&](const std::vector<Vec2>& ring) {
        QPainterPath path;
        path.addPolygon(toPolygon(ring, frame));
        path.closeSubpath();
        return path;
    };
    QPainterPath path = pathOf(area.points);
    for (const std::vector<Vec2>& hole : area.holes)
        path -= pathOf(hole);
    return path;
}

void drawArea(QPainter& painter, const Object& object, const Area& area, const QColor& color) {
    painter.setPen(screenPen(painter, withAlpha(color, 150)));
    painter.setBrush(withAlpha(color, 30));
    painter.drawPath(areaPath(area, areaFrame(object, area)));
}

} // namespace diorama
