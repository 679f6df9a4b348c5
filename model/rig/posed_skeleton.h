#pragma once

#include "model/rig/armature.h"
#include "model/rig/chain_solver.h"

namespace diorama {

/// Returns the part of the parent's transform that a bone inherits, which depends on `Bone::inheritsRotation` and
/// `Bone::inheritsScale`. The bone's own angle, scale and shear are relative to the result.
Transform inheritedFrame(const Bone& bone, const Transform& parent);

/// A `LocalPose` together with each bone's "frame", which is its transform in rig coordinates. Constraints work on
/// this class. Rotating a bone through it respects the bone's angle limits, and never changes the bone's length.
class PosedSkeleton {
public:
    /// The armature must outlive this object.
    PosedSkeleton(const Armature& armature, LocalPose localPose);

    const Armature& armature() const { return *armature_; }
    const LocalPose& localPose() const { return localPose_; }
    const Transform& frame(std::size_t bone) const { return frames_[bone].inRig; }
    Transform parentFrame(std::size_t bone) const;
    Vec2 tip(std::size_t bone) const { return frame(bone).map({armature_->bone(bone).length, 0}); }

    // These setters update only the bone's own frame. Call `updateFrames` afterwards for the bone's descendants.
    void setAngle(std::size_t bone, double angle);
    void setJoint(std::size_t bone, Vec2 at);
    void setScale(std::size_t bone, Vec2 scale);
    /// Rotates a bone so that the direction `own`, in the bone's coordinates, points along `wanted`, in rig
    /// coordinates.
    void aim(std::size_t bone, Vec2 own, Vec2 wanted, double mix = 1);

    /// Recomputes the transforms of these bones. Parents must be listed before their children.
    void updateFrames(std::span<const std::size_t> bones);

    /// Returns the chain's current pose as links for the IK solver. `end` is a point in the last bone's
    /// coordinates.
    std::vector<Link> linksOf(std::span<const std::size_t> chain, Vec2 end) const;
    /// Rotates a chain with IK so that `end` reaches `target`. `bendDirections` overrides the direction in which
    /// each joint bends.
    void reach(std::span<const std::size_t> chain, Vec2 end, Vec2 target,
               std::span<const double> bendDirections = {});

    std::vector<PartAppearance> takePartAppearances() { return std::move(localPose_.parts); }
    std::vector<AttachmentValues> takeAttachmentValues() { return std::move(localPose_.attachments); }

private:
    struct Frames {
        explicit Frames(const LocalBonePose& own) : inParent(own.frame()) {}

        Transform inParent;
        Transform inRig;
    };

    void updateFrame(std::size_t bone);
    Transform inherited(std::size_t bone) const;

    const Armature* armature_;
    LocalPose localPose_;
    std::vector<Frames> frames_;
};

} // namespace diorama
