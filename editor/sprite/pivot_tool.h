#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Moves a sprite's picture against its pivot, which stays at the origin.
class PivotTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    Box canvasBox() const;
};

} // namespace diorama
