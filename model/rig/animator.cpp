#include "model/rig/animator.h"

#include "model/rig/constraints.h"

namespace diorama {

LocalPose Animator::fadedPose(const BoundRig& boundRig) const {
    LocalPose now = statePoseOf(playback_, boundRig);
    if (fadingFrom_.isBlank())
        return now;
    return blended(*fadingFrom_, std::move(now), (fadeTicks_ + 1.0) / playback_.fade);
}

void Animator::leanOnSlope(const RigSettings& rigSettings, const AnimatorInput& input,
                           const RigEnvironment& environment) {
    if (rigSettings.facing != Facing::Lean || !environment.ground)
        return;
    const double span = 32 * rigSettings.scale;
    const auto groundAt = [&](double side) {
        return environment.ground(input.rigAnchor + Vec2{side * span, -1.5 * span}, 4 * span);
    };
    const std::optional<double> left = groundAt(-1);
    const std::optional<double> right = groundAt(1);
    const double slope =
        !playback_.wasInAir && left && right ? std::clamp(angleOf({2 * span, *right - *left}), -45.0, 45.0) : 0;
    lean_ += (slope - lean_) * 0.2;
}

void Animator::step(const BoundRig& boundRig, const AnimatorInput& input, RigEnvironment environment) {
    Playback next = playback_;
    advancePlayback(next, boundRig, input);
    follow(std::move(next), boundRig, input, std::move(environment));
}

void Animator::follow(Playback playback, const BoundRig& boundRig, const AnimatorInput& input,
                      RigEnvironment environment) {
    const BoundRig::ShownClip before = shownClipOf(playback_, boundRig);
    const BoundRig::ShownClip now = shownClipOf(playback, boundRig);
    if (hasStarted() && now.clip != before.clip) {
        fadingFrom_ = Shared<LocalPose>(fadedPose(boundRig));
        fadeTicks_ = -1;
    }
    playback_ = std::move(playback);
    if (!fadingFrom_.isBlank() && ++fadeTicks_ + 1 >= playback_.fade)
        fadingFrom_ = {};

    // A respawn or a wrap around the level is a teleport, not a movement, so it must not shake the springs.
    const Vec2 moved = input.rigAnchor - std::exchange(rigAnchor_, input.rigAnchor);
    const bool teleported = ++age_ == 0 || length(moved) > 2 * length(environment.velocity) + 64;
    if (teleported)
        memory_ = {};
    environment.velocity = teleported ? Vec2{} : moved;
    // The feet are reset, because the legs would cross if the feet stayed planted through a flip.
    if (now.isMirrored != before.isMirrored)
        std::ranges::fill(memory_.feet, FootMemory());
    leanOnSlope(boundRig.rigSettings, input, environment);
    playerPosition_ = environment.player;
    if (!boundRig.armature->usesMemory())
        return;
    environment.root = rootOf(playback_, boundRig, rigAnchor_, lean_);
    environment.ticks = age_;
    advanceMemory(*boundRig.armature, withLayers(fadedPose(boundRig), playback_, boundRig), environment, memory_);
}

Pose Animator::pose(const BoundRig& boundRig) const {
    const RigEnvironment environment{rootOf(playback_, boundRig, rigAnchor_, lean_), age_, playerPosition_};
    return Pose(constrained(*boundRig.armature, withLayers(fadedPose(boundRig), playback_, boundRig), environment,
                            &memory_),
                environment.root);
}

const Clip* Animator::clip(const BoundRig& boundRig) const {
    const std::optional<ClipIndex> index = shownClipOf(playback_, boundRig).clip;
    return index ? boundRig.clips[*index].clip : nullptr;
}

} // namespace diorama
