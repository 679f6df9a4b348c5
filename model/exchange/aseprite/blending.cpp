#include "model/exchange/aseprite/blending.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace diorama {

namespace {

/// Returns the pixel whose red, green and blue are `channel` applied to those of the two pixels.
template <class Channel>
AsepritePixel combinedChannels(AsepritePixel first, AsepritePixel second, int alpha, Channel channel) {
    return {static_cast<std::uint8_t>(channel(first.red, second.red)),
            static_cast<std::uint8_t>(channel(first.green, second.green)),
            static_cast<std::uint8_t>(channel(first.blue, second.blue)), static_cast<std::uint8_t>(alpha)};
}

int channelInMode(int below, int above, AsepriteBlend mode) {
    switch (mode) {
    case AsepriteBlend::Multiply:
        return productOfBytes(below, above);
    case AsepriteBlend::Screen:
        return 255 - productOfBytes(255 - below, 255 - above);
    case AsepriteBlend::Addition:
        return std::min(below + above, 255);
    default:
        return above;
    }
}

/// Covers `backdrop` with the colour of `top`, where `coverage` stands in for the alpha of `top`.
AsepritePixel coveredPixel(AsepritePixel backdrop, AsepritePixel top, int coverage) {
    const int alpha = coverage + productOfBytes(backdrop.alpha, 255 - coverage);
    return combinedChannels(backdrop, top, alpha,
                            [&](int below, int above) { return below + (above - below) * coverage / alpha; });
}

} // namespace

std::string_view nameOf(AsepriteBlend mode) {
    constexpr auto names = std::to_array<std::string_view>(
        {"Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn", "Hard Light",
         "Soft Light", "Difference", "Exclusion", "Hue", "Saturation", "Color", "Luminosity", "Addition",
         "Subtract", "Divide"});
    const auto index = static_cast<std::size_t>(mode);
    return index < names.size() ? names[index] : "unknown";
}

bool isSupported(AsepriteBlend mode) {
    return mode == AsepriteBlend::Normal || mode == AsepriteBlend::Multiply || mode == AsepriteBlend::Screen ||
           mode == AsepriteBlend::Addition;
}

int productOfBytes(int first, int second) {
    return (first * second + 127) / 255;
}

AsepritePixel blendPixel(AsepritePixel backdrop, AsepritePixel top, int opacity, AsepriteBlend mode) {
    const int coverage = productOfBytes(top.alpha, opacity);
    if (coverage == 0)
        return backdrop;
    const AsepritePixel plain = coveredPixel(backdrop, top, coverage);
    if (mode == AsepriteBlend::Normal || backdrop.alpha == 0)
        return plain;
    const AsepritePixel inMode =
        coveredPixel(backdrop,
                     combinedChannels(backdrop, top, 255,
                                      [&](int below, int above) { return channelInMode(below, above, mode); }),
                     coverage);
    // The usual formula, which QPainter follows, moves from the plain result towards the mode's result by the
    // backdrop's alpha. Aseprite then moves on a second time, by the share of the pixel that both layers cover.
    const auto towardsMode = [&](AsepritePixel from, int share) {
        return combinedChannels(from, inMode, plain.alpha, [&](int start, int end) {
            return start + (end < start ? -1 : 1) * productOfBytes(std::abs(end - start), share);
        });
    };
    return towardsMode(towardsMode(plain, backdrop.alpha), productOfBytes(backdrop.alpha, coverage));
}

} // namespace diorama
