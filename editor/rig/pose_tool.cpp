#include "editor/rig/pose_tool.h"

#include "model/edit/keys.h"
#include "model/geometry/picker.h"
#include "model/project/walk.h"

namespace diorama {
namespace {

template <class BoneType>
auto& restValue(BoneType& bone, BoneProperty property) {
    return property == BoneProperty::Angle ? bone.angle : property == BoneProperty::X ? bone.at.x : bone.at.y;
}

} // namespace

std::optional<Skeleton::Grip> PoseTool::gripAt(const Skeleton& skeleton, const Pointer& pointer) {
    if (const std::optional<Skeleton::Grip> grip = skeleton.gripAt(pointer))
        return grip;
    const Rig& rig = skeleton.rig();
    const std::optional<std::size_t> part = pickPart(rig, skeleton.pose(), pointer.at, 0);
    const std::optional<std::size_t> bone = part ? rig.bones.indexOf(rig.parts[*part].bone) : std::nullopt;
    return bone ? std::optional(Skeleton::Grip{*bone, pointer.at}) : std::nullopt;
}

double PoseTool::shownValue(const BoneId& bone, BoneProperty property) const {
    const Clip* clip = workspace().clip();
    return restValue(*workspace().rig()->bones.find(bone), property) +
           (clip ? keyedValue(*clip, bone, property, workspace().playhead()) : 0);
}

void PoseTool::setShownValue(Project& project, const BoneId& bone, BoneProperty property, double value) const {
    Rig& rig = *project.rigs.edit(workspace().rig()->id);
    if (workspace().clip()) {
        const double added = roundedTo(value - restValue(*rig.bones.find(bone), property), 3);
        setKey(*rig.clips.edit(workspace().clip()->id), bone, property, workspace().playhead(), added);
    } else {
        Bone& edited = *rig.bones.edit(bone);
        restValue(edited, property) = roundedTo(value, 3);
        clampToRanges(edited);
    }
}

void PoseTool::press(const Pointer& pointer) {
    workspace().setPlayhead(std::round(workspace().playhead()));
    const Skeleton skeleton(workspace());
    const std::optional<Skeleton::Grip> grip = gripAt(skeleton, pointer);
    if (!grip) {
        if (workspace().clip())
            workspace().select(ClipPlace{skeleton.rig().id, workspace().clip()->id});
        else
            workspace().selectNothing();
        return;
    }
    const BoneId bone = skeleton.rig().bones[grip->bone].id;
    workspace().select(BonePlace{skeleton.rig().id, bone});
    if (grip->isRoot || pointer.control()) {
        const Transform parent = skeleton.pose().of(skeleton.rig(), skeleton.rig().bones[grip->bone].parent).frame;
        const Vec2 from{shownValue(bone, BoneProperty::X), shownValue(bone, BoneProperty::Y)};
        startDragFrom(pointer, tr("Move bone"),
                      [this, bone, parent, from, start = pointer.at](const Pointer& now) {
                          const Vec2 to = from + roundedTo(parent.unmap(now.at) - parent.unmap(start), 1);
                          gesture().update([&](Project& project) {
                              setShownValue(project, bone, BoneProperty::X, to.x);
                              setShownValue(project, bone, BoneProperty::Y, to.y);
                          });
                      });
        return;
    }
    const TurnTracker start(skeleton.line(grip->bone).joint, grip->at, shownValue(bone, BoneProperty::Angle));
    startDragFrom(pointer, tr("Turn bone"), [this, bone, turn = start](const Pointer& now) mutable {
        const double angle = turn.follow(now);
        gesture().update([&](Project& project) { setShownValue(project, bone, BoneProperty::Angle, angle); });
    });
}

bool PoseTool::claims(const QKeyEvent& key) const {
    return arrowDirection(key).x != 0 && workspace().selected<BonePlace>();
}

void PoseTool::pressKey(const QKeyEvent& key) {
    workspace().setPlayhead(std::round(workspace().playhead()));
    const BoneId bone = workspace().selected<BonePlace>()->id;
    const double angle = shownValue(bone, BoneProperty::Angle) +
                         arrowDirection(key).x * (key.modifiers().testFlag(Qt::ShiftModifier) ? 15 : 1);
    workspace().document().apply(
        tr("Turn bone"), [&](Project& project) { setShownValue(project, bone, BoneProperty::Angle, angle); });
}

void PoseTool::paintOverlay(Overlay& overlay) {
    if (!pointer() || isDragging())
        return;
    const Skeleton skeleton(workspace());
    if (const std::optional<Skeleton::Grip> grip = gripAt(skeleton, *pointer())) {
        skeleton.highlight(overlay, grip->bone);
        if (grip->isJoint)
            overlay.handle(grip->at, grip->isRoot ? Overlay::Handle::Square : Overlay::Handle::Round, true);
    }
}

QString PoseTool::hint() const {
    if (workspace().rig()->bones.empty())
        return tr("There is nothing to pose yet. Press B and drag out a bone.");
    return tr("Drag a joint to turn its bone · Shift for steps of 15° · Ctrl-drag or the square joint moves it");
}

Qt::CursorShape PoseTool::cursor() const {
    return isDragging() || (pointer() && gripAt(Skeleton(workspace()), *pointer())) ? Qt::PointingHandCursor
                                                                                    : Qt::ArrowCursor;
}

} // namespace diorama
