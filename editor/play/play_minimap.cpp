#include "editor/play/play_minimap.h"

#include "model/replay/rerun.h"
#include "render/qt_types.h"

namespace diorama {

void PlayMinimap::paint(Overlay& overlay, Renderer& renderer, const World& world,
                        std::span<const ShownGhost> ghosts, const std::optional<ChaseCamera>& chase) {
    constexpr Vec2 maxSize{200, 120};
    constexpr double margin = 10;
    const Scene& scene = world.scene();
    const Vec2 extent = scene.level->bounds().size();
    const double scale = std::min(maxSize.x / extent.x, maxSize.y / extent.y);
    const Vec2 size = roundedTo(extent * scale + Vec2{1, 1}, 0);
    QPainter& painter = overlay.painter();
    if (!level_.sharesWith(world.geometry().level)) {
        level_ = world.geometry().level;
        const double ratio = painter.device()->devicePixelRatioF();
        image_ = QImage(qRound(size.x * ratio), qRound(size.y * ratio), QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(ratio);
        image_.fill(toQt(scene.level->background));
        QPainter inner(&image_);
        renderer.paintWorld(inner, {scale, {}, size}, world,
                            {.hidesMarkers = true, .hidesPlayers = true, .hidesTransient = true});
    }
    Box frame = Box::at({overlay.view().size.x - size.x - margin, margin}, size);
    // The minimap moves to the other corner when the player comes near it.
    if (!chase && frame.grown(60).contains(overlay.view().toSurface(*playerCentre(world))))
        frame = Box::at({margin, margin}, size);
    painter.save();
    painter.drawImage(toQt(frame.min), image_);
    painter.setPen(QPen(QColor(128, 136, 154), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(toQt(frame));
    painter.setClipRect(toQt(frame));
    Overlay inset(painter, {scale, frame.min, overlay.view().size});
    const auto mark = [&](const World& shown, const QColor& color, double radius) {
        if (const std::optional<Vec2> at = playerCentre(shown)) {
            inset.dot(*at, radius + 1, QColor(0, 0, 0, 200));
            inset.dot(*at, radius, color);
        }
    };
    if (chase) {
        const Vec2 ahead = withLength(chase->target - chase->at, 26 / scale);
        const Vec2 sideOffset = Vec2{-ahead.y, ahead.x} * 0.8;
        inset.polygon(std::array{chase->at, chase->at + ahead + sideOffset, chase->at + ahead - sideOffset},
                      QColor(0x4c8dff), QColor(76, 141, 255, 70), 1);
    } else {
        inset.shape(ConvexShape::box(overlay.view().visible()), QColor(0x4c8dff), Qt::transparent, 1);
    }
    for (const ShownGhost& ghost : ghosts)
        mark(*ghost.world, toQt(ghost.color), 2.5);
    mark(world, Qt::white, 3);
    painter.restore();
}

} // namespace diorama
