#pragma once

#include <cstdint>

namespace diorama {

struct Color {
    std::uint32_t rgb = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

} // namespace diorama
