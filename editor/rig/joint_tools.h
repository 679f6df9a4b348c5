#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Moves joints in the rest pose, while the pictures stay where they are.
class JointTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Sets a bone's angle limits by the ends of an arc.
class LimitsTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Draws nothing for a bone that has no limits.
void paintLimits(Overlay& overlay, const Skeleton& skeleton, std::size_t bone);

} // namespace diorama
