#include "render/renderer.h"

#include "model/core/text.h"
#include "model/present/draw/object_drawing.h"
#include "render/qt_types.h"

#include <QtMath>

namespace diorama {
namespace {

/// Paints into an image of its own, multiplies that image by the layer's tint, and draws it with the painter.
template <class Paint>
void paintTinted(QPainter& painter, const DrawLayer& layer, const Paint& paint) {
    if (layer.tint == Color{0xffffff}) {
        paint(painter);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    QImage image(qCeil(layer.view.size.x * ratio), qCeil(layer.view.size.y * ratio),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter inner(&image);
    paint(inner);
    inner.end();
    applyTint(image, layer.tint);
    painter.drawImage(0, 0, image);
}

/// Splits a tinted layer, so that its blend modes reach what lies behind it. Graphics that can take the tint into
/// their own colours go into layers without a tint.
std::vector<DrawLayer> splitByTint(const DrawLayer& layer) {
    std::vector<DrawLayer> layers{layer};
    layers[0].graphics.clear();
    for (Graphic graphic : layer.graphics) {
        const Color tint = multiplyColors(graphic, layer.tint) ? Color{0xffffff} : layer.tint;
        if (layers.back().tint != tint)
            layers.push_back({.view = layer.view, .clip = layer.clip, .opacity = layer.opacity, .tint = tint});
        layers.back().graphics.push_back(std::move(graphic));
    }
    return layers;
}

/// Returns whether the first layer's tiles can paint the background, which they do only where it shows between
/// them.
bool tilesCanPaintBackground(const DrawList& list) {
    if (!list.background || list.layers.empty())
        return false;
    const DrawLayer& first = list.layers.front();
    return first.tiles && first.isPlain() && (!first.clip || first.clip == list.background->box);
}

} // namespace

void Renderer::clearImageCaches() {
    tiles_.clear();
    crowds_.clear();
    images_.clear();
}

void Renderer::paint(QPainter& painter, const DrawList& list) {
    Backdrop backdrop;
    if (list.background)
        backdrop = {toQt(list.background->box).toRect(), toQt(list.background->color)};
    if (!tilesCanPaintBackground(list) && !backdrop.area.isEmpty())
        painter.fillRect(std::exchange(backdrop.area, {}), backdrop.color);
    const auto paintOne = [&](const DrawLayer& layer) {
        if (!layer.tiles && !layer.pattern && layer.graphics.empty())
            return;
        painter.save();
        painter.setOpacity(painter.opacity() * layer.opacity);
        if (layer.clip)
            painter.setClipRect(toQt(*layer.clip).toRect(),
                                painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        paintTinted(painter, layer,
                    [&](QPainter& target) { paintLayer(target, list, layer, std::exchange(backdrop, {})); });
        painter.restore();
    };
    for (const DrawLayer& layer : list.layers)
        if (layer.tint != Color{0xffffff} && hasBlendMode(layer.graphics))
            std::ranges::for_each(splitByTint(layer), paintOne);
        else
            paintOne(layer);
}

void Renderer::paintLayer(QPainter& painter, const DrawList& list, const DrawLayer& layer,
                          const Backdrop& backdrop) {
    if (layer.tiles)
        tiles_.paint(painter, layer.view, list.tilesets, *layer.tiles, {list.isOnScreen, backdrop});
    if (layer.pattern)
        paintPattern(painter, *layer.pattern, layer.view);
    if (layer.isCrowd) {
        crowds_.paint(painter, {images_, list.tilesets}, layer);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toQt(layer.view.transform()));
    paintGraphics(painter, list.tilesets, layer.graphics);
}

void Renderer::paintPattern(QPainter& painter, const ImagePattern& pattern, const View& view) {
    const QImage& loaded = images_.image(pattern.image);
    const QImage image = loaded.isNull() ? placeholderImage().scaled(64, 64) : loaded;
    const Box surface{{}, view.size};
    Box area = view.toSurface(Box{{}, toVec2(fromQt(image.size()))});
    for (const Axis axis : {Axis::X, Axis::Y})
        if (axis == Axis::X ? pattern.repeatsX : pattern.repeatsY) {
            along(area.min, axis) = along(surface.min, axis);
            along(area.max, axis) = along(surface.max, axis);
        }
    QBrush brush(image);
    brush.setTransform(toQt(view.transform()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < 1);
    painter.fillRect(toQt(area).intersected(toQt(surface)), brush);
}

void Renderer::paintGraphics(QPainter& painter, const SharedList<Tileset>& tilesets, const Graphics& graphics) {
    diorama::paintGraphics(painter, {images_, tilesets}, graphics);
}

void Renderer::paintLevel(QPainter& painter, const View& view, const Project& project, const Level& level,
                          const DrawOptions& options) {
    paint(painter, drawListOf(project, level, view, options, options.isOnScreen ? &sprites_ : nullptr));
}

void Renderer::paintWorld(QPainter& painter, const View& view, const World& world, const DrawOptions& options) {
    paint(painter, drawListOf(world, view, options, options.isOnScreen ? &sprites_ : nullptr));
}

void Renderer::paintGhost(QPainter& painter, const View& view, const World& world, Color color, double opacity) {
    DrawLayer layer{.view = view, .opacity = opacity};
    for (const EntityId player : world.players())
        addPlayer(layer.graphics, world, player, color);
    paint(painter, {.layers = {layer}, .tilesets = world.scene().project.tilesets});
}

void Renderer::paintTiles(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                          const TileLayer& layer) {
    tiles_.paint(painter, view, project.tilesets, {{layer}, tileSize}, {});
}

QImage blankPicture(Vec2 wantedSize) {
    const Vec2 exact = roundedTo(wantedSize, 0);
    const Vec2 size{std::max(1.0, exact.x), std::max(1.0, exact.y)};
    constexpr double longestSide = 32767;
    if (size.x * size.y > 1.0 * limits::imageSide * limits::imageSide || std::max(size.x, size.y) > longestSide)
        throw std::length_error(
            "an image of " + numberText(size.x) + " × " + numberText(size.y) +
            " pixels is over the limit of 32767 per side and 16384² in total; choose a smaller scale");
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    // Qt returns a null image if it runs out of memory.
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    return image;
}

QImage Renderer::renderImage(const World& world, double scale, const DrawOptions& options) {
    QImage image = blankPicture(world.level().bounds().size() * scale);
    QPainter painter(&image);
    paintWorld(painter, {scale, {}, toVec2(fromQt(image.size()))}, world, options);
    return image;
}

} // namespace diorama
