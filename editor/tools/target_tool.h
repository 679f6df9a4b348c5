#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/picker_cache.h"

namespace diorama {

/// Makes the clicked object a behaviour's target, then hands back to the select tool.
class TargetTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    PickerCache picker_;
};

} // namespace diorama
