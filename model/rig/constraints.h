#pragma once

#include "model/rig/rig_environment.h"

namespace diorama {

/// Applies the rig's constraints to a local pose. Spring, follow and foot constraints are applied only if `memory`
/// is given.
PosedSkeleton constrained(const Armature& armature, LocalPose localPose, const RigEnvironment& environment = {},
                          const RigMemory* memory = nullptr);

/// Advances the spring, follow and foot constraints by one tick, and stores their state in `memory`. If `memory`
/// is empty, the constraints start from `localPose`.
void advanceMemory(const Armature& armature, LocalPose localPose, const RigEnvironment& environment,
                   RigMemory& memory);

/// Returns the transform from the coordinates of a constraint's target or path to rig coordinates.
Transform targetFrame(const PosedSkeleton& skeleton, std::size_t constraint);

/// Returns the target of an IK, look-at or transform constraint, in rig coordinates.
Vec2 targetInRig(const PosedSkeleton& skeleton, std::size_t constraint);

/// Returns the pose at a time in a clip, or the rest pose if `clip` is null. Spring, follow and foot constraints
/// are not applied, because they depend on earlier ticks.
Pose poseRig(const Rig& rig, const Clip* clip, double time, const RigEnvironment& environment = {});

/// Plays a clip on a rig that stays in one position, including its spring and wave constraints.
class ClipPlayer {
public:
    enum class Ending { HoldLastPose, UseClipLoop };

    /// If the rig has no such clip, only the constraints move the rig.
    ClipPlayer(const Rig& rig, const ClipId& clip, Ending ending);

    const Armature& armature() const { return armature_; }
    /// Returns the pose after the clip has played for `ticks`, which must not decrease from one call to the next.
    Pose poseAfter(double ticks);

private:
    LocalPose localPoseAfter(double ticks) const;

    Armature armature_;
    const Clip* clip_;
    Armature::BoundClip bound_;
    Ending ending_;
    RigMemory memory_;
    int nextTick_ = 0;
};

} // namespace diorama
