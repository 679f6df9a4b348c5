#pragma once

#include "editor/rig/canvas_skeleton.h"

namespace diorama {

/// The base class of the rig tools that select several bones or parts, with Ctrl-clicks or a box.
class RigSelectingTool : public Tool {
public:
    using Tool::Tool;

    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;

protected:
    struct Selectable {
        RigItem item;
        ConvexShape shape;
    };

    /// Returns what a box can select. By default, that is the bones that are neither hidden nor locked.
    virtual std::vector<Selectable> selectables(const CanvasSkeleton& skeleton) const;

    /// Call this for a press on a bone or part, before `dragItems`. Returns what a drag would change: the whole
    /// selection if the item is in it, and otherwise only the item.
    std::vector<RigItem> pressItem(const Pointer& pointer, const RigItem& item);
    /// Starts a drag of the pressed item. If the mouse does not move, the press counts as a click.
    void dragItems(const Pointer& start, const QString& label, Drag drag);
    /// Starts a selection box. With Ctrl or Shift, it adds to the selection.
    void dragBox(const Pointer& start);

private:
    /// The selection after a click on the pressed item, and during a drag of it.
    struct Press {
        std::vector<RigItem> clicked;
        std::vector<RigItem> dragged;
    };

    std::optional<Press> press_;
    std::optional<Box> box_;
};

/// Returns the indices of the bones among `items` that are neither hidden nor locked.
std::vector<std::size_t> selectableBonesAmong(const CanvasSkeleton& skeleton, const std::vector<RigItem>& items);

} // namespace diorama
