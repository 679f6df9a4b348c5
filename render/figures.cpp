#include "render/figures.h"

#include "model/core/overloaded.h"
#include "model/geometry/outline.h"
#include "model/geometry/spawn_field.h"
#include "render/qt_types.h"

#include <QPainterPath>

namespace diorama {
namespace {

/// Draws in a frame of its own for as long as it lives.
class LocalFrame {
public:
    LocalFrame(QPainter& painter, const Transform& frame) : painter_(painter), before_(painter.transform()) {
        painter.setTransform(toQt(frame), true);
        painter.setPen(Qt::NoPen);
    }
    ~LocalFrame() { painter_.setTransform(before_); }
    LocalFrame(const LocalFrame&) = delete;
    LocalFrame& operator=(const LocalFrame&) = delete;

private:
    QPainter& painter_;
    QTransform before_;
};

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& color) {
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawMissing(QPainter& painter, Vec2 centre) {
    painter.drawImage(toQt(Box{centre, centre}.grown(AgentType().radius)), placeholderImage());
}

void drawPart(QPainter& painter, ImageStore& images, const Part& part) {
    const QRectF box = toQt(Box::centred({}, part.size));
    painter.setBrush(toQt(part.color));
    switch (part.shape) {
    case PartShape::Circle:
        painter.drawEllipse(QPointF(), part.radius, part.radius);
        break;
    case PartShape::Box:
        painter.drawRect(box);
        break;
    case PartShape::Image: {
        const QImage& image = images.image(part.image);
        const double shownPixels = std::abs(painter.deviceTransform().determinant()) * part.size.x * part.size.y;
        // Pixel art stays crisp once its pixels are large enough to see.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shownPixels < 4.0 * image.width() * image.height());
        painter.drawImage(box, image.isNull() ? placeholderImage() : image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    }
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
    const double glance = std::clamp(facing, -1.0, 1.0) * unit;
    for (const double side : {-0.17, 0.17}) {
        const QPointF eye(size.x / 2 + side * unit + glance * 0.1, unit * 0.38);
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, unit * 0.12, unit * 0.15);
        painter.setBrush(QColor(0x1b1e26));
        painter.drawEllipse(eye + QPointF(glance * 0.04, unit * 0.02), unit * 0.06, unit * 0.08);
    }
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

void drawAgent(QPainter& painter, const AgentType& type, Vec2 centre, Vec2 velocity) {
    const Vec2 ahead = velocity == Vec2{} ? Vec2{type.radius, 0} : withLength(velocity, type.radius);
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
}

QColor areaColor(const Project& project, const Area& area) {
    const AgentType* type = project.agentTypes.find(area.spawn.type);
    return type ? toQt(type->color) : QColor(0x8a93a5);
}

void drawArea(QPainter& painter, const Object& object, const Area& area, const QColor& color) {
    painter.setPen(screenPen(painter, withAlpha(color, 150)));
    painter.setBrush(withAlpha(color, 30));
    painter.drawPolygon(toPolygon(area.points, areaFrame(object, area)));
}

void drawRig(QPainter& painter, ImageStore& images, const Rig& rig, const Pose& pose) {
    for (const Part& part : rig.parts) {
        const LocalFrame frame(painter, pose.frameOf(rig, part));
        drawPart(painter, images, part);
    }
    if (!rig.parts.empty())
        return;
    painter.setPen(screenPen(painter, QColor(0x8a93a5), 3));
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        const Transform& frame = pose.bones[index].frame;
        painter.drawLine(toQt(frame.origin), toQt(frame.map({rig.bones[index].length, 0})));
    }
}

void drawObject(QPainter& painter, ImageStore& images, const Project& project, const Object& object,
                double ticks) {
    std::visit(Overloaded{[&](const Platformer& platformer) { drawPlatformer(painter, platformer, object.at, 0); },
                          [&](const Car& car) { drawCar(painter, car, object.at, car.angle); },
                          [&](const Goal& goal) { drawGoal(painter, goal, object.at); },
                          [&](const Area& area) { drawArea(painter, object, area, areaColor(project, area)); },
                          [&](const Agent& agent) {
                              if (const AgentType* type = project.agentTypes.find(agent.type))
                                  drawAgent(painter, *type, object.at, agent.velocity);
                              else
                                  drawMissing(painter, object.at);
                          },
                          [&](const Prop& prop) {
                              if (const Rig* rig = project.rigs.find(prop.rig))
                                  drawRig(painter, images, *rig, propPose(*rig, object, prop, ticks));
                              else
                                  drawMissing(painter, object.at);
                          }},
               object.body);
}

} // namespace diorama
