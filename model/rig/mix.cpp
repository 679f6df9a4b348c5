#include "model/rig/mix.h"

namespace diorama {

namespace {

/// Returns the rig with a state machine that plays the base clip while it stands, and the second while it runs.
BoundRig boundRigOfMix(Rig rig, const Mix& mix) {
    const RigStateId base("base");
    const RigStateId second("second");
    rig.states = {};
    rig.states.append({base, mix.base});
    rig.states.append({second, mix.second});
    rig.transitions = {};
    rig.transitions.append({TransitionId("there"), base, second, Activity::Run});
    rig.transitions.append({TransitionId("back"), second, base, Activity::Idle});
    RigSettings rigSettings;
    rigSettings.facing = Facing::Fixed;
    rigSettings.fade = mix.fade;
    return {rigSettings, std::make_shared<const Armature>(std::move(rig))};
}

/// Returns a whole number of the clip's lengths that lasts at least `ticks`. A very long clip is cut short.
int ticksToShow(const Clip* clip, int ticks) {
    constexpr double longest = 1800;
    const double length = std::clamp(clip ? clip->length : 1, 1.0, longest);
    return static_cast<int>(std::ceil(std::ceil(ticks / length) * length));
}

} // namespace

MixPlayer::MixPlayer(const Rig& rig, const Mix& mix) : mix_(mix), boundRig_(boundRigOfMix(rig, mix)) {
    constexpr int pause = 20;
    const Clip* second = rig.clips.find(mix.second);
    const Clip* layer = rig.clips.find(mix.layer);
    const int layerEnd = layer ? mix.layerStart + ticksToShow(layer, 1) + pause : 1;
    const int shortestStay = mix.fade + pause;
    fadeStart_ = ticksToShow(rig.clips.find(mix.base), second ? shortestStay : layerEnd);
    // A long loop, such as an idle, would keep the user waiting for the fade.
    if (const Clip* base = rig.clips.find(mix.base); second && base && base->loop)
        fadeStart_ = std::min(fadeStart_, std::max(shortestStay, 60));
    period_ = fadeStart_ + (second ? ticksToShow(second, std::max(shortestStay, layerEnd - fadeStart_)) : 0);
}

void MixPlayer::advanceTo(int tick) {
    if (tick < tick_) {
        animator_ = {};
        tick_ = -1;
    }
    const std::optional<ClipIndex> layer = boundRig_.indexOf(mix_.layer);
    while (tick_ < tick) {
        const int moment = ++tick_ % period_;
        if (layer && moment == mix_.layerStart)
            startLayer(animator_.playback(), boundRig_, {*layer, -1});
        animator_.step(boundRig_, {{}, ActivitySet(moment < fadeStart_ ? Activity::Idle : Activity::Run)}, {});
    }
}

} // namespace diorama
