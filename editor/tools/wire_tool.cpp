#include "editor/tools/wire_tool.h"

#include "editor/canvas/object_marks.h"
#include "editor/widgets/theme.h"

namespace diorama {

void WireTool::press(const Pointer& pointer) {
    if (wiring_.startAtObject(pointer))
        startDrag({}, [](const Pointer&) {});
    else
        workspace().notices().show(tr("Start the wire on an object, such as a switch."));
}

void WireTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    wiring_.finish(pointer);
}

void WireTool::rightClick(const Pointer& pointer) {
    if (!wiring_.removeAt(pointer))
        workspace().notices().show(tr("Right-click a wire to remove it."));
}

bool WireTool::cancel() {
    wiring_.cancel();
    return Tool::cancel();
}

void WireTool::paintOverlay(Overlay& overlay) {
    if (const std::optional<Object> under =
            pointer() && !isDragging() ? wiring_.objectUnder(*pointer()) : std::nullopt)
        paintObjectOutline(overlay, workspace().project(), *under, theme().warning);
    wiring_.paint(overlay, pointer());
}

QString WireTool::hint() const {
    const QString text = wiring_.hint(pointer());
    return text.isEmpty()
               ? tr("Drag from one object to another, such as from a switch to a gate · right-click a wire "
                    "to remove it")
               : text;
}

} // namespace diorama
