#include "render/object_painter.h"

#include "model/core/overloaded.h"
#include "model/geometry/outline.h"
#include "model/geometry/wearing.h"
#include "model/project/object_parts.h"
#include "model/project/resolve.h"
#include "render/figures.h"
#include "render/local_frame.h"
#include "render/qt_types.h"
#include "render/rig_painter.h"
#include "render/tile_art.h"

#include <QPainterPath>

namespace diorama {
namespace {

void drawPicture(QPainter& painter, ImageStore& images, const Project& project, const Object& object,
                 const Picture& picture, double ticks) {
    const Tileset* tileset = project.tilesets.find(picture.tileset);
    const Tile* entry = tileset ? tileset->tiles.find(picture.tile) : nullptr;
    const QImage image = tileImage(images, tileset, entry ? frameAt(*entry, ticks) : picture.tile)
                             .mirrored(picture.flipX, picture.flipY);
    const Vec2 size = *sizeOf(object);
    const LocalFrame frame(painter, frameOf(object));
    // A platform is built of whole tiles, rather than one stretched.
    const int copies = object.as<Platform>()
                           ? static_cast<int>(std::clamp(
                                 std::round(size.x / size.y * image.height() / image.width()), 1.0, 256.0))
                           : 1;
    const double shownPixels = std::abs(painter.deviceTransform().determinant()) * size.x * size.y / copies;
    const QPainter::RenderHints hints = painter.renderHints();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shownPixels < 1.0 * image.width() * image.height());
    for (int copy = 0; copy < copies; ++copy)
        painter.drawImage(QRectF(size.x * copy / copies, 0, size.x / copies, size.y), image);
    painter.setRenderHints(painter.renderHints(), false);
    painter.setRenderHints(hints);
}

void drawText(QPainter& painter, const Object& object, const TextShape& text) {
    // Laid out at one size and scaled, so that lines break alike at any zoom.
    constexpr int layoutSize = 64;
    const double scale = text.fontSize / layoutSize;
    const LocalFrame frame(painter, frameOf(object) * Transform::place({}, 0, {scale, scale}));
    const QFont before = painter.font();
    QFont font("Inter");
    font.setPixelSize(layoutSize);
    font.setWeight(QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(toQt(text.color));
    constexpr std::array alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    painter.drawText(toQt(Box{{}, text.size / scale}),
                     int{alignments.at(static_cast<std::size_t>(text.align))} | Qt::TextWordWrap |
                         Qt::TextDontClip,
                     toQt(text.text));
    painter.setFont(before);
}

void drawMarker(QPainter& painter, const Object& object, const QColor& color) {
    QPainterPath path;
    if (const std::vector<Vec2>* points = pointsOf(object)) {
        path.addPolygon(toPolygon(*points));
        if (isClosed(object))
            path.closeSubpath();
    } else if (const EllipseShape* ellipse = object.as<EllipseShape>()) {
        path.addEllipse(toQt(Box{{}, ellipse->size}));
    } else if (const Vec2* size = sizeOf(object)) {
        path.addRect(toQt(Box{{}, *size}));
    } else {
        const double radius = 5 / std::sqrt(std::abs(painter.transform().determinant()));
        path.addEllipse(QPointF(), radius, radius);
    }
    const LocalFrame frame(painter, frameOf(object));
    if (!object.as<LineShape>())
        painter.fillPath(path, withAlpha(color, object.as<PointShape>() ? 255 : isObstacle(object) ? 190 : 60));
    // A dark edge keeps it in sight on a level of its own colour.
    painter.strokePath(path, screenPen(painter, QColor(0, 0, 0, 110), 3.5));
    painter.strokePath(path, screenPen(painter, color, 1.5));
}

} // namespace

const Picture* pictureOf(const Project& project, const Object& object) {
    if (!sizeOf(object))
        return nullptr;
    if (object.picture)
        return &*object.picture;
    const EntityType* type = object.entity.empty() ? nullptr : project.entityTypes.find(object.entity);
    return type && type->icon ? &*type->icon : nullptr;
}

bool isMarker(const Project& project, const Object& object) {
    if (isObstacle(object))
        return false;
    return object.as<PointShape>() || object.as<PolygonShape>() || object.as<LineShape>() ||
           ((object.as<RectangleShape>() || object.as<EllipseShape>()) && !pictureOf(project, object));
}

QColor markerColor(const Project& project, const Object& object) {
    const EntityType* type = project.entityTypes.find(object.entity);
    return type ? toQt(type->color) : QColor(isObstacle(object) ? 0x8b96b0 : 0xdfe4ee);
}

void drawObject(QPainter& painter, ImageStore& images, const Project& project, const Object& object,
                double ticks) {
    if (const std::optional<Outfit> outfit = outfitOf(project, object)) {
        const Rig& rig = *project.rigs.find(outfit->rig);
        drawRig(painter, images, rig, standingPose(rig, *outfit, object, 0), {outfit->skin});
        return;
    }
    if (const Picture* picture = pictureOf(project, object)) {
        drawPicture(painter, images, project, object, *picture, ticks);
        return;
    }
    std::visit(
        Overloaded{[&](const Platformer& platformer) { drawPlatformer(painter, platformer, object.at, 0); },
                   [&](const TopDown& player) { drawTopDown(painter, player, object.at, {}); },
                   [&](const Car& car) { drawCar(painter, car, object.at, car.angle); },
                   [&](const Goal& goal) { drawGoal(painter, goal, object.at); },
                   [&](const Checkpoint& checkpoint) { drawCheckpoint(painter, checkpoint, object.at); },
                   [&](const Collectable& collectable) { drawCollectable(painter, collectable, object.at); },
                   [&](const Door& door) { drawDoor(painter, door, object.at); },
                   [&](const Platform& platform) { drawPlatform(painter, platform, object.at); },
                   [&](const TextShape& text) { drawText(painter, object, text); },
                   [&](const Area& area) { drawArea(painter, object, area, areaColor(project, area)); },
                   [&](const Agent& agent) {
                       if (const AgentType* type = project.agentTypes.find(agent.type))
                           drawAgent(painter, *type, object.at, agent.facing());
                       else
                           drawMissing(painter, object.at);
                   },
                   [&](const Prop&) { drawMissing(painter, object.at); },
                   [&](const auto&) { drawMarker(painter, object, markerColor(project, object)); }},
        object.body);
}

} // namespace diorama
