#include "editor/rig/pose_tool.h"

#include "editor/document/rig_operations.h"
#include "editor/rig/canvas_path.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/pose_drag.h"
#include "render/qt_types.h"

#include <QKeyEvent>

namespace diorama {

namespace {

/// Returns the last IK constraint that fully controls the bone, if there is one.
std::optional<std::size_t> controllingIkOf(const CanvasSkeleton& skeleton, std::size_t bone) {
    for (std::size_t index = skeleton.rig().constraints.size(); index-- > 0;)
        if (skeleton.rig().constraints[index].as<IkConstraint>() &&
            skeleton.posedSkeleton().localPose().constraints[index].mix >= 1 &&
            std::ranges::count(skeleton.armature().constraints()[index].chain, bone) > 0)
            return index;
    return std::nullopt;
}

std::vector<std::size_t> withoutIkBones(const CanvasSkeleton& skeleton, std::vector<std::size_t> bones) {
    std::erase_if(bones, [&](std::size_t bone) { return controllingIkOf(skeleton, bone).has_value(); });
    return bones;
}

/// Returns `keyed` plus the difference between `before` and `after`. A drag works on the bones after constraints
/// have moved them, and only the drag's own change belongs in the keys.
LocalPose withChanges(LocalPose keyed, const LocalPose& before, const LocalPose& after) {
    for (std::size_t bone = 0; bone < keyed.bones.size(); ++bone) {
        keyed.bones[bone].angle += after.bones[bone].angle - before.bones[bone].angle;
        keyed.bones[bone].at = keyed.bones[bone].at + (after.bones[bone].at - before.bones[bone].at);
    }
    return keyed;
}

} // namespace

std::optional<CanvasSkeleton::BoneHit> PoseTool::boneHitAt(const CanvasSkeleton& skeleton,
                                                           const Pointer& pointer) {
    if (const std::optional<CanvasSkeleton::BoneHit> boneHit = skeleton.boneHitAt(pointer))
        return boneHit;
    const Rig& rig = skeleton.rig();
    const std::optional<std::size_t> part = skeleton.partAt(pointer);
    const std::optional<std::size_t> bone = !part ? std::nullopt
                                            : isMeshed(rig.parts[*part])
                                                ? skeleton.nearestBone(pointer.at)
                                                : rig.bones.indexOf(rig.parts[*part].bone);
    return bone ? std::optional(CanvasSkeleton::BoneHit{*bone, pointer.at}) : std::nullopt;
}

void PoseTool::press(const Pointer& pointer) {
    workspace().rigEditing().pause();
    RigOperations(workspace()).selectKeys({});
    const CanvasSkeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    if (const std::optional<std::size_t> target =
            pointer.shift() || pointer.control() ? std::nullopt : skeleton.targetAt(pointer)) {
        workspace().select(ConstraintPlace{rig.id, rig.constraints[*target].id});
        dragTarget(skeleton, pointer, *target);
        return;
    }
    std::optional<CanvasSkeleton::BoneHit> boneHit = boneHitAt(skeleton, pointer);
    if (!boneHit) {
        if (const std::optional<std::size_t> loose = skeleton.partAt(pointer)) {
            pressItem(pointer, rig.parts[*loose].id);
            dragItems(pointer, {}, [this](const Pointer&) {
                workspace().notices().show(tr("This part has no bone to pose. Press M to move the part."));
            });
        } else {
            dragBox(pointer);
        }
        return;
    }
    if (pointer.control() && boneHit->joint)
        boneHit->bone = boneHit->joint->bone;
    const std::vector<std::size_t> bones =
        selectableBonesAmong(skeleton, pressItem(pointer, rig.bones[boneHit->bone].id));
    const CanvasSkeleton selected(workspace());
    const bool pullsLimb = boneHit->joint && !boneHit->isRoot && !pointer.shift() && !pointer.control();
    if (bones.size() > 1 && !pullsLimb)
        dragBones(selected, pointer, *boneHit, bones);
    else if (const QString placed = describePlacedBone(selected, boneHit->bone); !placed.isEmpty())
        dragItems(pointer, {}, [this, placed](const Pointer&) { workspace().notices().show(placed); });
    else if (const std::optional<std::size_t> ikConstraint =
                 boneHit->isRoot || pointer.control() ? std::nullopt : controllingIkOf(selected, boneHit->bone))
        dragTarget(selected, pointer, *ikConstraint);
    else
        dragBone(selected, pointer, *boneHit);
}

void PoseTool::release(const Pointer& pointer) {
    const std::size_t steps = workspace().document().stepsDone();
    RigSelectingTool::release(pointer);
    if (workspace().document().stepsDone() == steps)
        return;
    if (const QString drift = RigOperations(workspace()).describePinDrift(); !drift.isEmpty())
        workspace().notices().show(tr("%1 To stop that, click Hold with IK in the Inspector.").arg(drift));
}

void PoseTool::dragTarget(const CanvasSkeleton& skeleton, const Pointer& start, std::size_t constraint) {
    const std::optional<std::size_t> bone = skeleton.armature().constraints()[constraint].targetBone;
    dragItems(start, tr("Move target"),
              [this, start, constraint, keyed = workspace().rigEditing().localPose(),
               boneFrame = bone ? skeleton.posedSkeleton().frame(*bone) : Transform()](const Pointer& now) {
                  LocalPose localPose = keyed;
                  Vec2& target = localPose.constraints[constraint].target;
                  target = target + roundedTo(boneFrame.unmapDirection(now.at - start.at), 1);
                  gesture().update(RigOperations(workspace()).editOfLocalPose(localPose));
              });
}

void PoseTool::dragBone(const CanvasSkeleton& skeleton, const Pointer& start,
                        const CanvasSkeleton::BoneHit& boneHit) {
    const PosedSkeleton& posedSkeleton = skeleton.posedSkeleton();
    const LocalBonePose from = posedSkeleton.localPose().bones[boneHit.bone];
    const Transform parent = posedSkeleton.parentFrame(boneHit.bone);
    const auto drag = std::make_shared<PoseDrag>(skeleton.rig(), posedSkeleton.localPose(), boneHit.bone,
                                                 posedSkeleton.frame(boneHit.bone).unmap(boneHit.at));
    const auto show = [this, drag, keyed = workspace().rigEditing().localPose(),
                       before = posedSkeleton.localPose()] {
        gesture().update(
            RigOperations(workspace()).editOfLocalPose(withChanges(keyed, before, drag->localPose())));
    };
    if (boneHit.isRoot || start.control()) {
        dragItems(start, tr("Move bone"), [=](const Pointer& now) {
            drag->moveTo(from.at + roundedTo(parent.unmapDirection(now.at - start.at), 1));
            show();
        });
    } else if (boneHit.joint && !start.shift()) {
        dragItems(start, tr("Pose limb"), [=](const Pointer& now) {
            drag->pullTo(boneHit.at + now.at - start.at);
            show();
        });
    } else {
        const Transform basis = inheritedFrame(skeleton.armature().bone(boneHit.bone), parent);
        const Vec2 joint = skeleton.line(boneHit.bone).joint;
        dragItems(start, tr("Rotate bone"),
                  [=, turn = RotationTracker({}, basis.unmapDirection(boneHit.at - joint), from.angle)](
                      Pointer now) mutable {
                      now.at = basis.unmapDirection(now.at - joint);
                      drag->rotateTo(turn.follow(now));
                      show();
                  });
    }
}

void PoseTool::dragBones(const CanvasSkeleton& skeleton, const Pointer& start,
                         const CanvasSkeleton::BoneHit& boneHit, const std::vector<std::size_t>& bones) {
    const auto armature = std::make_shared<Armature>(skeleton.rig());
    const LocalPose before = skeleton.posedSkeleton().localPose();
    const auto show = [this, before, keyed = workspace().rigEditing().localPose()](const LocalPose& after) {
        gesture().update(RigOperations(workspace()).editOfLocalPose(withChanges(keyed, before, after)));
    };
    if (boneHit.isRoot || start.control()) {
        dragItems(start, tr("Move bones"),
                  [=](const Pointer& now) { show(movedTogether(*armature, before, bones, now.at - start.at)); });
        return;
    }
    const std::vector<std::size_t> turned = withoutIkBones(skeleton, bones);
    if (turned.size() < bones.size())
        workspace().notices().show(tr("Bones that IK controls do not rotate. Drag the target ring to move them."));
    dragItems(
        start, tr("Rotate bones"),
        [=, turn = RotationTracker(skeleton.line(boneHit.bone).joint, boneHit.at, 0)](const Pointer& now) mutable {
            show(rotatedTogether(*armature, before, turned, turn.follow(now)));
        });
}

void PoseTool::rightClick(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const std::optional<CanvasSkeleton::BoneHit> boneHit = skeleton.boneHitAt(pointer);
    if (!boneHit || !boneHit->joint)
        return;
    RigOperations(workspace()).change(tr("Pin or unpin joint"), [joint = *boneHit->joint](Rig& rig) {
        bool& pin = rig.bones.editAt(joint.bone).*(joint.isTip ? &Bone::tipPinned : &Bone::pinned);
        pin = !pin;
    });
}

bool PoseTool::handlesKey(const QKeyEvent& key) const {
    return RigSelectingTool::handlesKey(key) ||
           (arrowDirection(key).x != 0 && !workspace().selection().bones().empty());
}

void PoseTool::pressKey(const QKeyEvent& key) {
    if (RigSelectingTool::handlesKey(key)) {
        RigSelectingTool::pressKey(key);
        return;
    }
    workspace().rigEditing().pause();
    const CanvasSkeleton skeleton(workspace());
    const std::vector<std::size_t> selected = selectableBonesAmong(skeleton, workspace().selection().rigItems());
    const std::vector<std::size_t> bones = withoutIkBones(skeleton, selected);
    if (bones.empty()) {
        workspace().notices().show(
            selected.empty()
                ? tr("This bone is hidden or locked. Change that in the Bones panel.")
                : tr("An IK constraint controls this bone. Drag the constraint's target ring, or lower its mix."));
        return;
    }
    const double angle = arrowDirection(key).x * (key.modifiers().testFlag(Qt::ShiftModifier) ? 15 : 1);
    workspace().document().apply(
        bones.size() > 1 ? tr("Rotate bones") : tr("Rotate bone"),
        RigOperations(workspace())
            .editOfLocalPose(
                rotatedTogether(skeleton.armature(), workspace().rigEditing().localPose(), bones, angle)));
}

void PoseTool::paintOverlay(Overlay& overlay) {
    RigSelectingTool::paintOverlay(overlay);
    if (!pointer() || isDragging())
        return;
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<std::size_t> target = skeleton.targetAt(*pointer())) {
        overlay.handle(targetInRig(skeleton.posedSkeleton(), *target), Overlay::Handle::Round, true);
    } else if (const std::optional<CanvasSkeleton::BoneHit> boneHit = boneHitAt(skeleton, *pointer())) {
        const bool pulls = boneHit->joint && !pointer()->shift() && !pointer()->control();
        for (const std::size_t bone :
             pulls ? limbTo(skeleton.armature(), boneHit->bone)
                   : std::vector{pointer()->control() && boneHit->joint ? boneHit->joint->bone : boneHit->bone})
            skeleton.highlight(overlay, bone);
        if (boneHit->joint)
            overlay.handle(boneHit->at, boneHit->isRoot ? Overlay::Handle::Square : Overlay::Handle::Round, true);
    }
}

QString PoseTool::hint() const {
    if (workspace().tabs().rig()->bones.empty())
        return tr("There is nothing to pose yet. Press B and drag to draw a bone.");
    if (workspace().selection().bones().size() > 1)
        return tr(
            "Drag a selected bone to rotate them all · Ctrl-drag moves them · Ctrl-click adds or removes a bone");
    return tr("Drag a joint to pose its limb, a bone to rotate it, or a box to select · Ctrl-drag moves · "
              "right-click pins a joint");
}

Qt::CursorShape PoseTool::cursor() const {
    return isDragging() || (pointer() && CanvasSkeleton(workspace()).boneHitAt(*pointer()))
               ? Qt::PointingHandCursor
               : Qt::ArrowCursor;
}

} // namespace diorama
