#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Drags out an area, or with Shift a hole in one.
class AreaTool : public Tool {
public:
    enum class Shape { Rectangle, Ellipse, Freehand };

    AreaTool(Workspace& workspace, Shape shape) : Tool(workspace), shape_(shape) {}

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    Vec2 cornerAt(const Pointer& pointer) const;
    std::vector<Vec2> outline() const;

    Shape shape_;
    /// A freehand stroke, or else two corners.
    std::vector<Vec2> stroke_;
    double pixel_ = 1;
    bool cutsHole_ = false;
};

// Each is one undo step, and selects what it made or changed. The points are in the level.

/// An area, a polygon or a line.
void addPathObject(Workspace& workspace, const ObjectBody& kind, const std::vector<Vec2>& points);
/// In the selected area if they overlap, and otherwise in the front one that does.
void cutHole(Workspace& workspace, const std::vector<Vec2>& points);

} // namespace diorama
