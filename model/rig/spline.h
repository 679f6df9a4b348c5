#pragma once

#include "model/core/transform.h"

#include <span>
#include <vector>

namespace diorama {

/// A smooth curve through a list of points. A place on it is given as its distance from the start, measured along
/// the curve. A closed spline repeats, and an open one continues in a straight line beyond each end.
class Spline {
public:
    Spline() = default;
    Spline(std::span<const Vec2> points, bool isClosed);

    /// Returns 0 unless there are two different points. The functions below need a length above 0.
    double length() const { return distances_.empty() ? 0 : distances_.back(); }
    /// Returns the curve as the corners of short straight steps.
    const std::vector<Vec2>& samples() const { return samples_; }

    Vec2 pointAt(double along) const;
    /// Returns the direction of the curve. The vector's length has no meaning.
    Vec2 tangentAt(double along) const;
    /// Returns the first place after `from` that is `reach` away from it in a straight line. `frame` maps the
    /// curve to the coordinates in which `reach` is measured. Returns `from` if there is no such place.
    double placeAtReach(double from, double reach, const Transform& frame) const;
    /// Returns the place between the curve's ends that is nearest to a point.
    double nearestPlace(Vec2 point) const;
    /// Returns the index of the last of the spline's points that lies before a place.
    std::size_t pointBefore(double along) const;

private:
    double wrapped(double along) const;
    /// Returns the index of the sample at which the step that holds a wrapped place starts.
    std::size_t stepAt(double along) const;

    std::vector<Vec2> samples_;
    /// The distance of each sample from the start. It rises strictly.
    std::vector<double> distances_;
    /// The distance of each of the spline's points from the start.
    std::vector<double> pointDistances_;
    bool isClosed_ = false;
};

} // namespace diorama
