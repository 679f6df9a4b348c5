#include "render/painter/graphic_painter.h"

#include "model/core/overloaded.h"
#include "model/present/draw/object_drawing.h"
#include "render/images/tile_art.h"
#include "render/painter/composite_painter.h"
#include "render/painter/image_painter.h"
#include "render/painter/local_frame.h"
#include "render/painter/shape_painter.h"
#include "render/painter/text_painter.h"

namespace diorama {

namespace {

/// Switches antialiasing off for as long as it lives, and then restores all of the painter's hints.
class CrispEdges {
public:
    explicit CrispEdges(QPainter& painter) : painter_(painter), before_(painter.renderHints()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
    ~CrispEdges() {
        painter_.setRenderHints(painter_.renderHints(), false);
        painter_.setRenderHints(before_);
    }
    CrispEdges(const CrispEdges&) = delete;
    CrispEdges& operator=(const CrispEdges&) = delete;

private:
    QPainter& painter_;
    QPainter::RenderHints before_;
};

void paintBox(QPainter& painter, const BoxGraphic& box) {
    const CrispEdges crisp(painter);
    painter.fillRect(toQt(box.box), toQt(box.color));
}

/// `ownScale` is the area that one pixel of the image covers in the painter's coordinates.
void smoothIfShrinking(QPainter& painter, double ownScale) {
    const bool shrinks = std::abs(painter.deviceTransform().determinant()) * ownScale < 1 - 1e-9;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
}

void paintPatches(QPainter& painter, const QImage& image, const TileGraphic& tile) {
    for (const auto& [pixels, box] : patchesOf(tile.fit, fromQt(image.size()), tile.size)) {
        smoothIfShrinking(painter, box.size().x * box.size().y / pixels.size().x / pixels.size().y);
        painter.drawImage(toQt(box), image, toQt(boxOf(pixels, {1, 1})));
    }
}

void paintTile(QPainter& painter, const GraphicArt& art, const TileGraphic& tile) {
    const QImage image =
        flipped(tile.image.empty() ? blockImage(art.images, art.tilesets.find(tile.tileset), tile.tile, tile.block)
                : art.images.image(tile.image).isNull() ? placeholderImage()
                                                        : art.images.image(tile.image),
                tile.flips);
    const int copies = tile.copies(fromQt(image.size()));
    const Box box = tile.boxFor(fromQt(image.size()));
    const Vec2 size{box.size().x / copies, box.size().y};
    const double ownScale = tile.smoothsToFit ? size.x * size.y / image.width() / image.height() : 1;
    const LocalFrame frame(painter, tile.frame);
    const CrispEdges crisp(painter);
    smoothIfShrinking(painter, ownScale);
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * tile.opacity);
    if (tile.fit.mode != RenderMode::Automatic) {
        paintPatches(painter, image, tile);
    } else if (tile.isHalf) {
        const int half = (image.width() + 1) / 2;
        // A tile of one colour has an image of one pixel.
        const double share = image.width() > 1 ? 1.0 * half / image.width() : 0.5;
        painter.drawImage(QRectF(box.min.x, box.min.y, size.x * share, size.y), image,
                          QRectF(0, 0, half, image.height()));
    } else {
        for (int copy = 0; copy < copies; ++copy)
            painter.drawImage(QRectF(box.min.x + box.size().x * copy / copies, box.min.y, size.x, size.y), image);
    }
    painter.setOpacity(opacity);
}

} // namespace

void paintGraphic(QPainter& painter, const GraphicArt& art, const Graphic& graphic) {
    std::visit(
        Overloaded{[&](const BoxGraphic& box) { paintBox(painter, box); },
                   [&](const TextGraphic& text) { paintText(painter, text); },
                   [&](const TileGraphic& tile) { paintTile(painter, art, tile); },
                   [&](const ImageGraphic& image) { paintImage(painter, art.images, image); },
                   [&](const CompositeGraphic& composite) { paintComposite(painter, art.images, composite); },
                   [&](const Figure& figure) { paintFigure(painter, figure); },
                   [&](const ShapeGraphic& shape) { paintShape(painter, shape); },
                   [&](const GlowGraphic& glow) { paintGlow(painter, glow); },
                   [&](const PlaceholderGraphic& placeholder) {
                       painter.drawImage(toQt(placeholder.box), placeholderImage());
                   },
                   [&](const CopiesGraphic& copies) {
                       for (const CopiesGraphic::Copy& copy : copies.copies)
                           paintSprite(painter, art, (*copies.sprites)[copy.sprite], copy.at);
                   }},
        graphic);
}

void paintGraphics(QPainter& painter, const GraphicArt& art, const Graphics& graphics) {
    for (const Graphic& graphic : graphics)
        paintGraphic(painter, art, graphic);
}

void paintSprite(QPainter& painter, const GraphicArt& art, const Sprite& sprite, Vec2 at) {
    const LocalFrame frame(painter, {.origin = at});
    paintGraphics(painter, art, sprite.graphics);
}

void drawRig(QPainter& painter, ImageStore& images, const Rig& rig, const Pose& pose,
             const RigDrawOptions& options) {
    Graphics graphics;
    addRig(graphics, rig, pose, options);
    paintGraphics(painter, {images, {}}, graphics);
}

void drawObject(QPainter& painter, ImageStore& images, const Project& project, const Object& object) {
    Graphics graphics;
    addObject(graphics, project, object);
    paintGraphics(painter, {images, project.tilesets}, graphics);
}

} // namespace diorama
