#include "model/autotile/chance.h"

#include "model/core/hash.h"

#include <cmath>

namespace diorama {

namespace {

double oneOctave(std::uint64_t seed, Vec2 point) {
    const Vec2 corner{std::floor(point.x), std::floor(point.y)};
    const Vec2 within = point - corner;
    const auto column = static_cast<std::uint64_t>(static_cast<std::int64_t>(corner.x));
    const auto row = static_cast<std::uint64_t>(static_cast<std::int64_t>(corner.y));
    const auto slopeFrom = [&](unsigned x, unsigned y) {
        const std::uint64_t bits = mixBits(seed + (column + x) * 0x9e3779b1U + ((row + y) << 32U));
        return static_cast<std::int16_t>(bits) * (within.x - x) +
               static_cast<std::int16_t>(bits >> 16U) * (within.y - y);
    };
    const auto blend = [](double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    };
    return blend(blend(slopeFrom(0, 0), slopeFrom(1, 0), within.x),
                 blend(slopeFrom(0, 1), slopeFrom(1, 1), within.x), within.y) /
           32768;
}

} // namespace

double gradientNoise(std::int64_t seed, Vec2 point, int octaves) {
    // Gradient noise is exactly 0 at whole coordinates. The shift keeps that lattice off the cells.
    point = point + Vec2{0.37, 0.61};
    double sum = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * oneOctave(mixBits(static_cast<std::uint64_t>(seed + octave)), point);
        point = point * 2;
        strength /= 2;
    }
    return sum;
}

} // namespace diorama
