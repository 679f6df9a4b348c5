#include "editor/sprite/pivot_tool.h"

#include "editor/document/rig_operations.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/edit/rigs/sprites.h"
#include "render/qt_types.h"

namespace diorama {

Box PivotTool::canvasBox() const {
    const Rig* sprite = workspace().tabs().sprite();
    return sprite && !sprite->parts.empty() ? Box::at(-pivotOf(*sprite), sprite->parts[0].size) : Box();
}

void PivotTool::press(const Pointer& pointer) {
    if (!canvasBox().contains(pointer.at))
        return workspace().selectNothing();
    if (!pointer.shift()) {
        startDragFrom(pointer, tr("Move pivot"), [this, start = pointer.at](const Pointer& now) {
            gesture().update(RigOperations(workspace()).editOfRig([&](Rig& sprite) {
                setPivot(sprite, pivotOf(sprite) - roundedTo(now.at - start, 0));
            }));
        });
        return;
    }
    const std::string shown = workspace().rigEditing().localPose().parts[0].image;
    startDragFrom(pointer, tr("Move frame"), [this, shown, start = pointer.at](const Pointer& now) {
        gesture().update(RigOperations(workspace()).editOfRig([&](Rig& sprite) {
            SharedList<ImageSwap>& swaps = sprite.parts.editAt(0).swaps;
            for (std::size_t index = 0; index < swaps.size(); ++index)
                if (swaps[index].name == shown)
                    swaps.editAt(index).offset = swaps[index].offset + roundedTo(now.at - start, 0);
        }));
    });
}

void PivotTool::doubleClick(const Pointer& pointer) {
    if (canvasBox().grown(pointer.reach()).contains(pointer.at))
        RigOperations(workspace()).change(tr("Move pivot"), [&](Rig& sprite) {
            setPivot(sprite, roundedTo(pivotOf(sprite) + pointer.at, 0));
        });
}

bool PivotTool::handlesKey(const QKeyEvent& key) const {
    return arrowDirection(key).x != 0 && workspace().tabs().clip();
}

void PivotTool::pressKey(const QKeyEvent& key) {
    const std::vector<ClipFrame> frames = framesOf(*workspace().tabs().rig(), *workspace().tabs().clip());
    if (frames.empty())
        return;
    const std::size_t step = arrowDirection(key).x > 0 ? 1 : frames.size() - 1;
    RigEditing& editing = workspace().rigEditing();
    editing.setPlayhead(frames[(frameAt(frames, editing.playhead()) + step) % frames.size()].start);
}

void PivotTool::paintOverlay(Overlay& overlay) {
    const bool isHovered = pointer() && canvasBox().contains(pointer()->at);
    overlay.frames(std::array{canvasBox()},
                   withAlpha(isHovered ? theme().accent : theme().text, isHovered ? 200 : 50));
    const double pixel = 1 / overlay.view().scale;
    overlay.shape({{Vec2()}, 6 * pixel}, theme().warning, withAlpha(Qt::black, 110), 2);
    for (const Vec2 arm : {Vec2{10 * pixel, 0}, Vec2{0, 10 * pixel}})
        overlay.line(-arm, arm, theme().warning, 1.5);
}

QString PivotTool::hint() const {
    return tr("Drag the picture so that it stands on the pivot · Shift moves only this frame · Left and Right "
              "change the frame · Space plays");
}

Qt::CursorShape PivotTool::cursor() const {
    return pointer() && canvasBox().contains(pointer()->at) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace diorama
