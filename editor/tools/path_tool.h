#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Clicks out an area, a hole in one, a polygon or a line, point by point.
class PathTool : public Tool {
public:
    enum class Role { Object, Hole };

    PathTool(Workspace& workspace, ObjectBody kind, Role role = Role::Object)
        : Tool(workspace), kind_(std::move(kind)), role_(role) {}

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override { finish(); }
    bool cancel() override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    bool isLine() const { return std::holds_alternative<LineShape>(kind_); }
    std::size_t leastPoints() const { return isLine() ? 2 : 3; }
    bool closesAt(const Pointer& pointer) const {
        return !isLine() && points_.size() >= 3 && pointer.isNear(points_.front());
    }
    void finish();

    ObjectBody kind_;
    Role role_;
    std::vector<Vec2> points_;
};

/// On whole pixels, or with Ctrl on the grid's corners.
Vec2 polygonPointAt(const Pointer& pointer, const Level& level);

} // namespace diorama
