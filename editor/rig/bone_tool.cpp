#include "editor/rig/bone_tool.h"

#include "model/edit/rigs/rigs.h"
#include "model/geometry/picker.h"
#include "render/qt_types.h"

#include <set>

namespace diorama {

namespace {

/// Returns the parent for a new bone that starts at `at`. The bone of a part under that point is preferred to the
/// selected bone, so that a limb which starts on the body is attached to the body and not to the limb that was
/// drawn last.
BoneId parentForNewBone(const CanvasSkeleton& skeleton, Vec2 at, const BoneId& chosen) {
    const Rig& rig = skeleton.rig();
    std::set<BoneId> beneath;
    for (const std::size_t part : partsAt(rig, skeleton.pose(), at, 0))
        if (rig.parts[part].visible && isShownInEditor(rig, rig.parts[part].bone))
            beneath.insert(rig.parts[part].bone);
    if (!beneath.contains(chosen))
        for (const std::size_t bone : skeleton.armature().hierarchy().parentsFirst)
            if (beneath.contains(rig.bones[bone].id))
                return rig.bones[bone].id;
    return chosen;
}

} // namespace

BoneTool::Start BoneTool::startAt(const Pointer& pointer) const {
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<CanvasSkeleton::BoneHit> boneHit =
            pointer.control() ? std::nullopt : skeleton.boneHitAt(pointer))
        return {skeleton.rig().bones[boneHit->bone].id, boneHit->at};
    const auto* selected = workspace().selection().as<BonePlace>();
    const BoneId chosen = selected ? selected->id : BoneId();
    return {pointer.control() || chosen.empty() ? chosen : parentForNewBone(skeleton, pointer.at, chosen),
            pointer.isNear({}) ? Vec2{} : roundedTo(pointer.at, 0)};
}

void BoneTool::press(const Pointer& pointer) {

    madeBone_ = false;
    startDragFrom(pointer, tr("Add bone"),
                  [this, start = startAt(pointer), rig = workspace().tabs().rig()->id](const Pointer& now) {
                      constexpr double snap = 15;
                      const Vec2 along = now.at - start.joint;
                      const double angle =
                          now.shift() ? std::round(angleOf(along) / snap) * snap : std::round(angleOf(along));
                      const Vec2 tip = start.joint + direction(angle) * std::max(1.0, std::round(length(along)));
                      BoneId added;
                      gesture().update([&](Project& project) {
                          Rig& edited = *project.rigs.edit(rig);
                          added = adoptLoosePart(edited, addBone(edited, start.parent, start.joint, tip));
                      });
                      madeBone_ = true;
                      if (!added.empty())
                          workspace().select(BonePlace{rig, added});
                  });
}

void BoneTool::release(const Pointer& pointer) {
    if (isDragging() && !madeBone_) {
        if (const BoneId clicked = startAt(pointer).parent; CanvasSkeleton(workspace()).boneHitAt(pointer))
            workspace().select(BonePlace{workspace().tabs().rig()->id, clicked});
        else
            workspace().notices().show(tr("Hold the mouse button and drag to give the bone a length."));
    }
    Tool::release(pointer);
}

void BoneTool::paintOverlay(Overlay& overlay) {
    if (!pointer() || isDragging())
        return;
    const Start start = startAt(*pointer());
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<std::size_t> parent = skeleton.rig().bones.indexOf(start.parent))
        overlay.line(skeleton.line(*parent).tip, start.joint, theme().accent, 1, Qt::DashLine);
    overlay.handle(start.joint, Overlay::Handle::Round, true);
}

QString BoneTool::hint() const {
    const BoneId parent = pointer() && !isDragging() ? startAt(*pointer()).parent : BoneId();
    if (isDragging())
        return tr("Release to finish the bone · Shift snaps to 15° · Esc cancels");
    if (parent.empty())
        return tr("Drag to draw a bone, then drag from its tip to make a chain");
    return tr("Drag to draw a child of “%1” · Ctrl uses the selected bone as parent · press Esc first for a root "
              "bone")
        .arg(toQt(parent));
}

} // namespace diorama
