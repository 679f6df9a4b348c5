#include "editor/rig/move_part_tool.h"

#include "editor/document/rig_operations.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/rigs.h"
#include "model/geometry/outline.h"
#include "model/project/schema/walk.h"
#include "render/qt_types.h"

#include <QKeyEvent>

namespace diorama {

namespace {

struct PartHandles {
    PartHandles(const CanvasSkeleton& skeleton, const Part& part, double pixel)
        : PartHandles(skeleton.pose().frameOf(skeleton.rig(), part), part.box(), pixel) {}

    PartHandles(const Transform& boxFrame, const Box& box, double pixel) : frame(boxFrame) {
        corners = {frame.map(box.min), frame.map({box.max.x, box.min.y}), frame.map(box.max),
                   frame.map({box.min.x, box.max.y})};
        top = (corners[0] + corners[1]) / 2;
        rotateHandle = top - withLength(frame.yAxis, 22 * pixel);
    }

    Transform frame;
    std::array<Vec2, 4> corners;
    Vec2 top;
    Vec2 rotateHandle;
};

/// Returns the handles of the box around several parts. The origin of their frame is the box's centre.
PartHandles groupHandlesOf(const CanvasSkeleton& skeleton, const std::vector<Part>& parts, double pixel) {
    std::vector<ConvexShape> shapes;
    for (const Part& part : parts)
        shapes.push_back(partShape(skeleton.rig(), skeleton.pose(), part));
    const Box box = boundsOf(shapes);
    return {Transform::place(box.centre()), Box::centred({}, box.size()), pixel};
}

double scaleFactorOfDrag(Vec2 pivot, const Pointer& start, const Pointer& now) {
    return std::max(0.01,
                    roundedTo(distance(now.at, pivot) / std::max(start.pixel, distance(start.at, pivot)), 2));
}

} // namespace

std::vector<RigSelectingTool::Selectable> MovePartTool::selectables(const CanvasSkeleton& skeleton) const {
    std::vector<Selectable> parts;
    for (const Part& part : skeleton.rig().parts) {
        // A box must reach the middle of a part, because the corners of an image are usually transparent.
        const Box middle = Box::centred(part.box().centre(), part.box().size() / 2);
        if (isEditable(skeleton.rig(), part))
            parts.push_back({part.id, ConvexShape::box(middle, skeleton.pose().frameOf(skeleton.rig(), part))});
    }
    return parts;
}

std::vector<Part> MovePartTool::editableParts() const {
    const Rig& rig = *workspace().tabs().rig();
    std::vector<Part> parts;
    for (const PartId& id : workspace().selection().parts())
        if (isEditable(rig, *rig.parts.find(id)))
            parts.push_back(*rig.parts.find(id));
    return parts;
}

Edit MovePartTool::editOfParts(const Transform& change) const {
    return RigOperations(workspace()).editOfRig([change, parts = editableParts()](Rig& rig) {
        const Pose rest = restPose(rig);
        for (const Part& part : parts)
            transformPart(*rig.parts.edit(part.id), change, rest.of(rig, part.bone).frame);
    });
}

Edit MovePartTool::editOfPart(const std::function<void(Part&)>& change) const {
    return RigOperations(workspace()).editOfRig([change, parts = editableParts()](Rig& rig) {
        for (const Part& part : parts) {
            change(*rig.parts.edit(part.id));
            clampToRanges(*rig.parts.edit(part.id));
        }
    });
}

bool MovePartTool::dragHandle(const CanvasSkeleton& skeleton, const Part& part, const Pointer& start) {
    const PartHandles handles(skeleton, part, start.pixel);
    const Transform frame = handles.frame;
    const Transform boneFrame = skeleton.pose().of(skeleton.rig(), part.bone).frame;
    if (hasCorners(part) && start.isNear(frame.origin)) {
        startDragFrom(start, tr("Move pivot"), [this, frame](const Pointer& now) {
            gesture().update(
                editOfPart([&](Part& edited) { movePivot(edited, roundedTo(frame.unmap(now.at), 1)); }));
        });
    } else if (hasCorners(part) && start.isNear(handles.rotateHandle)) {
        startDragFrom(
            start, tr("Rotate part"),
            [this, boneFrame,
             turn = RotationTracker(part.at, boneFrame.unmap(start.at), part.angle)](Pointer now) mutable {
                now.at = boneFrame.unmap(now.at);
                gesture().update(editOfPart([angle = turn.follow(now)](Part& edited) { edited.angle = angle; }));
            });
    } else if (std::ranges::any_of(handles.corners, [&](Vec2 corner) { return start.isNear(corner); })) {
        startDragFrom(start, tr("Scale part"), [this, frame, start](const Pointer& now) {
            const double factor = scaleFactorOfDrag(frame.origin, start, now);
            gesture().update(editOfPart([&](Part& edited) { scalePart(edited, {factor, factor}); }));
        });
    }
    return isDragging();
}

bool MovePartTool::dragGroupHandle(const CanvasSkeleton& skeleton, const std::vector<Part>& parts,
                                   const Pointer& start) {
    const PartHandles handles = groupHandlesOf(skeleton, parts, start.pixel);
    const Vec2 centre = handles.frame.origin;
    const auto show = [this, centre](double angle, double factor) {
        gesture().update(
            editOfParts(Transform::place(centre, angle, {factor, factor}) * Transform::place(-centre)));
    };
    if (start.isNear(handles.rotateHandle))
        startDragFrom(start, tr("Rotate parts"),
                      [show, turn = RotationTracker(centre, start.at, 0)](const Pointer& now) mutable {
                          show(turn.follow(now), 1);
                      });
    else if (std::ranges::any_of(handles.corners, [&](Vec2 corner) { return start.isNear(corner); }))
        startDragFrom(start, tr("Scale parts"),
                      [=](const Pointer& now) { show(0, scaleFactorOfDrag(centre, start, now)); });
    return isDragging();
}

void MovePartTool::press(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    const std::vector<Part> selected = editableParts();
    if (!selected.empty() && !pointer.control() &&
        (selected.size() == 1 ? dragHandle(skeleton, selected[0], pointer)
                              : dragGroupHandle(skeleton, selected, pointer)))
        return;
    const std::optional<std::size_t> hit = skeleton.partAt(pointer);
    // With Shift, a selected part can be dragged even when it is behind other parts.
    const auto behind = std::ranges::find_if(selected, [&](const Part& part) {
        return part.box().contains(skeleton.pose().frameOf(rig, part).unmap(pointer.at));
    });
    const Part* part = behind != selected.end() && (!hit || pointer.shift()) ? &*behind
                       : hit                                                 ? &rig.parts[*hit]
                                                                             : nullptr;
    if (!part) {
        dragBox(pointer);
        return;
    }
    const bool isAlone = pressItem(pointer, part->id).size() == 1;
    dragItems(pointer, isAlone ? tr("Move part") : tr("Move parts"),
              [this, start = pointer.at](const Pointer& now) {
                  gesture().update(editOfParts(Transform::place(roundedTo(now.at - start, 1))));
              });
}

bool MovePartTool::handlesKey(const QKeyEvent& key) const {
    return RigSelectingTool::handlesKey(key) ||
           (arrowDirection(key) != Vec2{} && !workspace().selection().parts().empty());
}

void MovePartTool::pressKey(const QKeyEvent& key) {
    const Vec2 offset = arrowDirection(key) * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (RigSelectingTool::handlesKey(key))
        RigSelectingTool::pressKey(key);
    else if (editableParts().empty())
        workspace().notices().show(hint());
    else
        workspace().document().apply(tr("Move part"), editOfParts(Transform::place(offset)));
}

void MovePartTool::paintOverlay(Overlay& overlay) {
    RigSelectingTool::paintOverlay(overlay);
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<std::size_t> hit =
            pointer() && !isDragging() ? skeleton.partAt(*pointer()) : std::nullopt)
        overlay.shape(partShape(skeleton.rig(), skeleton.pose(), skeleton.rig().parts[*hit]),
                      withAlpha(theme().accent, 150), Qt::transparent, 2);
    const std::vector<Part> parts = editableParts();
    if (parts.empty() || (parts.size() > 1 && isDragging()))
        return;
    const double pixel = 1 / overlay.view().scale;
    const bool isGroup = parts.size() > 1;
    const PartHandles handles =
        isGroup ? groupHandlesOf(skeleton, parts, pixel) : PartHandles(skeleton, parts[0], pixel);
    if (isGroup)
        overlay.polygon(handles.corners, withAlpha(theme().accent, 150), Qt::transparent, 1);
    const auto isHovered = [&](Vec2 at) { return pointer() && pointer()->isNear(at); };
    for (const Vec2 corner : handles.corners)
        overlay.handle(corner, Overlay::Handle::Square, isHovered(corner));
    if (!isGroup && !hasCorners(parts[0]))
        return;
    overlay.line(handles.top, handles.rotateHandle, theme().accent, 1.5);
    overlay.handle(handles.rotateHandle, Overlay::Handle::Round, isHovered(handles.rotateHandle));
    if (isGroup)
        return;
    const Vec2 pivot = handles.frame.origin;
    overlay.shape({{pivot}, 6 * pixel}, theme().warning, withAlpha(Qt::black, isHovered(pivot) ? 200 : 110), 2);
    for (const Vec2 arm : {Vec2{10 * pixel, 0}, Vec2{0, 10 * pixel}})
        overlay.line(pivot - arm, pivot + arm, theme().warning, 1.5);
}

QString MovePartTool::hint() const {
    if (workspace().tabs().rig()->parts.empty())
        return tr("There are no parts yet. Drop images here, or attach a circle (C), a box (P) or an image (I).");
    if (!workspace().selection().parts().empty() && editableParts().empty())
        return tr("This part or its bone is hidden or locked. Change that in the Parts or Bones panel.");
    if (editableParts().size() > 1)
        return tr("Drag a selected part to move them all · corners scale · round handle rotates · Ctrl-click adds "
                  "or removes a part");
    if (editableParts().empty())
        return tr("Drag a part to move it · Ctrl-click or drag a box to select several");
    return tr("Drag a part to move it · corners scale · round handle rotates · cross moves pivot · Shift drags "
              "the selected part");
}

} // namespace diorama
