#pragma once

#include "model/rig/playback.h"
#include "model/rig/rig_environment.h"

namespace diorama {

/// Animates one object's rig for drawing. To what a `Playback` says, it adds cross-fades, the tilt on slopes, and
/// the state of springs and feet. None of that affects the simulation.
class Animator {
public:
    /// Advances the animation by one tick, and must also be called for tick 0. This function fills in
    /// `environment.root` and `environment.ticks`. It uses `environment.velocity` only to detect a teleport, and
    /// otherwise measures how far `input.rigAnchor` has moved.
    void step(const BoundRig& boundRig, const AnimatorInput& input, RigEnvironment environment);
    /// Works like `step`, for a character whose playback the simulation has already advanced.
    void follow(Playback playback, const BoundRig& boundRig, const AnimatorInput& input,
                RigEnvironment environment);

    const Playback& playback() const { return playback_; }
    Playback& playback() { return playback_; }
    bool hasStarted() const { return age_ >= 0; }

    Pose pose(const BoundRig& boundRig) const;
    /// Returns the clip of the current state, or null if there is none.
    const Clip* clip(const BoundRig& boundRig) const;

private:
    LocalPose fadedPose(const BoundRig& boundRig) const;
    void leanOnSlope(const RigSettings& rigSettings, const AnimatorInput& input,
                     const RigEnvironment& environment);

    Playback playback_;
    int age_ = -1;
    /// The pose that the current clip is fading in from. It is blank once the fade has finished.
    Shared<LocalPose> fadingFrom_;
    int fadeTicks_ = 0;
    Vec2 rigAnchor_;
    double lean_ = 0;
    std::optional<Vec2> playerPosition_;
    RigMemory memory_;
};

} // namespace diorama
