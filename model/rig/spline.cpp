#include "model/rig/spline.h"

#include <algorithm>
#include <limits>

namespace diorama {

Spline::Spline(std::span<const Vec2> points, bool isClosed) : isClosed_(isClosed) {
    const std::size_t count = points.size();
    if (count < 2)
        return;
    // The curve passes each point halfway between the directions of the straight lines on its two sides.
    const auto directionAt = [&](std::size_t index) {
        const Vec2 in = index > 0 || isClosed ? points[index] - points[(index + count - 1) % count] : Vec2{};
        const Vec2 out = index + 1 < count || isClosed ? points[(index + 1) % count] - points[index] : Vec2{};
        return withLength(withLength(in, 1) + withLength(out, 1), 1);
    };
    samples_ = {points[0]};
    distances_ = {0};
    constexpr int steps = 24;
    for (std::size_t index = 0; index < (isClosed ? count : count - 1); ++index) {
        pointDistances_.push_back(length());
        const Vec2 from = points[index];
        const Vec2 chord = points[(index + 1) % count] - from;
        const double handle = diorama::length(chord) / 3;
        const Vec2 first = directionAt(index) * handle;
        const Vec2 second = chord - directionAt((index + 1) % count) * handle;
        for (int step = 1; step <= steps; ++step) {
            const double part = 1.0 * step / steps;
            const double rest = 1 - part;
            const Vec2 sample =
                from + (first * rest + second * part) * (3 * rest * part) + chord * (part * part * part);
            if (const double total = length() + distance(samples_.back(), sample); total > length() + 1e-9) {
                samples_.push_back(sample);
                distances_.push_back(total);
            }
        }
    }
}

double Spline::wrapped(double along) const {
    if (!isClosed_)
        return along;
    const double remainder = std::fmod(along, length());
    return remainder < 0 ? remainder + length() : remainder;
}

std::size_t Spline::stepAt(double along) const {
    const auto next = std::upper_bound(distances_.begin() + 1, distances_.end() - 1, along);
    return static_cast<std::size_t>(next - distances_.begin()) - 1;
}

Vec2 Spline::pointAt(double along) const {
    along = wrapped(along);
    const std::size_t step = stepAt(along);
    const double part = (along - distances_[step]) / (distances_[step + 1] - distances_[step]);
    return samples_[step] + (samples_[step + 1] - samples_[step]) * part;
}

Vec2 Spline::tangentAt(double along) const {
    // The direction is measured across a whole step, so that it does not jump from one step to the next.
    const double half = length() / static_cast<double>(samples_.size()) / 2;
    return pointAt(along + half) - pointAt(along - half);
}

double Spline::placeAtReach(double from, double reach, const Transform& frame) const {
    const Vec2 centre = pointAt(from);
    const std::size_t steps = samples_.size() - 1;
    const std::size_t first = stepAt(wrapped(from));
    double lapStart = from - wrapped(from);
    for (std::size_t count = first; count <= (isClosed_ ? first + steps : steps - 1); ++count) {
        const std::size_t step = count % steps;
        lapStart += count == steps ? length() : 0;
        const Vec2 start = frame.mapDirection(samples_[step] - centre);
        const Vec2 span = frame.mapDirection(samples_[step + 1] - samples_[step]);
        const double square = dot(span, span);
        if (square == 0)
            continue;
        // This is where the step's line leaves the circle round the centre.
        const double closest = -dot(start, span) / square;
        const double gap = cross(start, span);
        const double part = closest + std::sqrt(std::max(0.0, reach * reach - gap * gap / square) / square);
        if (part <= 1 || (!isClosed_ && step + 1 == steps))
            return lapStart + distances_[step] + (distances_[step + 1] - distances_[step]) * part;
    }
    return from;
}

double Spline::nearestPlace(Vec2 point) const {
    double place = 0;
    double smallestGap = std::numeric_limits<double>::infinity();
    for (std::size_t step = 0; step + 1 < samples_.size(); ++step) {
        const Vec2 span = samples_[step + 1] - samples_[step];
        const double part = std::clamp(dot(point - samples_[step], span) / dot(span, span), 0.0, 1.0);
        if (const double gap = distance(point, samples_[step] + span * part); gap < smallestGap) {
            smallestGap = gap;
            place = distances_[step] + (distances_[step + 1] - distances_[step]) * part;
        }
    }
    return place;
}

std::size_t Spline::pointBefore(double along) const {
    const auto next = std::upper_bound(pointDistances_.begin() + 1, pointDistances_.end(), wrapped(along));
    return static_cast<std::size_t>(next - pointDistances_.begin()) - 1;
}

} // namespace diorama
