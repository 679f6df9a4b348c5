#pragma once

#include "editor/rig/canvas_skeleton.h"

namespace diorama {

/// A path constraint in the pose that the canvas shows.
class CanvasPath {
public:
    /// The constraint with this index must be a path.
    CanvasPath(const CanvasSkeleton& skeleton, std::size_t constraint);

    /// Returns the transform from the path's coordinates to the rig's.
    const Transform& frame() const { return frame_; }
    const Spline& spline() const { return spline_; }
    bool isClosed() const { return isClosed_; }
    /// Returns the points that the path runs through, in rig coordinates.
    const std::vector<Vec2>& points() const { return points_; }
    /// Returns where the chain starts, from 0 to 1 along the path.
    double position() const { return position_; }

    std::optional<std::size_t> pointAt(const Pointer& pointer) const;
    /// Returns the place on the spline that is under the pointer.
    std::optional<double> placeAt(const Pointer& pointer) const;
    Vec2 pointOf(double place) const { return frame_.map(spline_.pointAt(place)); }
    /// Returns where the handle for the position is. It stands beside the path, so that it never hides a point.
    /// `pixel` is the size of a screen pixel.
    std::optional<Vec2> slider(double pixel) const;

    /// Draws the curve, with an arrowhead that shows its direction.
    void paint(Overlay& overlay, const QColor& color) const;

private:
    Transform frame_;
    Spline spline_;
    std::vector<Vec2> points_;
    bool isClosed_ = false;
    double position_ = 0;
};

/// Draws a path constraint's curve, or an arrow from the bone that a transform constraint copies. It draws nothing
/// for other constraints.
void paintConstraintMark(Overlay& overlay, const CanvasSkeleton& skeleton, std::size_t constraint,
                         const QColor& color);

/// Returns a message for the user if a path or transform constraint decides both where the bone is and where it
/// points, so that posing it would have no effect. Otherwise the text is empty.
QString describePlacedBone(const CanvasSkeleton& skeleton, std::size_t bone);

} // namespace diorama
