#pragma once

#include "model/rig/posed_skeleton.h"

namespace diorama {

/// The final transform of one bone, or of a rig's root.
struct BonePose {
    /// The transform from the bone's coordinates to the coordinates that the rig was posed in.
    Transform frame;
    /// The sum of the angles from the root down to this bone.
    double totalAngle = 0;

    static BonePose place(Vec2 at, double angle, Vec2 scale = {1, 1}) {
        return {Transform::place(at, angle, scale), angle};
    }
    /// Returns the angle that the bone points in. It is not wrapped, so a bone that is keyed from 0 to 720 ends at
    /// 720.
    double angle() const;
};

/// A rig at one moment, ready to be drawn.
struct Pose {
    Pose() = default;
    /// `placed` is the root transform, which positions the whole rig. It is applied after the constraints, so a
    /// mirrored rig is an exact mirror image, including its IK and angle limits.
    explicit Pose(PosedSkeleton skeleton, const BonePose& placed = {});

    BonePose root;
    /// These lists are in the same order as in the rig.
    std::vector<BonePose> bones;
    std::vector<PartAppearance> parts;
    std::vector<AttachmentValues> attachments;

    /// Returns a bone's pose, or the root's pose if the rig has no such bone.
    const BonePose& of(const Rig& rig, const BoneId& bone) const {
        const std::optional<std::size_t> index = rig.bones.indexOf(bone);
        return index ? bones[*index] : root;
    }
    Transform frameOf(const Rig& rig, const Part& part) const { return of(rig, part.bone).frame * part.frame(); }
    /// Returns the indices of the parts, from back to front.
    std::vector<std::size_t> drawOrder() const;
};

/// Returns the rig's rest pose (Spine's "setup pose"), with no clip or constraints applied. Meshes are not
/// deformed in this pose.
Pose restPose(const Rig& rig);

} // namespace diorama
