#pragma once

#include "editor/rig/skeleton.h"

namespace diorama {

/// Selects parts, and moves, turns and scales them on their bones.
class MovePartTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    /// False if the pointer is on none of the selected part's handles.
    bool dragHandle(const Skeleton& skeleton, const Part& part, const Pointer& start);
    Edit editOfPart(const std::function<void(Part&)>& change) const;
};

} // namespace diorama
