#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Strews agents of the palette's type, facing every way, or with Shift takes them away.
class ScatterTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    ConvexShape brushAt(const Pointer& pointer) const;
};

} // namespace diorama
