#include "editor/rig/rig_selecting_tool.h"

#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QKeyEvent>

namespace diorama {

std::vector<std::size_t> selectableBonesAmong(const CanvasSkeleton& skeleton, const std::vector<RigItem>& items) {
    std::vector<std::size_t> bones;
    for (std::size_t bone = 0; bone < skeleton.rig().bones.size(); ++bone)
        if (skeleton.isSelectable(bone) && std::ranges::count(items, RigItem(skeleton.rig().bones[bone].id)) > 0)
            bones.push_back(bone);
    return bones;
}

std::vector<RigSelectingTool::Selectable> RigSelectingTool::selectables(const CanvasSkeleton& skeleton) const {
    std::vector<Selectable> bones;
    for (std::size_t bone = 0; bone < skeleton.rig().bones.size(); ++bone)
        if (skeleton.isSelectable(bone))
            bones.push_back(
                {skeleton.rig().bones[bone].id, {{skeleton.line(bone).joint, skeleton.line(bone).tip}}});
    return bones;
}

std::vector<RigItem> RigSelectingTool::pressItem(const Pointer& pointer, const RigItem& item) {
    std::vector<RigItem> others = workspace().selection().rigItems();
    const bool wasSelected = std::erase(others, item) > 0;
    std::vector<RigItem> all = others;
    all.push_back(item);
    const std::vector<RigItem> alone{item};
    press_ = Press{!pointer.control() ? alone : wasSelected ? others : all, wasSelected ? all : alone};
    // With Ctrl, the selection must wait until it is known whether this is a click or a drag.
    if (!pointer.control())
        workspace().selectInRig(press_->dragged);
    return press_->dragged;
}

void RigSelectingTool::dragItems(const Pointer& start, const QString& label, Drag drag) {
    startDragFrom(start, label, [this, drag = std::move(drag)](const Pointer& now) {
        if (const std::optional<Press> press = std::exchange(press_, {}))
            workspace().selectInRig(press->dragged);
        drag(now);
    });
}

void RigSelectingTool::dragBox(const Pointer& start) {
    const std::vector<RigItem> kept =
        start.control() || start.shift() ? workspace().selection().rigItems() : std::vector<RigItem>();
    workspace().selectInRig(kept);
    startDragFrom(start, {},
                  [this, start, kept, all = selectables(CanvasSkeleton(workspace()))](const Pointer& now) {
                      box_ = Box::between(start.at, now.at);
                      std::vector<RigItem> items = kept;
                      for (const auto& [item, shape] : all)
                          if (std::ranges::count(kept, item) == 0 && shapesTouch(ConvexShape::box(*box_), shape))
                              items.push_back(item);
                      if (items != workspace().selection().rigItems())
                          workspace().selectInRig(items);
                  });
}

void RigSelectingTool::release(const Pointer& pointer) {
    const std::optional<Press> press = std::exchange(press_, {});
    // A shortcut may have deleted the pressed item, or switched the tab, while the button was down.
    const bool isClick = press && isDragging() && gesture().isOpen() && dragTab() == workspace().tabs().place();
    box_.reset();
    Tool::release(pointer);
    if (isClick && press->clicked != workspace().selection().rigItems())
        workspace().selectInRig(press->clicked);
}

bool RigSelectingTool::cancel() {
    press_.reset();
    box_.reset();
    return Tool::cancel();
}

/// In Animate mode, Select All stays with the keys.
bool RigSelectingTool::handlesKey(const QKeyEvent& key) const {
    return key.matches(QKeySequence::SelectAll) && !workspace().tabs().clip();
}

void RigSelectingTool::pressKey(const QKeyEvent& /*key*/) {
    std::vector<RigItem> items;
    for (const Selectable& selectable : selectables(CanvasSkeleton(workspace())))
        items.push_back(selectable.item);
    workspace().selectInRig(items);
}

void RigSelectingTool::paintOverlay(Overlay& overlay) {
    if (box_)
        overlay.shape(ConvexShape::box(*box_), theme().accent, withAlpha(theme().accent, 35), 1);
}

} // namespace diorama
