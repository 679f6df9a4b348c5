#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Drags the level's edges and corners.
class ResizeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// For each axis, -1 or 1 for the edge that the mouse is on, or else 0.
    Vec2i sideAt(const Pointer& pointer) const;

    CellRange wanted_;
};

} // namespace diorama
