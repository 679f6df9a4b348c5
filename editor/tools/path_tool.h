#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// Draws an area, a hole in an area, a polygon or a line, with one click for each point.
class PathTool : public Tool {
public:
    enum class Role { Object, Hole };

    PathTool(Workspace& workspace, ObjectBody kind, Role role = Role::Object)
        : Tool(workspace), kind_(std::move(kind)), role_(role) {}

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override { finish(); }
    bool wantsClick(const Pointer& /*pointer*/) const override { return !points_.empty(); }
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    bool isLine() const { return traitsOf(kind_).path == PathKind::Line; }
    std::size_t minPoints() const { return isLine() ? 2 : 3; }
    bool closesAt(const Pointer& pointer) const {
        return !isLine() && points_.size() >= 3 && pointer.isNear(points_.front());
    }
    void finish();

    ObjectBody kind_;
    Role role_;
    std::vector<Vec2> points_;
};

/// Returns the pointer's position snapped to whole pixels, or to the grid's corners while Ctrl is held.
Vec2 polygonPointAt(const Pointer& pointer, const Level& level);

} // namespace diorama
