#include "model/present/draw/graphics.h"

#include "model/core/overloaded.h"

#include <cmath>

namespace diorama {

namespace {

/// Finds the bounds and the margin of a sprite. Visit each of the sprite's graphics with it.
class SpriteMeasure {
public:
    std::optional<Box> bounds;
    double margin = 0;

    void operator()(const BoxGraphic& graphic) { include(graphic.box); }
    void operator()(const PlaceholderGraphic& graphic) { include(graphic.box); }
    void operator()(const GlowGraphic& glow) { include(Box{glow.centre, glow.centre}.grown(glow.radius)); }
    void operator()(const TileGraphic& tile) { include(Box{{}, tile.size}, tile.frame); }
    void operator()(const TextGraphic&) { include(Box().grown(1e8)); }

    void operator()(const ImageGraphic& image) {
        if (image.mesh)
            include(image.mesh->points);
        else
            include(image.box, image.frame);
    }

    void operator()(const Figure& figure) {
        for (const FigureShape& shape : figure.shapes)
            include(shape.corners.empty() ? shape.box : Box::around(shape.corners), figure.frame);
    }

    void operator()(const ShapeGraphic& graphic) {
        double radius = 0;
        std::visit(Overloaded{[&](const ShapeGraphic::Polygon& shape) { include(shape.points, graphic.frame); },
                              [&](const ShapeGraphic::Line& shape) { include(shape.points, graphic.frame); },
                              [&](const ShapeGraphic::Rectangle& shape) { include(shape.box, graphic.frame); },
                              [&](const ShapeGraphic::Ellipse& shape) { include(shape.box, graphic.frame); },
                              [&](const ShapeGraphic::Dot& dot) {
                                  include(Box(), graphic.frame);
                                  radius = dot.radius;
                              }},
                   graphic.shape);
        margin = std::max(margin, radius);
        for (const StrokeStyle& stroke : graphic.strokes)
            margin = std::max(margin, radius + stroke.width / 2);
    }

    void operator()(const CopiesGraphic& graphic) {
        for (const CopiesGraphic::Copy& copy : graphic.copies) {
            const Sprite& sprite = (*graphic.sprites)[copy.sprite];
            include(sprite.bounds, {.origin = copy.at});
            margin = std::max(margin, sprite.margin);
        }
    }

private:
    void include(std::span<const Vec2> points, const Transform& frame = {}) {
        for (const Vec2 point : points) {
            const Vec2 at = frame.map(point);
            bounds = bounds.value_or(Box{at, at}).including(at);
        }
    }

    void include(const Box& box, const Transform& frame = {}) {
        include(std::array{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}}, frame);
    }
};

} // namespace

int TileGraphic::copies(Vec2i imageSize) const {
    constexpr double maxCopies = 256;
    return repeats ? static_cast<int>(
                         std::clamp(std::round(size.x / size.y * imageSize.y / imageSize.x), 1.0, maxCopies))
                   : 1;
}

Sprite makeSprite(Graphics graphics) {
    SpriteMeasure measure;
    for (const Graphic& graphic : graphics)
        std::visit(measure, graphic);
    return {std::move(graphics), measure.bounds.value_or(Box()), measure.margin};
}

void fade(Graphic& graphic, double opacity) {
    const auto fadeColor = [&](Color& color) {
        color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * opacity));
    };
    std::visit(Overloaded{[&](BoxGraphic& box) { fadeColor(box.color); },
                          [&](TextGraphic& text) { fadeColor(text.color); },
                          [&](TileGraphic& tile) { tile.opacity *= opacity; },
                          [&](ImageGraphic& image) { fadeColor(image.texture.tint); },
                          [&](Figure& figure) {
                              for (FigureShape& shape : figure.shapes)
                                  fadeColor(shape.color);
                          },
                          [&](ShapeGraphic& shape) {
                              if (shape.fill)
                                  fadeColor(*shape.fill);
                              for (StrokeStyle& stroke : shape.strokes)
                                  fadeColor(stroke.color);
                          },
                          [&](GlowGraphic& glow) { fadeColor(glow.color); }, [](PlaceholderGraphic&) {},
                          [](CopiesGraphic&) {}},
               graphic);
}

} // namespace diorama
