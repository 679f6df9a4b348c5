#include "model/runtime/draw_list.h"

#include "model/runtime/internals.h"

namespace diorama {

void DrawList::enterLayer(Vec2 shift, Color tint, double opacity) {
    shift_ = shift;
    tint_ = {tint.rgb, static_cast<std::uint8_t>(std::lround(tint.alpha * opacity))};
}

runtime::Color DrawList::tinted(Color color) const {
    return toPublic(multiplied(color, tint_));
}

void DrawList::addCorner(const Swatch& swatch, Vec2 at, Vec2 onSwatch) {
    const std::optional<runtime::Color> transparent =
        swatch.transparent ? std::optional(toPublic(*swatch.transparent)) : std::nullopt;
    runtime::Triangles* batch = items_.empty() ? nullptr : std::get_if<runtime::Triangles>(&items_.back());
    if (!batch || batch->image != swatch.image.text || batch->smooth != swatch.smooth ||
        batch->transparent != transparent)
        batch = &std::get<runtime::Triangles>(
            items_.emplace_back(runtime::Triangles{swatch.image.text, transparent, swatch.smooth, {}}));
    // A hair inside, so that rounding never picks a pixel of the next tile.
    const Box piece = boxOf(swatch.region, {1, 1}).grown(-0.01);
    const Vec2 pixel = piece.min + scaled(piece.size(), onSwatch);
    const Vec2 share =
        swatch.image.empty()
            ? Vec2{}
            : Box{{0, 0}, {1, 1}}.clamp({pixel.x / swatch.imageSize.x, pixel.y / swatch.imageSize.y});
    batch->vertices.push_back({static_cast<float>(at.x + shift_.x), static_cast<float>(at.y + shift_.y),
                               tinted(swatch.color), static_cast<float>(share.x), static_cast<float>(share.y)});
}

void DrawList::addPolygon(const Swatch& swatch, std::span<const TexturedPoint> corners) {
    const auto addAsFan = [&](std::span<const TexturedPoint> points) {
        for (std::size_t last = 2; last < points.size(); ++last)
            for (const std::size_t corner : {std::size_t{0}, last - 1, last})
                addCorner(swatch, points[corner].at, points[corner].onImage);
    };
    // Past its picture a mesh is clear, and so is a region past its image. A graphics library would show the
    // neighbouring pixels there, or refuse the whole batch.
    Box shown{{0, 0}, {1, 1}};
    if (!swatch.image.empty() && !swatch.region.empty()) {
        const Vec2 room = toVec2(swatch.imageSize - swatch.region.min);
        shown.max = shown.clamp({room.x / swatch.region.size().x, room.y / swatch.region.size().y});
    }
    if (std::ranges::all_of(
            corners, [&](const TexturedPoint& point) { return shown.clamp(point.onImage) == point.onImage; }))
        addAsFan(corners);
    else if (shown.max.x > 0 && shown.max.y > 0)
        addAsFan(clippedOnImage({corners.begin(), corners.end()}, shown));
}

void DrawList::addQuad(const Swatch& swatch, const Transform& square, Flips flips) {
    const auto pointAt = [&](Vec2 corner) {
        const Vec2 source{flips.horizontal ? 1 - corner.x : corner.x, flips.vertical ? 1 - corner.y : corner.y};
        return TexturedPoint{square.map(corner), flips.diagonal ? Vec2{source.y, source.x} : source};
    };
    addPolygon(swatch, std::array{pointAt({0, 0}), pointAt({1, 0}), pointAt({1, 1}), pointAt({0, 1})});
}

void DrawList::addFan(std::span<const Vec2> points, const Transform& frame, Color color) {
    const Swatch plain{.color = color};
    for (std::size_t last = 2; last < points.size(); ++last)
        for (const std::size_t corner : {std::size_t{0}, last - 1, last})
            addCorner(plain, frame.map(points[corner]));
}

void DrawList::addText(runtime::Text text, Vec2 at, Color color) {
    text.at = toPublic(at + shift_);
    text.color = tinted(color);
    items_.emplace_back(std::move(text));
}

} // namespace diorama
