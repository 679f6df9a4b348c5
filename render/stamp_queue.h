#pragma once

#include "model/core/transform.h"
#include "render/direct_pixels.h"

#include <array>
#include <span>
#include <variant>
#include <vector>

namespace diorama {

/// Gathers sprites and lays them on in order, a band of rows at a time: a band stays in the processor's cache, and
/// each core can take one. Call `flush` before anything else paints on those pixels.
class StampQueue {
public:
    DirectPixels pixels;

    /// The sprite must last until the flush.
    void add(QPoint corner, const Sprite& sprite);
    /// As `layOnWarped`, for three or four corners.
    void addWarped(std::span<const Vec2> outline, const QImage& image, const Transform& imageToSurface,
                   bool smooth);
    void flush();

private:
    struct Warp {
        std::array<Vec2, 4> outline;
        QImage image;
        Transform placing;
        bool smooth = false;
    };

    struct Plain {
        int left = 0;
        const Sprite* sprite = nullptr;
    };

    struct Stamp {
        int top = 0;
        int bottom = 0;
        /// Or a place in `warps_`.
        std::variant<Plain, std::size_t> what;
    };

    void layBand(int top, int bottom) const;

    std::vector<Stamp> stamps_;
    std::vector<Warp> warps_;
};

} // namespace diorama
