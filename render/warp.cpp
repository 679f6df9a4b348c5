#include "render/warp.h"

#include "model/core/box.h"

#include <array>
#include <cmath>

namespace diorama {

namespace {

/// A sprite's coordinates count this many to a pixel.
constexpr std::int64_t subpixels = 1 << 16;

std::int64_t inSubpixels(double length) {
    return std::abs(length) < 1e6 ? static_cast<std::int64_t>(length * subpixels) : INT32_MIN;
}

QRgb pixelOrClear(const Sprite& sprite, std::int64_t x, std::int64_t y) {
    return x < 0 || y < 0 || x >= sprite.width || y >= sprite.height ? 0 : sprite.row(static_cast<int>(y))[x];
}

QRgb smoothSample(const Sprite& sprite, std::int64_t across, std::int64_t down) {
    across -= subpixels / 2;
    down -= subpixels / 2;
    const std::int64_t x = across >> 16;
    const std::int64_t y = down >> 16;
    std::array<QRgb, 4> near{};
    if (x >= 0 && y >= 0 && x + 1 < sprite.width && y + 1 < sprite.height) {
        const QRgb* const first = sprite.row(static_cast<int>(y)) + x;
        near = {first[0], first[1], first[sprite.stride], first[sprite.stride + 1]};
    } else {
        near = {pixelOrClear(sprite, x, y), pixelOrClear(sprite, x + 1, y), pixelOrClear(sprite, x, y + 1),
                pixelOrClear(sprite, x + 1, y + 1)};
    }
    if (((near[0] ^ near[1]) | (near[0] ^ near[2]) | (near[0] ^ near[3])) == 0)
        return near[0];
    const auto share = [](std::int64_t position) { return static_cast<unsigned>(position >> 8) & 255U; };
    return mixed(mixed(near[0], near[1], share(across)), mixed(near[2], near[3], share(across)), share(down));
}

/// The first pixel whose middle is at or past the position.
int pixelFrom(double position, int count) {
    return position > 0.5 ? count - static_cast<int>(count + 0.5 - std::min(position, count + 0.5)) : 0;
}

} // namespace

void layOnWarped(const Surface& surface, std::span<const Vec2> outline, const Sprite& sprite,
                 const Transform& spriteToSurface, bool smooth) {
    const Transform toSprite = spriteToSurface.inverse();
    const std::int64_t stepAcross = inSubpixels(toSprite.xAxis.x);
    const std::int64_t stepDown = inSubpixels(toSprite.xAxis.y);
    const Box bounds = Box::around(outline);
    for (int y = pixelFrom(bounds.min.y, surface.height), bottom = pixelFrom(bounds.max.y, surface.height);
         y < bottom; ++y) {
        const double middle = y + 0.5;
        double left = bounds.max.x;
        double right = bounds.min.x;
        Vec2 previous = outline.back();
        for (const Vec2 corner : outline) {
            const auto [upper, lower] =
                previous.y < corner.y ? std::pair(previous, corner) : std::pair(corner, previous);
            previous = corner;
            if (middle < upper.y || middle >= lower.y)
                continue;
            const double x = upper.x + (lower.x - upper.x) * (middle - upper.y) / (lower.y - upper.y);
            left = std::min(left, x);
            right = std::max(right, x);
        }
        QRgb* const row = surface.row(y);
        const int begin = pixelFrom(left, surface.width);
        const Vec2 start = toSprite.map({begin + 0.5, middle});
        std::int64_t across = inSubpixels(start.x);
        std::int64_t down = inSubpixels(start.y);
        for (int x = begin, end = pixelFrom(right, surface.width); x < end;
             ++x, across += stepAcross, down += stepDown)
            if (const QRgb color =
                    smooth ? smoothSample(sprite, across, down) : pixelOrClear(sprite, across >> 16, down >> 16);
                color != 0)
                row[x] = laidOver(row[x], color);
    }
}

} // namespace diorama
