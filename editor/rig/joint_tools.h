#pragma once

#include "editor/rig/rig_selecting_tool.h"

namespace diorama {

/// Moves joints in the rest pose without moving the parts that are attached to their bones.
class JointTool : public RigSelectingTool {
public:
    using RigSelectingTool::RigSelectingTool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Sets a bone's angle limits by dragging the ends of an arc.
class LimitsTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Draws a bone's angle limits as an arc. Draws nothing if the bone has no limits.
void paintLimits(Overlay& overlay, const CanvasSkeleton& skeleton, std::size_t bone);

} // namespace diorama
