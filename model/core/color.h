#pragma once

#include <cstdint>

namespace diorama {

struct Color {
    std::uint32_t rgb = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

constexpr Color multiplied(Color a, Color b) {
    const auto channel = [&](unsigned shift) {
        return (a.rgb >> shift & 0xffU) * (b.rgb >> shift & 0xffU) / 255 << shift;
    };
    return {channel(16) | channel(8) | channel(0), static_cast<std::uint8_t>(a.alpha * b.alpha / 255)};
}

/// Returns whether dark marks show better on this colour than light ones.
constexpr bool isLightColor(Color color) {
    return (11 * (color.rgb >> 16U & 255U) + 16 * (color.rgb >> 8U & 255U) + 5 * (color.rgb & 255U)) / 32 > 110;
}

} // namespace diorama
