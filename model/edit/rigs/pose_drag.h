#pragma once

#include "model/rig/posed_skeleton.h"

namespace diorama {

/// Poses a rig while the user drags one bone. The pose follows in small steps, so it never jumps or flips. Pinned
/// joints below the bone stay in position, and the drag stops where that would become impossible.
class PoseDrag {
public:
    /// `end` is the dragged point, in the coordinates of the dragged bone.
    PoseDrag(const Rig& rig, LocalPose localPose, std::size_t bone, Vec2 end);
    PoseDrag(const PoseDrag&) = delete;
    PoseDrag& operator=(const PoseDrag&) = delete;

    /// Bends the limb with IK, so that the dragged point moves towards `target`, which is in rig coordinates.
    void pullTo(Vec2 target);
    /// Rotates only the dragged bone.
    void rotateTo(double angle);
    /// Moves the bone's joint to `at`, which is in the coordinates of the bone's parent.
    void moveTo(Vec2 at);

    const LocalPose& localPose() const { return linkage_.localPose(); }

private:
    struct Limb {
        std::vector<std::size_t> bones;
        Vec2 end;
        /// The direction in which each joint was bent when the drag began.
        std::vector<double> leans{};
        Vec2 target{};
        double reach = 0;
        /// A pinned bone at the end of the limb, such as a foot, which keeps pointing in the same direction.
        std::optional<std::size_t> planted{};
        Vec2 plantedDirection{};
    };

    Limb limbOf(std::vector<std::size_t> bones, Vec2 end) const;
    void reach(PosedSkeleton& posedSkeleton, const Limb& limb) const;
    /// Makes `trial` the current pose, unless that would force a pinned joint to move.
    void accept(PosedSkeleton trial);

    Armature armature_;
    PosedSkeleton linkage_;
    std::size_t bone_;
    Limb limb_;
    std::vector<Limb> pinned_;
};

/// Rotates each of the bones about its own joint, by the same angle in the rig's coordinates. A chain of bones
/// therefore curls. Pins and angle limits hold, as in a `PoseDrag`.
LocalPose rotatedTogether(const Armature& armature, LocalPose localPose, const std::vector<std::size_t>& bones,
                          double angle);
/// Moves the bones by the same offset in the rig's coordinates.
LocalPose movedTogether(const Armature& armature, LocalPose localPose, const std::vector<std::size_t>& bones,
                        Vec2 offset);

} // namespace diorama
