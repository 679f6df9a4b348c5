#pragma once

#include <cstdint>
#include <string_view>

namespace diorama {

/// A colour whose alpha is not premultiplied.
struct AsepritePixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const AsepritePixel&) const = default;
};

/// The values are those of the file format. A newer file may hold others.
enum class AsepriteBlend : std::uint16_t {
    Normal = 0,
    Multiply = 1,
    Screen = 2,
    Overlay = 3,
    Darken = 4,
    Lighten = 5,
    ColorDodge = 6,
    ColorBurn = 7,
    HardLight = 8,
    SoftLight = 9,
    Difference = 10,
    Exclusion = 11,
    Hue = 12,
    Saturation = 13,
    Color = 14,
    Luminosity = 15,
    Addition = 16,
    Subtract = 17,
    Divide = 18
};

/// Returns the name that Aseprite shows for the mode.
std::string_view nameOf(AsepriteBlend mode);

/// Returns false for the modes that are drawn as `Normal` instead.
bool isSupported(AsepriteBlend mode);

/// Multiplies two fractions of 255, and rounds the result.
int productOfBytes(int first, int second);

/// Draws `top` over `backdrop` as Aseprite does. `opacity` is from 0 to 255.
AsepritePixel blendPixel(AsepritePixel backdrop, AsepritePixel top, int opacity, AsepriteBlend mode);

} // namespace diorama
