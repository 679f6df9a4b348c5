#pragma once

#include "model/rig/bound_rig.h"
#include "model/rig/pose.h"

#include <functional>

namespace diorama {

class ActivitySet {
public:
    constexpr ActivitySet() = default;
    constexpr explicit ActivitySet(Activity activity) { add(activity); }

    constexpr void add(Activity activity, bool holds = true) {
        bits_ |= (holds ? 1U : 0U) << static_cast<unsigned>(activity);
    }
    constexpr bool has(Activity activity) const { return (bits_ >> static_cast<unsigned>(activity) & 1U) != 0; }

private:
    std::uint32_t bits_ = 0;
};

/// Describes what the object that uses a rig is doing in one tick.
struct AnimatorInput {
    /// The point in the level at which the rig is attached, such as a player's feet.
    Vec2 rigAnchor;
    /// `advancePlayback` adds `Land` and `Hurt`, which depend on the tick before.
    ActivitySet activities{Activity::Idle};
    /// The angle that the object faces. If it is empty, the last angle is kept.
    std::optional<double> heading{};
    /// Returns whether the expression of a transition is true, given the transition's index. If this is empty,
    /// every expression is false.
    std::function<bool(std::size_t)> isConditionTrue{};
};

/// A clip that plays once, over the clip of the current state.
struct LayerPlayback {
    ClipIndex clip = 0;
    int ticks = 0;
};

/// Says which clips one character is playing, and how far. It is all that hit boxes and clips' events depend on.
struct Playback {
    RigStateIndex state = 0;
    /// How long the state's clip has played, or -1 before the first tick. Whole loops after the second are left
    /// out, so that equal situations are equal states.
    double ticks = -1;
    /// The state that the transitions from any state led to in the last tick.
    std::optional<RigStateIndex> wanted{};
    /// The length of the cross-fade into the current state.
    int fade = 0;
    double heading = 0;
    /// Whether the last heading that was not vertical pointed left.
    bool facesLeft = false;
    bool wasInAir = false;
    /// Whether the character has been hit since the last tick.
    bool wasHurt = false;
    /// Whether the clip stood still in the last tick, as it does while the character rests on a ladder.
    bool isPaused = false;
    /// The layers, from the bottom to the top.
    std::vector<LayerPlayback> layers{};
};

/// An event key that a clip has passed. If `key` is null, the clip has ended instead.
struct PlaybackEvent {
    const Clip* clip = nullptr;
    const ClipEvent* key = nullptr;
};

/// Runs the state machine, and advances all clips by one tick. It must also be called for tick 0.
void advancePlayback(Playback& playback, const BoundRig& boundRig, const AnimatorInput& input);

/// Starts a layer, in place of any other that plays from the same bone. Returns false, and changes nothing, if
/// that clip is still playing. A player therefore cannot cut an attack short by pressing the button again.
bool startLayer(Playback& playback, const BoundRig& boundRig, LayerPlayback layer);

Compass compassOf(double angle);

/// Returns the clip of the current state, and whether the rig is mirrored.
BoundRig::ShownClip shownClipOf(const Playback& playback, const BoundRig& boundRig);

/// Returns what the clips have passed in their last tick.
std::vector<PlaybackEvent> eventsOf(const Playback& playback, const BoundRig& boundRig);
std::vector<PlaybackEvent> eventsOf(const LayerPlayback& layer, const BoundRig& boundRig);

/// Returns the pose of the current state's clip, without layers or a cross-fade.
LocalPose statePoseOf(const Playback& playback, const BoundRig& boundRig);
LocalPose withLayers(LocalPose pose, const Playback& playback, const BoundRig& boundRig);

/// Returns the strength of a layer, from 0 to 1, after it has played for `ticks`.
double layerWeight(const Clip& clip, double ticks);

/// Returns the rig's root transform. `lean` is the tilt of a rig that follows slopes.
BonePose rootOf(const Playback& playback, const BoundRig& boundRig, Vec2 rigAnchor, double lean = 0);

} // namespace diorama
