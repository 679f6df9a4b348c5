#include "editor/rig/joint_tools.h"

#include "editor/document/rig_operations.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

/// A bone's limits on the canvas. One that it does not have is offered a quarter turn away.
struct LimitArc {
    LimitArc(const Skeleton& skeleton, std::size_t index, double pixel) {
        const Bone& bone = skeleton.armature().bone(index);
        const Skeleton::Line& line = skeleton.line(index);
        basis = inheritedFrame(bone, skeleton.linkage().parentFrame(index));
        basis.origin = line.joint;
        radius = std::clamp(distance(line.joint, line.tip) * 0.8, 44 * pixel, 90 * pixel);
        offset = angleOf(basis.unmap(line.tip)) - skeleton.linkage().stance().bones[index].angle;
        ends = {bone.minAngle.value_or(bone.angle - 90), bone.maxAngle.value_or(bone.angle + 90)};
    }

    Vec2 pointAt(double angle) const {
        return basis.origin + withLength(basis.mapDirection(direction(angle + offset)), radius);
    }

    std::vector<Vec2> fan() const {
        std::vector<Vec2> points{basis.origin};
        for (int step = 0; step <= 48; ++step)
            points.push_back(pointAt(ends[0] + std::clamp(ends[1] - ends[0], 0.0, 360.0) * step / 48));
        return points;
    }

    Transform basis;
    double radius = 0;
    /// From the bone's angle to the way that it is drawn.
    double offset = 0;
    std::array<double, 2> ends{};
};

} // namespace

void JointTool::press(const Pointer& pointer) {
    const Skeleton skeleton(workspace());
    const std::optional<Skeleton::Grip> grip = skeleton.gripAt(pointer);
    if (!grip) {
        workspace().selectNothing();
        return;
    }
    const Joint joint = grip->joint.value_or(Joint{grip->bone});
    workspace().select(BonePlace{skeleton.rig().id, skeleton.rig().bones[joint.bone].id});
    const Vec2 from = grip->joint ? grip->at : skeleton.line(grip->bone).joint;
    startDragFrom(pointer, tr("Move joint"),
                  [this, joint, from, pointer, isWhole = !grip->joint](const Pointer& now) {
                      gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
                          moveJoint(rig, joint, from + roundedTo(now.at - pointer.at, 1),
                                    isWhole || now.shift() ? Children::Follow : Children::Stay);
                      }));
                  });
}

void JointTool::doubleClick(const Pointer& pointer) {
    if (const std::optional<Skeleton::Grip> grip = Skeleton(workspace()).gripAt(pointer);
        grip && !grip->joint && workspace().selected<BonePlace>())
        RigOperations(workspace()).divide(2);
    else
        press(pointer);
}

void JointTool::paintOverlay(Overlay& overlay) {
    const Skeleton skeleton(workspace());
    const std::optional<Skeleton::Grip> grip =
        pointer() && !isDragging() ? skeleton.gripAt(*pointer()) : std::nullopt;
    if (grip && grip->joint)
        overlay.handle(grip->at, Overlay::Handle::Round, true);
    else if (grip)
        skeleton.highlight(overlay, grip->bone);
}

QString JointTool::hint() const {
    return tr(
        "Drag a joint alone · Shift, or dragging the bone, takes its children along · double-click splits a bone");
}

void paintLimits(Overlay& overlay, const Skeleton& skeleton, std::size_t bone) {
    if (skeleton.armature().bone(bone).minAngle || skeleton.armature().bone(bone).maxAngle)
        overlay.polygon(LimitArc(skeleton, bone, 1 / overlay.view().scale).fan(), theme().warning,
                        withAlpha(theme().warning, 60), 1);
}

void LimitsTool::press(const Pointer& pointer) {
    const Skeleton skeleton(workspace());
    for (std::size_t side = 0; skeleton.selectedBone() && side < 2; ++side) {
        const std::size_t index = *skeleton.selectedBone();
        const LimitArc arc(skeleton, index, pointer.pixel);
        if (!pointer.isNear(arc.pointAt(arc.ends.at(side))))
            continue;
        const TurnTracker start({}, arc.basis.unmap(pointer.at), arc.ends.at(side));
        startDragFrom(pointer, tr("Limit angle"), [this, index, arc, side, turn = start](Pointer now) mutable {
            now.at = arc.basis.unmap(now.at);
            std::array<double, 2> ends = arc.ends;
            ends.at(side) = std::round(turn.follow(now));
            gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
                // The rest pose stays within them.
                Bone& bone = rig.bones.editAt(index);
                bone.minAngle = std::min(ends[0], bone.angle);
                bone.maxAngle = std::max(ends[1], bone.angle);
            }));
        });
        return;
    }
    if (const std::optional<Skeleton::Grip> grip = skeleton.gripAt(pointer))
        workspace().select(
            BonePlace{skeleton.rig().id, skeleton.rig().bones[grip->joint ? grip->joint->bone : grip->bone].id});
}

void LimitsTool::rightClick(const Pointer& /*pointer*/) {
    if (const std::optional<std::size_t> index = Skeleton(workspace()).selectedBone())
        RigOperations(workspace()).change(tr("Remove limits"), [&](Rig& rig) {
            rig.bones.editAt(*index).minAngle.reset();
            rig.bones.editAt(*index).maxAngle.reset();
        });
}

void LimitsTool::paintOverlay(Overlay& overlay) {
    const Skeleton skeleton(workspace());
    if (!skeleton.selectedBone())
        return;
    const LimitArc arc(skeleton, *skeleton.selectedBone(), 1 / overlay.view().scale);
    overlay.polygon(arc.fan(), withAlpha(theme().warning, 120), withAlpha(theme().warning, 25), 1);
    for (const double end : arc.ends) {
        const bool isLit = pointer() && pointer()->isNear(arc.pointAt(end));
        overlay.line(arc.basis.origin, arc.pointAt(end), theme().warning, 1, Qt::DashLine);
        overlay.handle(arc.pointAt(end), Overlay::Handle::Round, isLit);
        if (isDragging())
            overlay.tag(arc.pointAt(end), tr("%1°").arg(std::round(end)), theme().panel);
    }
}

QString LimitsTool::hint() const {
    return workspace().selected<BonePlace>()
               ? tr("Drag either end of the arc · Shift for steps of 15° · right-click removes the limits")
               : tr("Click the bone whose angle is to be limited");
}

} // namespace diorama
