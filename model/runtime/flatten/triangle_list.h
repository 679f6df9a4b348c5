#pragma once

#include "model/core/clip_polygon.h"
#include "model/present/draw/draw_list.h"

#include <diorama/draw.h>

namespace diorama {

/// What fills a polygon: a region of an image, or a plain colour if `image` is empty.
struct Material {
    ImagePath image{};
    Vec2i imageSize{};
    CellRange region{};
    /// Pixels of the image that have this colour are not drawn.
    std::optional<Color> transparent{};
    bool smooth = false;
    Color color{0xffffff};
    /// Whether a plain colour fades. If it does, the x of each corner's `onImage` multiplies its alpha.
    bool fades = false;
};

/// Collects the runtime's draw items. It clips and tints polygons, cuts them into triangles, and joins neighbours
/// that use the same image into one item. All positions count pixels of the surface.
class TriangleList {
public:
    /// Takes the layer's clip box, tint and opacity for all that follows.
    void enterLayer(const DrawLayer& layer);
    /// Sets the blend mode and the clipping mask of the polygons that follow.
    void setCompositing(BlendMode blend, std::optional<ConvexPieces> mask);

    /// Adds a convex polygon. Each corner's `onImage` runs from 0 to 1 across the material's region, and what
    /// lies outside the region is not drawn.
    void addPolygon(const Material& material, std::span<const TexturedPoint> corners);
    /// Adds a parallelogram. `square` maps the unit square onto it.
    void addQuad(const Material& material, const Transform& square, Flips flips = {});
    /// Adds a polygon of plain colour. All of it must be visible from its first point.
    void addFan(std::span<const Vec2> points, Color color);
    void addText(runtime::Text text, Color color);

    std::vector<runtime::BlendedItem> take() { return std::move(items_); }

private:
    void addClipped(const Material& material, std::span<const TexturedPoint> corners);
    void addMasked(const Material& material, std::span<const TexturedPoint> corners);
    void addTriangles(const Material& material, std::span<const TexturedPoint> corners);
    runtime::Triangles& itemFor(const Material& material);

    std::vector<runtime::BlendedItem> items_;
    std::optional<Box> clip_;
    Color tint_{0xffffff};
    runtime::BlendedItem::Mode mode_ = runtime::BlendedItem::Mode::Normal;
    std::optional<ConvexPieces> mask_;
    /// Items before this index take no more triangles.
    std::size_t firstOpenItem_ = 0;
};

} // namespace diorama
