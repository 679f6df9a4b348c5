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
    void operator()(const TileGraphic& tile) {
        include(
            Box::centred(tile.size / 2, {std::max(tile.size.x, tile.maxWidth), tile.size.y}).grown(tile.overhang),
            tile.frame);
    }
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

    void operator()(const CompositeGraphic& graphic) { std::visit(*this, graphic.content); }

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

/// Calls `change` with each colour of the graphic. Returns false for a graphic that has no colours of its own.
template <class Change>
bool changeColors(Graphic& graphic, const Change& change) {
    bool hasColors = true;
    const Overloaded content{[&](ImageGraphic& image) { change(image.texture.tint); },
                             [&](ShapeGraphic& shape) {
                                 if (shape.fill)
                                     change(*shape.fill);
                                 for (StrokeStyle& stroke : shape.strokes)
                                     change(stroke.color);
                             }};
    std::visit(
        Overloaded{[&](ImageGraphic& image) { content(image); }, [&](ShapeGraphic& shape) { content(shape); },
                   [&](CompositeGraphic& composite) { std::visit(content, composite.content); },
                   [&](BoxGraphic& box) { change(box.color); }, [&](TextGraphic& text) { change(text.color); },
                   [&](GlowGraphic& glow) { change(glow.color); },
                   [&](Figure& figure) {
                       for (FigureShape& shape : figure.shapes)
                           change(shape.color);
                   },
                   [&](TileGraphic&) { hasColors = false; }, [&](PlaceholderGraphic&) { hasColors = false; },
                   [&](CopiesGraphic&) { hasColors = false; }},
        graphic);
    return hasColors;
}

} // namespace

Box TileGraphic::boxFor(Vec2i imageSize) const {
    if (maxWidth <= 0 || imageSize.x <= 0 || imageSize.y <= 0)
        return {{}, size};
    const Vec2 fitted = toVec2(imageSize) * std::min(size.y / imageSize.y, maxWidth / imageSize.x);
    return Box::at({(size.x - fitted.x) / 2, size.y - fitted.y}, fitted);
}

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
    const bool blends = hasBlendMode(graphics);
    return {std::move(graphics), measure.bounds.value_or(Box()), measure.margin, blends};
}

void fade(Graphic& graphic, double opacity) {
    if (auto* tile = std::get_if<TileGraphic>(&graphic))
        tile->opacity *= opacity;
    changeColors(graphic, [&](Color& color) {
        color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * opacity));
    });
}

bool multiplyColors(Graphic& graphic, Color tint) {
    return changeColors(graphic, [&](Color& color) { color = multiplied(color, tint); });
}

bool hasBlendMode(const Graphics& graphics) {
    return std::ranges::any_of(graphics, [](const Graphic& graphic) {
        if (const auto* copies = std::get_if<CopiesGraphic>(&graphic))
            return std::ranges::any_of(copies->copies, [&](const CopiesGraphic::Copy& copy) {
                return (*copies->sprites)[copy.sprite].hasBlendMode;
            });
        const auto* composite = std::get_if<CompositeGraphic>(&graphic);
        return composite && composite->blend != BlendMode::Normal;
    });
}

} // namespace diorama
