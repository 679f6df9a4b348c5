#include "editor/rig/joint_tools.h"

#include "editor/document/rig_operations.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

/// The arc that shows a bone's angle limits on the canvas. A limit that is not set appears 90° from the bone's
/// rest angle, so that the user can drag it.
struct LimitArc {
    LimitArc(const CanvasSkeleton& skeleton, std::size_t index, double pixel) {
        const Bone& bone = skeleton.armature().bone(index);
        const CanvasSkeleton::Line& line = skeleton.line(index);
        basis = inheritedFrame(bone, skeleton.posedSkeleton().parentFrame(index));
        basis.origin = line.joint;
        radius = std::clamp(distance(line.joint, line.tip) * 0.8, 44 * pixel, 90 * pixel);
        offset = angleOf(basis.unmap(line.tip)) - skeleton.posedSkeleton().localPose().bones[index].angle;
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
    /// The difference between the direction in which the bone is drawn and the bone's own angle.
    double offset = 0;
    std::array<double, 2> ends{};
};

} // namespace

void JointTool::press(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const std::optional<CanvasSkeleton::BoneHit> boneHit = skeleton.boneHitAt(pointer);
    if (!boneHit) {
        dragBox(pointer);
        return;
    }
    const Joint joint = boneHit->joint.value_or(Joint{boneHit->bone});
    const std::vector<RigItem> items = pressItem(pointer, skeleton.rig().bones[joint.bone].id);
    std::vector<std::pair<Joint, Vec2>> moved;
    if (boneHit->joint)
        moved.emplace_back(joint, boneHit->at);
    else
        for (const std::size_t top :
             topmostBones(skeleton.armature().hierarchy(), selectableBonesAmong(skeleton, items)))
            moved.emplace_back(Joint{top}, skeleton.line(top).joint);
    dragItems(pointer, tr("Move joint"), [this, moved, pointer, isWhole = !boneHit->joint](const Pointer& now) {
        gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
            for (const auto& [each, from] : moved)
                moveJoint(rig, each, from + roundedTo(now.at - pointer.at, 1),
                          isWhole || now.shift() ? Children::Follow : Children::Stay);
        }));
    });
}

void JointTool::doubleClick(const Pointer& pointer) {
    if (const std::optional<CanvasSkeleton::BoneHit> boneHit = CanvasSkeleton(workspace()).boneHitAt(pointer);
        boneHit && !boneHit->joint && !pointer.control() && workspace().selection().as<BonePlace>())
        RigOperations(workspace()).divide(2);
    else
        press(pointer);
}

void JointTool::paintOverlay(Overlay& overlay) {
    RigSelectingTool::paintOverlay(overlay);
    const CanvasSkeleton skeleton(workspace());
    const std::optional<CanvasSkeleton::BoneHit> boneHit =
        pointer() && !isDragging() ? skeleton.boneHitAt(*pointer()) : std::nullopt;
    if (boneHit && boneHit->joint)
        overlay.handle(boneHit->at, Overlay::Handle::Round, true);
    else if (boneHit)
        skeleton.highlight(overlay, boneHit->bone);
}

QString JointTool::hint() const {
    return tr("Drag a joint to move it · Shift-drag it, or drag the bone, to move children too · double-click "
              "splits a bone");
}

void paintLimits(Overlay& overlay, const CanvasSkeleton& skeleton, std::size_t bone) {
    if (skeleton.armature().bone(bone).minAngle || skeleton.armature().bone(bone).maxAngle)
        overlay.polygon(LimitArc(skeleton, bone, 1 / overlay.view().scale).fan(), theme().warning,
                        withAlpha(theme().warning, 60), 1);
}

void LimitsTool::press(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    for (std::size_t side = 0; skeleton.selectedBone() && side < 2; ++side) {
        const std::size_t index = *skeleton.selectedBone();
        const LimitArc arc(skeleton, index, pointer.pixel);
        if (!pointer.isNear(arc.pointAt(arc.ends.at(side))))
            continue;
        const RotationTracker start({}, arc.basis.unmap(pointer.at), arc.ends.at(side));
        startDragFrom(pointer, tr("Limit angle"), [this, index, arc, side, turn = start](Pointer now) mutable {
            now.at = arc.basis.unmap(now.at);
            std::array<double, 2> ends = arc.ends;
            ends.at(side) = std::round(turn.follow(now));
            gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
                // The limits always include the rest angle.
                Bone& bone = rig.bones.editAt(index);
                bone.minAngle = std::min(ends[0], bone.angle);
                bone.maxAngle = std::max(ends[1], bone.angle);
            }));
        });
        return;
    }
    if (const std::optional<CanvasSkeleton::BoneHit> boneHit = skeleton.boneHitAt(pointer))
        workspace().select(BonePlace{
            skeleton.rig().id, skeleton.rig().bones[boneHit->joint ? boneHit->joint->bone : boneHit->bone].id});
}

void LimitsTool::rightClick(const Pointer& /*pointer*/) {
    if (const std::optional<std::size_t> index = CanvasSkeleton(workspace()).selectedBone())
        RigOperations(workspace()).change(tr("Remove limits"), [&](Rig& rig) {
            rig.bones.editAt(*index).minAngle.reset();
            rig.bones.editAt(*index).maxAngle.reset();
        });
}

void LimitsTool::paintOverlay(Overlay& overlay) {
    const CanvasSkeleton skeleton(workspace());
    if (!skeleton.selectedBone())
        return;
    const LimitArc arc(skeleton, *skeleton.selectedBone(), 1 / overlay.view().scale);
    overlay.polygon(arc.fan(), withAlpha(theme().warning, 120), withAlpha(theme().warning, 25), 1);
    for (const double end : arc.ends) {
        const bool isHovered = pointer() && pointer()->isNear(arc.pointAt(end));
        overlay.line(arc.basis.origin, arc.pointAt(end), theme().warning, 1, Qt::DashLine);
        overlay.handle(arc.pointAt(end), Overlay::Handle::Round, isHovered);
        if (isDragging())
            overlay.tag(arc.pointAt(end), tr("%1°").arg(std::round(end)), theme().panel);
    }
}

QString LimitsTool::hint() const {
    return workspace().selection().as<BonePlace>()
               ? tr("Drag either end of the arc · Shift snaps to 15° · right-click removes the limits")
               : tr("Click a bone to set its angle limits");
}

} // namespace diorama
