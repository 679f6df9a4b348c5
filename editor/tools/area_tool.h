#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Clicks out a polygon, point by point.
class AreaTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override { finish(); }
    bool cancel() override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    bool closesAt(const Pointer& pointer) const { return points_.size() >= 3 && pointer.isNear(points_.front()); }
    void finish();

    std::vector<Vec2> points_;
};

/// On whole pixels, or with Ctrl on the grid's corners.
Vec2 polygonPointAt(const Pointer& pointer, const Level& level);

} // namespace diorama
