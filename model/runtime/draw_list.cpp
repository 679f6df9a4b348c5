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
        swatch.image.empty() ? Vec2{} : Vec2{pixel.x / swatch.imageSize.x, pixel.y / swatch.imageSize.y};
    batch->vertices.push_back({static_cast<float>(at.x + shift_.x), static_cast<float>(at.y + shift_.y),
                               tinted(swatch.color), static_cast<float>(share.x), static_cast<float>(share.y)});
}

void DrawList::addQuad(const Swatch& swatch, const Transform& square, Flips flips) {
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 source{flips.horizontal ? 1 - corner.x : corner.x, flips.vertical ? 1 - corner.y : corner.y};
        addCorner(swatch, square.map(corner), flips.diagonal ? Vec2{source.y, source.x} : source);
    }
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
