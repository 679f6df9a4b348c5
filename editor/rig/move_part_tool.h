#pragma once

#include "editor/rig/rig_selecting_tool.h"

namespace diorama {

/// Selects parts, and moves, rotates and scales them relative to their bones.
class MovePartTool : public RigSelectingTool {
public:
    using RigSelectingTool::RigSelectingTool;

    void press(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    std::vector<Selectable> selectables(const CanvasSkeleton& skeleton) const override;
    /// Returns the selected parts that are neither hidden nor locked.
    std::vector<Part> editableParts() const;
    /// Starts dragging the part's handle that is under the pointer. Returns false if there is no handle there.
    bool dragHandle(const CanvasSkeleton& skeleton, const Part& part, const Pointer& start);
    /// Works like `dragHandle`, for the handles of the box around several parts.
    bool dragGroupHandle(const CanvasSkeleton& skeleton, const std::vector<Part>& parts, const Pointer& start);
    Edit editOfPart(const std::function<void(Part&)>& change) const;
    /// Returns an edit that moves, rotates or scales the selected parts. `change` is in the rig's coordinates.
    Edit editOfParts(const Transform& change) const;
};

} // namespace diorama
