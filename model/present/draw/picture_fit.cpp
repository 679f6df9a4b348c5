#include "model/present/draw/picture_fit.h"

namespace diorama {

namespace {

/// A run of a picture's pixels along one axis, and the part of the box that it covers.
struct PatchSpan {
    int firstPixel = 0;
    int endPixel = 0;
    double from = 0;
    double to = 0;
};

/// A picture and its box along one axis.
struct FitAxis {
    int pixels = 0;
    double length = 0;
    double pivot = 0;
    int leadingBorder = 0;
    int trailingBorder = 0;
};

/// Fills a span with copies of its pixels, and cuts the last copy short.
void appendRepeats(std::vector<PatchSpan>& spans, const PatchSpan& whole) {
    // A box that would need more copies gets larger ones, which bounds the work.
    constexpr double maxCopies = 256;
    const int pixels = whole.endPixel - whole.firstPixel;
    if (pixels <= 0 || whole.to <= whole.from)
        return;
    const double step = std::max(1.0 * pixels, (whole.to - whole.from) / maxCopies);
    for (int copy = 0; whole.from + copy * step < whole.to; ++copy) {
        const double from = whole.from + copy * step;
        const double to = std::min(from + step, whole.to);
        const int shown = std::clamp(static_cast<int>(std::ceil((to - from) * pixels / step)), 1, pixels);
        spans.push_back({whole.firstPixel, whole.firstPixel + shown, from, to});
    }
}

PatchSpan scaledSpan(const FitAxis& axis, double scale) {
    const double from = (axis.length - axis.pixels * scale) * axis.pivot;
    return {0, axis.pixels, from, from + axis.pixels * scale};
}

/// Works like `scaledSpan`, but leaves out the whole pixels that would not fit in the box.
PatchSpan croppedSpan(const FitAxis& axis, double scale) {
    if (axis.pixels * scale <= axis.length)
        return scaledSpan(axis, scale);
    const int shown = std::max(1, static_cast<int>(std::lround(axis.length / scale)));
    const auto first = static_cast<int>(std::lround((axis.pixels - shown) * std::clamp(axis.pivot, 0.0, 1.0)));
    return {first, first + shown, 0, axis.length};
}

void appendSlices(std::vector<PatchSpan>& spans, const FitAxis& axis) {
    // The borders leave at least one pixel to repeat, and shrink together in a box that is too small for them.
    const int leading = std::min(axis.leadingBorder, axis.pixels - 1);
    const int trailing = std::min(axis.trailingBorder, axis.pixels - 1 - leading);
    const double scale = std::min(1.0, axis.length / std::max(1, leading + trailing));
    if (leading > 0)
        spans.push_back({0, leading, 0, leading * scale});
    if (scale == 1)
        appendRepeats(spans, {leading, axis.pixels - trailing, 1.0 * leading, axis.length - trailing});
    if (trailing > 0)
        spans.push_back({axis.pixels - trailing, axis.pixels, axis.length - trailing * scale, axis.length});
}

std::vector<PatchSpan> spansOf(RenderMode mode, const FitAxis& axis, const FitAxis& other) {
    const double stretch = axis.length / axis.pixels;
    const double otherStretch = other.length / other.pixels;
    std::vector<PatchSpan> spans;
    switch (mode) {
    case RenderMode::Automatic:
    case RenderMode::Stretch:
        return {{0, axis.pixels, 0, axis.length}};
    case RenderMode::Fit:
        return {scaledSpan(axis, std::min(stretch, otherStretch))};
    case RenderMode::Cover:
        return {croppedSpan(axis, std::max(stretch, otherStretch))};
    case RenderMode::FullSize:
        return {scaledSpan(axis, 1)};
    case RenderMode::FullSizeCropped:
        return {croppedSpan(axis, 1)};
    case RenderMode::Repeat:
        appendRepeats(spans, {0, axis.pixels, 0, axis.length});
        break;
    case RenderMode::NineSlice:
        appendSlices(spans, axis);
        break;
    }
    return spans;
}

} // namespace

std::vector<PicturePatch> patchesOf(const PictureFit& fit, Vec2i imageSize, Vec2 boxSize) {
    if (std::min(imageSize.x, imageSize.y) <= 0 || imageSize == Vec2i{1, 1})
        return {{{{}, imageSize}, {{}, boxSize}}};
    const FitAxis x{imageSize.x, boxSize.x, fit.pivot.x, fit.leadingBorders.x, fit.trailingBorders.x};
    const FitAxis y{imageSize.y, boxSize.y, fit.pivot.y, fit.leadingBorders.y, fit.trailingBorders.y};
    const std::vector<PatchSpan> columns = spansOf(fit.mode, x, y);
    std::vector<PicturePatch> patches;
    for (const PatchSpan& row : spansOf(fit.mode, y, x))
        for (const PatchSpan& column : columns)
            patches.push_back({{{column.firstPixel, row.firstPixel}, {column.endPixel, row.endPixel}},
                               {{column.from, row.from}, {column.to, row.to}}});
    return patches;
}

} // namespace diorama
