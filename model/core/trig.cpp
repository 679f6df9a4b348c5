#include "model/core/trig.h"

#include <array>
#include <numbers>

namespace diorama {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The factors of a power series in the square of its argument.
template <std::size_t count, class Factor>
constexpr std::array<double, count> seriesOf(Factor factor) {
    std::array<double, count> factors{};
    for (std::size_t term = 0; term < count; ++term)
        factors.at(term) = (term % 2 == 0 ? 1 : -1) * factor(static_cast<int>(2 * term));
    return factors;
}

constexpr double factorial(int number) {
    return number < 2 ? 1 : number * factorial(number - 1);
}

/// Even and odd terms are summed apart, so that the processor works on both at once.
template <std::size_t count>
double sumOf(const std::array<double, count>& series, double square) {
    static_assert(count % 2 == 0);
    const double fourth = square * square;
    double even = series[count - 2];
    double odd = series[count - 1];
    for (std::size_t term = count - 2; term > 0; term -= 2) {
        even = even * fourth + series[term - 2];
        odd = odd * fourth + series[term - 1];
    }
    return even + odd * square;
}

/// Taylor series; exact to the last bit or two within an eighth of a turn.
Vec2 cosineAndSine(double radians) {
    static constexpr std::array cosine = seriesOf<10>([](int power) { return 1 / factorial(power); });
    static constexpr std::array sine = seriesOf<10>([](int power) { return 1 / factorial(power + 1); });
    return {sumOf(cosine, radians * radians), sumOf(sine, radians * radians) * radians};
}

/// Gregory's series, for ratios up to tan(22.5°).
double smallArcTangent(double ratio) {
    static constexpr std::array series = seriesOf<22>([](int power) { return 1.0 / (power + 1); });
    return ratio * sumOf(series, ratio * ratio) / radiansPerDegree;
}

double arcTangent(double ratio) {
    return ratio > std::numbers::sqrt2 - 1 ? 45 + smallArcTangent((ratio - 1) / (ratio + 1))
                                           : smallArcTangent(ratio);
}

} // namespace

Vec2 direction(double degrees) {
    if (!std::isfinite(degrees))
        return {1, 0};
    const double turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360.0);
    const int quarters = static_cast<int>((turn + 405) / 90) - 4;
    const Vec2 unit = cosineAndSine((turn - quarters * 90) * radiansPerDegree);
    switch ((quarters + 4) % 4) {
    case 0:
        return unit;
    case 1:
        return {-unit.y, unit.x};
    case 2:
        return -unit;
    default:
        return {unit.y, -unit.x};
    }
}

double angleOf(Vec2 vector) {
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0)
        return 0;
    const double acute = down <= across ? arcTangent(down / across) : 90 - arcTangent(across / down);
    const double angle = vector.x < 0 ? 180 - acute : acute;
    return vector.y < 0 ? -angle : angle;
}

double shortestTurn(double degrees) {
    return std::remainder(degrees, 360.0);
}

} // namespace diorama
