#include "model/core/trig.h"

#include <numbers>

namespace diorama {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Taylor series; exact to the last bit or two within an eighth of a turn.
Vec2 cosineAndSine(double radians) {
    const double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n > 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    return {cosine, sine * radians};
}

/// Gregory's series, for ratios up to tan(22.5°).
double smallArcTangent(double ratio) {
    double sum = 0;
    for (int n = 43; n > 0; n -= 2)
        sum = 1.0 / n - ratio * ratio * sum;
    return ratio * sum / radiansPerDegree;
}

double arcTangent(double ratio) {
    return ratio > std::numbers::sqrt2 - 1 ? 45 + smallArcTangent((ratio - 1) / (ratio + 1))
                                           : smallArcTangent(ratio);
}

} // namespace

Vec2 direction(double degrees) {
    const double turn = std::fmod(degrees, 360.0);
    const double quarters = std::round(turn / 90);
    const Vec2 unit = cosineAndSine((turn - quarters * 90) * radiansPerDegree);
    switch ((static_cast<int>(quarters) + 4) % 4) {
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
