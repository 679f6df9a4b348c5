#include "editor/rig/part_tools.h"

#include "editor/widgets/controls.h"
#include "model/edit/rigs.h"
#include "model/exchange/files.h"
#include "model/geometry/picker.h"
#include "model/project/walk.h"
#include "render/qt_types.h"

#include <QFileInfo>

namespace diorama {

Part PartTool::partAt(const Skeleton& skeleton, Vec2 at) const {
    Part part;
    part.id = PartId(std::string(choiceOf(shape_).key));
    part.shape = shape_;
    part.at = at;
    if (const std::optional<std::size_t> bone = skeleton.nearestBone(at))
        part.bone = skeleton.rig().bones[*bone].id;
    // The colour last given to a part carries on.
    for (const Part& earlier : skeleton.rig().parts)
        if (isColoured(earlier) && isColoured(part))
            part.color = earlier.color;
    return part;
}

Part PartTool::clickedPart(const Skeleton& skeleton, const Pointer& pointer) const {
    const std::optional<Skeleton::Grip> grip = skeleton.gripAt(pointer);
    Part part = partAt(skeleton, grip ? grip->at : roundedTo(pointer.at, 0));
    if (!grip)
        return part;
    const Skeleton::Line& line = skeleton.line(grip->bone);
    const double span = std::round(distance(line.joint, line.tip));
    part.bone = skeleton.rig().bones[grip->bone].id;
    if (shape_ == PartShape::Circle) {
        part.radius = std::max(1.0, std::round(span / 3));
    } else if (shape_ == PartShape::Box) {
        part.at = (line.joint + line.tip) / 2;
        part.angle = angleOf(line.tip - line.joint);
        part.size = {span, std::max(1.0, std::round(span / 3))};
    }
    return part;
}

Part PartTool::draggedPart(const Skeleton& skeleton, const Pointer& from, Vec2 to) const {
    if (shape_ == PartShape::Circle) {
        Part part = clickedPart(skeleton, from);
        part.radius = std::max(1.0, std::round(distance(part.at, to)));
        return part;
    }
    const Box box = Box::between(roundedTo(from.at, 0), roundedTo(to, 0));
    Part part = partAt(skeleton, box.centre());
    part.size = {std::max(1.0, box.size().x), std::max(1.0, box.size().y)};
    return part;
}

void PartTool::attach(Gesture& gesture, const Skeleton& skeleton, const Part& part) {
    PartId added;
    gesture.update(
        [&](Project& project) { added = addPart(*project.rigs.edit(skeleton.rig().id), skeleton.pose(), part); });
    if (!added.empty())
        workspace().select(PartPlace{skeleton.rig().id, added});
}

void PartTool::press(const Pointer& pointer) {
    awaitsImage_ = shape_ == PartShape::Image;
    if (awaitsImage_)
        return;
    const Skeleton skeleton(workspace());
    startDragFrom(pointer, tr("Attach shape"), [this, skeleton, pointer](const Pointer& now) {
        attach(gesture(), skeleton, draggedPart(skeleton, pointer, now.at));
    });
    attach(gesture(), skeleton, clickedPart(skeleton, pointer));
}

void PartTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    if (!std::exchange(awaitsImage_, false))
        return;
    const Vec2 at = clickedPart(Skeleton(workspace()), pointer).at;
    if (const QString file = askForImage(window_, workspace().document().path()); !file.isEmpty())
        attachImage(file, at);
}

void PartTool::attachImage(const QString& file, Vec2 at) {
    const Skeleton skeleton(workspace());
    Part part = partAt(skeleton, at);
    part.id = PartId(QFileInfo(file).completeBaseName().toStdString());
    part.image = imagePathOf(file);
    const std::variant<Vec2i, std::string> size = probeImageFile(part.image);
    if (const std::string* error = std::get_if<std::string>(&size)) {
        workspace().notify(tr("Cannot read %1: %2").arg(file, toQt(*error)));
        return;
    }
    part.size = toVec2(std::get<Vec2i>(size));
    Gesture gesture(workspace().document(), tr("Attach image"));
    attach(gesture, skeleton, part);
    gesture.commit();
}

void PartTool::paintOverlay(Overlay& overlay) {
    if (!pointer() || isDragging())
        return;
    const Skeleton skeleton(workspace());
    const Part part = clickedPart(skeleton, *pointer());
    if (const std::optional<std::size_t> bone = skeleton.rig().bones.indexOf(part.bone))
        skeleton.highlight(overlay, *bone);
    overlay.shape(partShape({}, {}, part), theme().accent,
                  isImage(part) ? Qt::transparent : withAlpha(toQt(part.color), 110));
}

QString PartTool::hint() const {
    const std::array<QString, 3> hints{
        tr("Drag from the centre of a circle, or click · it goes on the lit bone"),
        tr("Drag out a box, or click a bone to cover it · it goes on the nearest bone"),
        tr("Click where the image goes, then choose its file · it goes on the lit bone")};
    return hints.at(static_cast<std::size_t>(shape_));
}

void MovePartTool::press(const Pointer& pointer) {
    const Skeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    const std::optional<std::size_t> hit = pickPart(rig, skeleton.pose(), pointer.at, pointer.reach() / 2);
    if (!hit) {
        workspace().selectNothing();
        return;
    }
    const PartPlace place{rig.id, rig.parts[*hit].id};
    workspace().select(place);
    const Transform carrier = skeleton.pose().of(rig, rig.parts[*hit].bone).frame;
    startDragFrom(pointer, tr("Move part"), [this, place, carrier, start = pointer.at](const Pointer& now) {
        gesture().update([&](Project& project) {
            Part& part = *project.rigs.edit(place.rig)->parts.edit(place.id);
            part.at = roundedTo(part.at + carrier.unmap(now.at) - carrier.unmap(start), 1);
            clampToRanges(part);
        });
    });
}

void MovePartTool::paintOverlay(Overlay& overlay) {
    if (!pointer() || isDragging())
        return;
    const Skeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    if (const std::optional<std::size_t> hit =
            pickPart(rig, skeleton.pose(), pointer()->at, pointer()->reach() / 2))
        overlay.shape(partShape(rig, skeleton.pose(), rig.parts[*hit]), withAlpha(theme().accent, 150),
                      Qt::transparent, 2);
}

QString MovePartTool::hint() const {
    return workspace().rig()->parts.empty()
               ? tr("There are no parts yet. Attach a circle (C), a box (P) or an image (I).")
               : tr("Drag a part to move it on its bone · its size and colour are in the Inspector");
}

} // namespace diorama
