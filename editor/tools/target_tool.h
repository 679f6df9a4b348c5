#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/picker_cache.h"

namespace diorama {

/// Lets the user pick an object or a point for the workspace's current PickRequest, and then switches back to the
/// select tool.
class TargetTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    bool wantsClick(const Pointer& /*pointer*/) const override { return true; }
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    Vec2 pointAt(const Pointer& pointer) const;

    PickerCache picker_;
};

} // namespace diorama
