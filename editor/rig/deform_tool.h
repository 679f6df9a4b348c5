#pragma once

#include "editor/rig/canvas_mesh.h"

#include <set>

namespace diorama {

/// Moves a mesh's points, and the image with them. In Setup mode this bends the mesh at rest, and in Animate mode
/// it sets keys.
class DeformTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    using Points = std::set<std::size_t>;

    /// Returns the part that the tool works on. It is null if the selected part has no mesh.
    const Part* meshedPart() const;
    /// Returns no points once the part or its points are no longer those that they were selected on.
    Points selectedPoints() const;
    void selectPoints(Points points);
    /// Returns how much of a move of the selected points each point follows, from 0 to 1.
    std::vector<double> sharesOfMove(const CanvasMesh& mesh) const;
    /// Returns a function that gives the edit for moving the selected points from where they are now.
    std::function<Edit(Vec2)> mover() const;
    void resetPoints(const Points& points);
    void clickPart(const Pointer& pointer);

    Points selected_;
    Place selectedOn_;
    std::vector<Vec2> pointsWhenSelected_;
    /// The box that is being dragged. It has no size until the mouse has moved.
    std::optional<Box> band_;
    /// The size of a screen pixel in the rig, as it was last painted.
    double pixel_ = 1;
};

} // namespace diorama
