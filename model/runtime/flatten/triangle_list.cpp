#include "model/runtime/flatten/triangle_list.h"

#include "model/runtime/internals.h"

namespace diorama {

namespace {

runtime::BlendedItem::Mode publicModeOf(BlendMode blend) {
    switch (blend) {
    case BlendMode::Normal:
        break;
    case BlendMode::Add:
        return runtime::BlendedItem::Mode::Add;
    case BlendMode::Multiply:
        return runtime::BlendedItem::Mode::Multiply;
    case BlendMode::Screen:
        return runtime::BlendedItem::Mode::Screen;
    }
    return runtime::BlendedItem::Mode::Normal;
}

} // namespace

void TriangleList::setCompositing(BlendMode blend, std::optional<ConvexPieces> mask) {
    if (std::exchange(mode_, publicModeOf(blend)) != publicModeOf(blend))
        firstOpenItem_ = items_.size();
    mask_ = std::move(mask);
}

void TriangleList::enterLayer(const DrawLayer& layer) {
    clip_ = layer.clip;
    tint_ = {layer.tint.rgb, static_cast<std::uint8_t>(std::lround(layer.tint.alpha * layer.opacity))};
}

runtime::Triangles& TriangleList::itemFor(const Material& material) {
    const std::optional<runtime::Color> transparent =
        material.transparent ? std::optional(toPublic(*material.transparent)) : std::nullopt;
    runtime::Triangles* last =
        items_.size() == firstOpenItem_ ? nullptr : std::get_if<runtime::Triangles>(&items_.back().item);
    if (last && last->image == material.image.text && last->smooth == material.smooth &&
        last->transparent == transparent)
        return *last;
    items_.push_back({runtime::Triangles{material.image.text, transparent, material.smooth, {}}, mode_});
    return std::get<runtime::Triangles>(items_.back().item);
}

void TriangleList::addTriangles(const Material& material, std::span<const TexturedPoint> corners) {
    if (corners.size() < 3)
        return;
    // The region shrinks a little, so that rounding never picks a pixel of the next tile.
    const Box region = boxOf(material.region, {1, 1}).grown(-0.01);
    const runtime::Color color = toPublic(multiplied(material.color, tint_));
    const auto vertexOf = [&](const TexturedPoint& corner) {
        runtime::Vertex vertex{static_cast<float>(corner.at.x), static_cast<float>(corner.at.y), color};
        if (material.fades)
            vertex.color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * corner.onImage.x));
        if (!material.image.empty()) {
            const Vec2 pixel = region.min + scaled(region.size(), corner.onImage);
            vertex.u = static_cast<float>(std::clamp(pixel.x / material.imageSize.x, 0.0, 1.0));
            vertex.v = static_cast<float>(std::clamp(pixel.y / material.imageSize.y, 0.0, 1.0));
        }
        return vertex;
    };
    std::vector<runtime::Vertex>& vertices = itemFor(material).vertices;
    for (std::size_t last = 2; last < corners.size(); ++last)
        for (const std::size_t corner : {std::size_t{0}, last - 1, last})
            vertices.push_back(vertexOf(corners[corner]));
}

void TriangleList::addMasked(const Material& material, std::span<const TexturedPoint> corners) {
    if (!mask_) {
        addTriangles(material, corners);
        return;
    }
    for (const std::vector<Vec2>& piece : *mask_)
        addTriangles(material, clippedToPiece({corners.begin(), corners.end()}, piece));
}

void TriangleList::addClipped(const Material& material, std::span<const TexturedPoint> corners) {
    if (!clip_ || std::ranges::all_of(
                      corners, [&](const TexturedPoint& point) { return clip_->clamp(point.at) == point.at; })) {
        addMasked(material, corners);
        return;
    }
    // `clippedToImageRegion` cuts by a corner's place on the image, so the two places trade roles for the cut.
    const auto withPlacesSwapped = [](std::vector<TexturedPoint> points) {
        for (TexturedPoint& point : points)
            std::swap(point.at, point.onImage);
        return points;
    };
    addMasked(material, withPlacesSwapped(
                            clippedToImageRegion(withPlacesSwapped({corners.begin(), corners.end()}), *clip_)));
}

void TriangleList::addPolygon(const Material& material, std::span<const TexturedPoint> corners) {
    // A mesh is transparent outside its region, and so is a region outside its image. A graphics library would
    // show the neighbouring pixels there, or refuse the whole item.
    Box shown{{0, 0}, {1, 1}};
    if (!material.image.empty() && !material.region.empty()) {
        const Vec2 room = toVec2(material.imageSize - material.region.min);
        shown.max = shown.clamp({room.x / material.region.size().x, room.y / material.region.size().y});
    }
    if (std::ranges::all_of(
            corners, [&](const TexturedPoint& point) { return shown.clamp(point.onImage) == point.onImage; }))
        addClipped(material, corners);
    else if (shown.max.x > 0 && shown.max.y > 0)
        addClipped(material, clippedToImageRegion({corners.begin(), corners.end()}, shown));
}

void TriangleList::addQuad(const Material& material, const Transform& square, Flips flips) {
    const auto pointAt = [&](Vec2 corner) {
        const Vec2 source{flips.horizontal ? 1 - corner.x : corner.x, flips.vertical ? 1 - corner.y : corner.y};
        return TexturedPoint{square.map(corner), flips.diagonal ? Vec2{source.y, source.x} : source};
    };
    addPolygon(material, std::array{pointAt({0, 0}), pointAt({1, 0}), pointAt({1, 1}), pointAt({0, 1})});
}

void TriangleList::addFan(std::span<const Vec2> points, Color color) {
    const Material plain{.color = color};
    // Each triangle is clipped alone, because the polygon need not be convex.
    for (std::size_t last = 2; last < points.size(); ++last)
        addClipped(plain, std::array{TexturedPoint{points[0], {}}, TexturedPoint{points[last - 1], {}},
                                     TexturedPoint{points[last], {}}});
}

void TriangleList::addText(runtime::Text text, Color color) {
    text.color = toPublic(multiplied(color, tint_));
    if (clip_)
        text.clip = runtime::Text::Clip{toPublic(clip_->min), toPublic(clip_->max)};
    items_.push_back({std::move(text)});
}

} // namespace diorama
