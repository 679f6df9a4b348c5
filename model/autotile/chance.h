#pragma once

#include "model/core/vec2.h"

#include <cstdint>

namespace diorama {

/// Returns a number from 0 to `count - 1` that depends only on the seed and the cell. It equals LDtk's, so that
/// imported rules choose the same tiles. LDtk runs on JavaScript, which multiplies in doubles and only then cuts
/// the result to 32 bits.
inline std::int64_t randomAtCell(std::int64_t seed, Vec2i cell, std::int64_t count) {
    const auto first =
        static_cast<std::int32_t>(seed + std::int64_t{374761393} * cell.x + std::int64_t{668265263} * cell.y);
    const double product = static_cast<double>(first ^ (first >> 13)) * 1274126177.0;
    const auto second = static_cast<std::int32_t>(static_cast<std::int64_t>(product));
    return (second ^ (second >> 16)) % count;
}

/// Returns smooth gradient noise, which is as often above 0 as below. Its patches are about one unit wide.
double gradientNoise(std::int64_t seed, Vec2 point, int octaves);

} // namespace diorama
