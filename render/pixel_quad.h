#pragma once

#include <QRgb>

#include <bit>
#include <cstring>

namespace diorama {

// The arithmetic of render/pixels.h on four pixels at once, with the same results.

using PixelQuad [[gnu::vector_size(16)]] = QRgb;
/// Every other channel of four pixels, with room for a product.
using ChannelQuad [[gnu::vector_size(16)]] = std::uint16_t;

inline PixelQuad quadAt(const QRgb* first) {
    PixelQuad quad{};
    std::memcpy(&quad, first, sizeof quad);
    return quad;
}

inline ChannelQuad lowChannels(PixelQuad pixels) {
    return std::bit_cast<ChannelQuad>(pixels) & 255;
}

inline ChannelQuad highChannels(PixelQuad pixels) {
    return std::bit_cast<ChannelQuad>(pixels) >> 8;
}

inline ChannelQuad forEachChannel(PixelQuad factors) {
    return std::bit_cast<ChannelQuad>(factors | factors << 16U);
}

/// From channels that count 256ths.
inline PixelQuad joined(ChannelQuad low, ChannelQuad high) {
    return std::bit_cast<PixelQuad>(low >> 8 | high >> 8 << 8);
}

inline void layQuadOn(QRgb* first, PixelQuad above) {
    const PixelQuad below = quadAt(first);
    const ChannelQuad shows = forEachChannel(~above >> 24U);
    const auto dimmed = [shows](ChannelQuad channels) {
        const ChannelQuad product = channels * shows;
        return product + (product >> 8) + 128;
    };
    const PixelQuad sum = above + joined(dimmed(lowChannels(below)), dimmed(highChannels(below)));
    std::memcpy(first, &sum, sizeof sum);
}

/// `shares` count 256ths.
inline PixelQuad mixed(PixelQuad from, PixelQuad to, PixelQuad shares) {
    const ChannelQuad gained = forEachChannel(shares);
    const ChannelQuad kept = 256 - gained;
    return joined(lowChannels(from) * kept + lowChannels(to) * gained,
                  highChannels(from) * kept + highChannels(to) * gained);
}

} // namespace diorama
