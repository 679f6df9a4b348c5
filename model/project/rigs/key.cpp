#include "model/project/rigs/key.h"

namespace diorama {

namespace {

constexpr double overshoot = 0.567;

double cubic(double first, double second, double along) {
    const double rest = 1 - along;
    return 3 * rest * along * (rest * first + along * second) + along * along * along;
}

/// Returns the curve parameter at which the curve reaches `x`. It uses Newton's method inside a shrinking
/// interval, because the curve may be vertical.
double parameterAt(const Bezier& curve, double x) {
    double low = 0;
    double high = 1;
    double along = x;
    for (int round = 0; round < 50; ++round) {
        const double error = cubic(curve.first.x, curve.second.x, along) - x;
        if (std::abs(error) < 1e-12)
            break;
        (error < 0 ? low : high) = along;
        const double rest = 1 - along;
        const double slope =
            3 * (rest * rest * curve.first.x + 2 * rest * along * (curve.second.x - curve.first.x) +
                 along * along * (1 - curve.second.x));
        const double next = slope > 0 ? along - error / slope : low;
        along = next > low && next < high ? next : (low + high) / 2;
    }
    return along;
}

} // namespace

Bezier handlesOf(const Key& key) {
    const auto evenInTime = [](double first, double second) {
        return Bezier{{1.0 / 3, first}, {2.0 / 3, second}};
    };
    switch (key.easing) {
    case Easing::In:
        return evenInTime(0, 1.0 / 3);
    case Easing::Out:
        return evenInTime(2.0 / 3, 1);
    case Easing::InOut:
    case Easing::Smooth:
        return evenInTime(0, 1);
    case Easing::Anticipate:
        return evenInTime(0, -overshoot);
    case Easing::Overshoot:
        return evenInTime(1 + overshoot, 1);
    case Easing::Curve:
        return key.curve;
    default:
        return {};
    }
}

double eased(const Key& key, double fraction) {
    if (key.easing == Easing::Linear || key.easing == Easing::Step)
        return key.easing == Easing::Linear ? fraction : 0;
    const Bezier curve = handlesOf(key);
    return cubic(curve.first.y, curve.second.y,
                 key.easing == Easing::Curve ? parameterAt(curve, fraction) : fraction);
}

Color blended(Color from, Color to, double fraction) {
    const auto blend = [&](std::uint32_t start, std::uint32_t end) {
        return static_cast<std::uint32_t>(
            std::clamp(std::round(start + (1.0 * end - start) * fraction), 0.0, 255.0));
    };
    Color color{0, static_cast<std::uint8_t>(blend(from.alpha, to.alpha))};
    for (const unsigned shift : {0U, 8U, 16U})
        color.rgb |= blend(from.rgb >> shift & 0xffU, to.rgb >> shift & 0xffU) << shift;
    return color;
}

MeshOffsets blended(const MeshOffsets& from, MeshOffsets to, double fraction) {
    to.resize(std::max(from.size(), to.size()));
    for (std::size_t index = 0; index < to.size(); ++index) {
        const Vec2 start = index < from.size() ? from[index] : Vec2{};
        to[index] = start + (to[index] - start) * fraction;
    }
    return to;
}

} // namespace diorama
