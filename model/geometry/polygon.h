#pragma once

#include "model/core/box.h"
#include "model/core/random.h"
#include "model/core/vec2.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace diorama {

using Triangle = std::array<Vec2, 3>;

/// Why a polygon cannot be filled.
struct PolygonFault {
    enum class Kind { TooFewPoints, NoArea, CrossesItself };

    Kind kind = Kind::TooFewPoints;
    /// Where two edges meet.
    Vec2 at;
};

/// Positive when the points run clockwise on screen.
double signedArea(std::span<const Vec2> points);

/// Empty for a simple polygon. Repeats of a point, and points on a straight edge, are no fault.
std::optional<PolygonFault> findFault(std::span<const Vec2> points);

/// Empty if the polygon has a fault. The order of the triangles decides spawn points, so it can never change.
std::vector<Triangle> triangulate(std::span<const Vec2> points);

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to);
bool encloses(std::span<const Vec2> polygon, Vec2 point);

/// Picks points evenly from a polygon.
class PolygonSampler {
public:
    explicit PolygonSampler(std::span<const Vec2> points);

    const std::vector<Triangle>& triangles() const { return triangles_; }

    /// There must be a triangle.
    Vec2 sample(RandomStream& random) const;

private:
    std::vector<Triangle> triangles_;
    /// The area of each triangle with all those before it.
    std::vector<double> areaUpTo_;
};

/// An even ring of points that touches the box's sides.
std::vector<Vec2> ellipseIn(const Box& box, int points);

/// Leaves out the points of a stroke that lie within `tolerance` of the line through the rest.
std::vector<Vec2> simplified(std::span<const Vec2> stroke, double tolerance);

/// Cuts a track wherever one step is longer than `longest`, as when a body wraps round or respawns.
std::vector<std::span<const Vec2>> unbrokenRuns(std::span<const Vec2> track, double longest);

} // namespace diorama
