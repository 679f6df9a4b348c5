#pragma once

#include <QImage>

namespace diorama {

// These functions blend thousands of small premultiplied images, where the cost of each QPainter call would be
// greater than the cost of the pixels.

/// Returns the pixel `above` blended over `below`, with the same rounding as QPainter.
inline QRgb blendPixel(QRgb below, QRgb above) {
    const QRgb transparency = 255 - (above >> 24U);
    const auto dimmed = [transparency](QRgb pair) {
        const QRgb product = (pair & 0xff00ffU) * transparency;
        return (product + (product >> 8U & 0xff00ffU) + 0x800080U) >> 8U & 0xff00ffU;
    };
    return transparency == 0 ? above : above + (dimmed(below) | dimmed(below >> 8U) << 8U);
}

/// A view of the pixels of an image with 32 bits per pixel. The image must outlive the view.
template <class Pixel>
struct PixelsOf {
    Pixel* first = nullptr;
    int width = 0;
    int height = 0;
    /// The number of pixels from the start of one row to the start of the next.
    std::ptrdiff_t stride = width;

    Pixel* row(int y) const { return first + y * stride; }
};

using SourcePixels = PixelsOf<const QRgb>;
using Surface = PixelsOf<QRgb>;

inline SourcePixels sourcePixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.width(), image.height()};
}

inline Surface surfaceOf(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()), image.width(), image.height()};
}

/// Blends a source image onto the surface, with its top-left pixel at `corner`. This is fastest if the source
/// image's width is a multiple of four.
void blendPixels(const Surface& surface, QPoint corner, const SourcePixels& source);

} // namespace diorama
