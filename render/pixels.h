#pragma once

#include <QImage>

namespace diorama {

// Drawing small premultiplied pictures by the thousand, where a QPainter's cost for each call would outweigh the
// pixels.

/// Rounds as QPainter does.
inline QRgb laidOver(QRgb below, QRgb above) {
    const QRgb shows = 255 - (above >> 24U);
    const auto dimmed = [shows](QRgb pair) {
        const QRgb product = (pair & 0xff00ffU) * shows;
        return (product + (product >> 8U & 0xff00ffU) + 0x800080U) >> 8U & 0xff00ffU;
    };
    return shows == 0 ? above : above + (dimmed(below) | dimmed(below >> 8U) << 8U);
}

/// `share` counts 256ths.
inline QRgb mixed(QRgb from, QRgb to, unsigned share) {
    // Each channel gets 16 bits, so that one product serves all four.
    constexpr std::uint64_t channels = 0x00ff00ff00ff00ffU;
    const auto spread = [](std::uint64_t pixel) { return (pixel | pixel << 24U) & channels; };
    const std::uint64_t sum = (spread(from) * (256 - share) + spread(to) * share) >> 8U & channels;
    return static_cast<QRgb>(sum | sum >> 24U);
}

/// The pixels of an image of 32 bits a pixel, which must outlive it.
template <class Pixel>
struct PixelsOf {
    Pixel* first = nullptr;
    int width = 0;
    int height = 0;
    /// From one row to the next.
    std::ptrdiff_t stride = width;

    Pixel* row(int y) const { return first + y * stride; }
};

using Sprite = PixelsOf<const QRgb>;
using Surface = PixelsOf<QRgb>;

inline Sprite spriteOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.width(), image.height()};
}

inline Surface surfaceOf(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()), image.width(), image.height()};
}

/// Fastest where the sprite's width is a multiple of four.
void layOn(const Surface& surface, QPoint corner, const Sprite& sprite);

} // namespace diorama
