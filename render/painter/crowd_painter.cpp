#include "render/painter/crowd_painter.h"

#include "render/painter/image_painter.h"
#include "render/qt_types.h"
#include "render/raster/blit_queue.h"
#include "render/raster/direct_pixels.h"

#include <QtMath>

namespace diorama {

namespace {

/// One pass over a crowd's graphics. It queues the graphics that can be blitted, and gives the rest to the
/// painter.
class CrowdPass {
public:
    /// `surface` holds the pixels that the painter paints on.
    CrowdPass(QPainter& painter, const Surface& surface, const View& view, const GraphicArt& art,
              RasterSprites& rasters, ThreadPool& threads)
        : painter_(painter),
          ratio_(painter.device()->devicePixelRatioF()),
          view_(view),
          deviceView_(view.magnified(ratio_)),
          art_(art),
          rasters_(rasters),
          queue_(surface, threads) {}

    void paint(const Graphics& graphics) {
        const QTransform before = painter_.transform();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setTransform(toQt(view_.transform()));
        for (const Graphic& graphic : graphics)
            if (const auto* copies = std::get_if<CopiesGraphic>(&graphic))
                addCopies(*copies);
            else if (const auto* image = std::get_if<ImageGraphic>(&graphic))
                addImage(*image);
            else
                paintGraphic(flushedPainter(), art_, graphic);
        flushedPainter().setTransform(before);
    }

private:
    /// All painting goes through this function, so that nothing can get in front of a blit that was queued
    /// earlier.
    QPainter& flushedPainter() {
        queue_.flush();
        return painter_;
    }

    void addCopies(const CopiesGraphic& graphic) {
        if (graphic.sprites.get() != selectedTable_) {
            // Selecting may destroy raster sprites that the queue points to.
            flushedPainter();
            rasters_.select(graphic.sprites, view_.scale, ratio_);
            selectedTable_ = graphic.sprites.get();
        }
        constexpr int longestRasterSide = 160;
        for (const CopiesGraphic::Copy& copy : graphic.copies) {
            const RasterSprite& raster = rasters_.of(copy.sprite);
            const Vec2 place = deviceView_.toSurface(copy.at);
            if (place.x + raster.area.left() > deviceView_.size.x ||
                place.y + raster.area.top() > deviceView_.size.y || place.x + raster.area.right() < -1 ||
                place.y + raster.area.bottom() < -1)
                continue;
            if (!raster.source.pixels.first &&
                (std::max(raster.area.width(), raster.area.height()) > longestRasterSide ||
                 (*graphic.sprites)[copy.sprite].hasBlendMode)) {
                paintSprite(flushedPainter(), art_, (*graphic.sprites)[copy.sprite], copy.at);
                continue;
            }
            if (!raster.source.pixels.first)
                rasters_.draw(copy.sprite, art_);
            queue_.add(toQt(place).toPoint() + raster.area.topLeft(), raster.source);
        }
    }

    void addImage(const ImageGraphic& graphic) {
        const PreparedImage prepared = prepareImage(painter_, art_.images, graphic);
        const BlitSource source(prepared.image);
        const Vec2 size = toVec2(fromQt(prepared.image.size()));
        const Transform toSurface = deviceView_.transform();
        if (!graphic.mesh) {
            const Box& box = graphic.box;
            const Transform toBox{{box.size().x / size.x, 0}, {0, box.size().y / size.y}, box.min};
            queue_.add({source, toSurface * graphic.frame * toBox, prepared.isSmooth});
            return;
        }
        const std::vector<Vec2>& points = graphic.mesh->points;
        for (const auto& [a, b, c] : graphic.mesh->triangles)
            queue_.add({source, toSurface * placementOf(*graphic.mesh, {a, b, c}, size), prepared.isSmooth,
                        std::array{toSurface.map(points[a]), toSurface.map(points[b]), toSurface.map(points[c])}});
    }

    QPainter& painter_;
    double ratio_;
    View view_;
    View deviceView_;
    const GraphicArt& art_;
    RasterSprites& rasters_;
    const SpriteTable* selectedTable_ = nullptr;
    BlitQueue queue_;
};

} // namespace

void CrowdPainter::paint(QPainter& painter, const GraphicArt& art, const DrawLayer& layer) {
    if (const std::optional<Surface> surface = directPixelsOf(painter, layer.view.size)) {
        CrowdPass(painter, *surface, layer.view, art, rasters_, threads_).paint(layer.graphics);
        return;
    }
    // Blend modes need what lies behind the layer, which the buffer does not have.
    if (hasBlendMode(layer.graphics)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(toQt(layer.view.transform()));
        paintGraphics(painter, art, layer.graphics);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    if (const QSize size(qCeil(layer.view.size.x * ratio), qCeil(layer.view.size.y * ratio));
        buffer_.size() != size)
        buffer_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
    buffer_.setDevicePixelRatio(ratio);
    buffer_.fill(Qt::transparent);
    const Surface surface = surfaceOf(buffer_);
    QPainter inner(&buffer_);
    CrowdPass(inner, surface, layer.view, art, rasters_, threads_).paint(layer.graphics);
    inner.end();
    painter.drawImage(0, 0, buffer_);
}

} // namespace diorama
