#pragma once

#include "editor/rig/canvas_skeleton.h"

namespace diorama {

/// A part's mesh in the pose that the canvas shows.
class CanvasMesh {
public:
    /// The part must have a mesh.
    CanvasMesh(const CanvasSkeleton& skeleton, const Part& part);

    const std::vector<Vec2>& points() const { return points_; }
    std::span<const Vec2> outline() const;
    std::optional<std::size_t> pointAt(const Pointer& pointer) const;
    /// Draws the triangles and the outline, without the points.
    void paintEdges(Overlay& overlay) const;

private:
    Mesh mesh_;
    std::vector<Vec2> points_;
};

/// Draws the edge of the part's clipping mask, if it has one. The mask itself is often not shown.
void paintMaskEdge(Overlay& overlay, const CanvasSkeleton& skeleton, const Part& part);

/// Returns whether tools may change the part's mesh. If they may not, it tells the user why.
bool requireEditable(Workspace& workspace, const Part& part);

} // namespace diorama
