#include "model/rig/playback.h"

#include "model/rig/placement.h"

namespace diorama {

namespace {

const Clip* stateClipOf(const Playback& playback, const BoundRig& boundRig) {
    const std::optional<ClipIndex> clip = shownClipOf(playback, boundRig).clip;
    return clip ? boundRig.clips[*clip].clip : nullptr;
}

bool hasEnded(const LayerPlayback& layer, const BoundRig& boundRig) {
    return layer.ticks >= boundRig.clips[layer.clip].clip->length;
}

/// Returns the next value of `Playback::ticks`. It stays beyond the clip's end once it has passed it.
double nextClipTick(const Clip* clip, double ticks) {
    const TickRange range = clip ? playedRange(*clip) : TickRange();
    const double period = range.end > range.start ? range.end - range.start : 1;
    const double beyond = ticks - range.end;
    return beyond < period ? ticks + 1 : range.end + 1 + std::fmod(beyond, period);
}

/// Chooses the transition that the state machine takes in one tick.
class TransitionChooser {
public:
    TransitionChooser(const Playback& playback, const BoundRig& boundRig, const AnimatorInput& input)
        : playback_(playback),
          state_(boundRig.states[playback.state]),
          input_(input),
          activities_(input.activities) {
        const Clip* clip = stateClipOf(playback, boundRig);
        hasEnded_ = !clip || playback.ticks + 1 >= playedRange(*clip).end;
        activities_.add(Activity::Hurt, playback.wasHurt);
        activities_.add(Activity::Land, playback.wasInAir && !isInAir() && !activities_.has(Activity::Climb));
        fromAnyState_ = firstOpen(boundRig.anyStateExits);
    }

    bool isInAir() const { return activities_.has(Activity::Jump) || activities_.has(Activity::Fall); }
    const BoundRig::Exit* fromAnyState() const { return fromAnyState_; }

    /// A transition from any state is taken when it becomes the first that holds, and not for as long as it
    /// holds. Otherwise "any state to idle" would undo every other transition in the next tick.
    const BoundRig::Exit* choose() const {
        const bool isNew = fromAnyState_ && fromAnyState_->to != playback_.wanted;
        if (isNew && (fromAnyState_->activity == Activity::Hurt || fromAnyState_->activity == Activity::Die))
            return fromAnyState_;
        if (const BoundRig::Exit* own = firstOpen(state_.exits))
            return own;
        if (!fromAnyState_ || fromAnyState_->to == playback_.state)
            return nullptr;
        return (state_.playsToEnd && playback_.ticks >= 0 ? hasEnded_ : isNew) ? fromAnyState_ : nullptr;
    }

private:
    const BoundRig::Exit* firstOpen(const std::vector<BoundRig::Exit>& exits) const {
        for (const BoundRig::Exit& exit : exits)
            if ((!exit.activity || activities_.has(*exit.activity)) && (!exit.waitsForEnd || hasEnded_) &&
                (!exit.hasCondition || (input_.isConditionTrue && input_.isConditionTrue(exit.number))))
                return &exit;
        return nullptr;
    }

    const Playback& playback_;
    const BoundRig::State& state_;
    const AnimatorInput& input_;
    ActivitySet activities_;
    bool hasEnded_ = false;
    const BoundRig::Exit* fromAnyState_ = nullptr;
};

void addClipEvents(const Clip& timing, const Clip& clip, double ticks, std::vector<PlaybackEvent>& events) {
    for (const ClipEvent* key : eventsAt(timing, ticks))
        events.push_back({&clip, key});
    if (endsAt(timing, ticks))
        events.push_back({&clip, nullptr});
}

} // namespace

void advancePlayback(Playback& playback, const BoundRig& boundRig, const AnimatorInput& input) {
    if (input.heading) {
        playback.heading = *input.heading;
        if (const double horizontal = direction(*input.heading).x; std::abs(horizontal) > 0.05)
            playback.facesLeft = horizontal < 0;
    }

    const TransitionChooser chooser(playback, boundRig, input);
    const BoundRig::Exit* fromAnyState = chooser.fromAnyState();
    if (const BoundRig::Exit* exit = chooser.choose()) {
        const Clip* before = stateClipOf(playback, boundRig);
        playback.state = exit->to;
        playback.fade = exit->fade;
        // Two states can share a clip, such as one for jumping and falling. It then simply plays on.
        if (stateClipOf(playback, boundRig) != before || boundRig.states[exit->to].playsToEnd || exit->waitsForEnd)
            playback.ticks = -1;
    }
    playback.wanted = fromAnyState ? std::optional(fromAnyState->to) : std::nullopt;
    playback.wasInAir = chooser.isInAir();
    playback.wasHurt = false;
    playback.isPaused = playback.ticks >= 0 && fromAnyState && fromAnyState->to == playback.state &&
                        fromAnyState->activity == Activity::Climb && input.activities.has(Activity::Idle);
    if (!playback.isPaused)
        playback.ticks = nextClipTick(stateClipOf(playback, boundRig), playback.ticks);

    std::erase_if(playback.layers, [&](const LayerPlayback& layer) {
        return hasEnded(layer, boundRig) || input.activities.has(Activity::Die);
    });
    for (LayerPlayback& layer : playback.layers)
        ++layer.ticks;
}

bool startLayer(Playback& playback, const BoundRig& boundRig, LayerPlayback layer) {
    const auto boneOf = [&](const LayerPlayback& each) { return boundRig.clips[each.clip].clip->layerBone; };
    for (const LayerPlayback& other : playback.layers)
        if (other.clip == layer.clip && !hasEnded(other, boundRig))
            return false;
    std::erase_if(playback.layers, [&](const LayerPlayback& other) { return boneOf(other) == boneOf(layer); });
    playback.layers.push_back(layer);
    return true;
}

Compass compassOf(double angle) {
    constexpr int points = static_cast<int>(Choices<Compass>::all.size());
    return static_cast<Compass>(static_cast<int>(std::floor(shortestRotation(angle) / 45 + 0.5) + points) %
                                points);
}

BoundRig::ShownClip shownClipOf(const Playback& playback, const BoundRig& boundRig) {
    const BoundRig::State& state = boundRig.states[playback.state];
    if (!state.byDirection.empty())
        return state.byDirection[static_cast<std::size_t>(compassOf(playback.heading))];
    return {state.clip, isMirrored(boundRig.armature->rig(), boundRig.rigSettings, playback.facesLeft)};
}

std::vector<PlaybackEvent> eventsOf(const LayerPlayback& layer, const BoundRig& boundRig) {
    const Clip& clip = *boundRig.clips[layer.clip].clip;
    // The copy shares its tracks with the clip, so the events still point into the rig.
    Clip once = clip;
    once.loop = false;
    std::vector<PlaybackEvent> events;
    addClipEvents(once, clip, layer.ticks, events);
    return events;
}

std::vector<PlaybackEvent> eventsOf(const Playback& playback, const BoundRig& boundRig) {
    std::vector<PlaybackEvent> events;
    if (const Clip* clip = stateClipOf(playback, boundRig); clip && !playback.isPaused)
        addClipEvents(*clip, *clip, playback.ticks, events);
    for (const LayerPlayback& layer : playback.layers)
        std::ranges::copy(eventsOf(layer, boundRig), std::back_inserter(events));
    return events;
}

LocalPose statePoseOf(const Playback& playback, const BoundRig& boundRig) {
    const std::optional<ClipIndex> index = shownClipOf(playback, boundRig).clip;
    if (!index)
        return boundRig.armature->rest();
    const BoundRig::PlayableClip& playable = boundRig.clips[*index];
    return boundRig.armature->localPoseAt(playable.tracks, clipTime(*playable.clip, playback.ticks));
}

LocalPose withLayers(LocalPose pose, const Playback& playback, const BoundRig& boundRig) {
    for (const LayerPlayback& layer : playback.layers)
        if (const BoundRig::PlayableClip& playable = boundRig.clips[layer.clip]; !hasEnded(layer, boundRig))
            pose = boundRig.armature->withLayer(pose, playable.layerTracks, layer.ticks,
                                                layerWeight(*playable.clip, layer.ticks));
    return pose;
}

double layerWeight(const Clip& clip, double ticks) {
    return std::clamp(std::min(ticks + 1, clip.length - ticks) / (clip.layerFade + 1), 0.0, 1.0);
}

BonePose rootOf(const Playback& playback, const BoundRig& boundRig, Vec2 rigAnchor, double lean) {
    const RigSettings& settings = boundRig.rigSettings;
    const bool turns = settings.facing == Facing::Turn && boundRig.states[playback.state].byDirection.empty();
    return rootOf(settings, rigAnchor, turns ? playback.heading : lean,
                  shownClipOf(playback, boundRig).isMirrored);
}

} // namespace diorama
