#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/picker_cache.h"

namespace diorama {

/// Links areas into routes by dragging from one to the next. Where there is no area, it makes a small one.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// An object that is there, or a waypoint with no id that would be added.
    Object stopAt(const Pointer& pointer, bool mayBeAgent) const;
    void link(const Object& from, const Object& to);

    mutable PickerCache picker_;
    Object from_;
    Vec2 pressedAt_;
};

} // namespace diorama
