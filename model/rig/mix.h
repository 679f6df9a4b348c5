#pragma once

#include "model/rig/animator.h"

namespace diorama {

/// A combination of clips to preview. It repeats: the base clip plays, fades into the second clip and back, and
/// the layer plays once over that. Any of the clips may be empty.
struct Mix {
    ClipId base{};
    ClipId second{};
    int fade = 6;
    ClipId layer{};
    int layerStart = 10;

    bool operator==(const Mix&) const = default;
};

/// Plays a mix on a rig that stays in one position. It runs the same state machine and animator as a game.
class MixPlayer {
public:
    MixPlayer(const Rig& rig, const Mix& mix);

    /// Returns the number of ticks after which the mix repeats.
    int period() const { return period_; }
    /// Returns the tick of each period at which the fade into the second clip starts.
    int fadeStart() const { return fadeStart_; }

    /// Plays until a tick. For an earlier tick than the last, it starts again.
    void advanceTo(int tick);
    Pose pose() const { return animator_.pose(boundRig_); }
    const Playback& playback() const { return animator_.playback(); }
    /// Returns the clip that plays below the layer.
    const Clip* clip() const { return animator_.clip(boundRig_); }

private:
    Mix mix_;
    BoundRig boundRig_;
    Animator animator_;
    int fadeStart_ = 0;
    int period_ = 1;
    int tick_ = -1;
};

} // namespace diorama
