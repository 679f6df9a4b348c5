#include "model/rig/bound_rig.h"

#include "model/project/rigs/usual_clips.h"

namespace diorama {

namespace {

constexpr int compassPoints = static_cast<int>(Choices<Compass>::all.size());

/// Returns the number of the compass point that lies opposite from left to right.
constexpr int mirroredPoint(int point) {
    return (compassPoints + compassPoints / 2 - point) % compassPoints;
}

std::vector<BoundRig::ShownClip> clipsByDirection(const BoundRig& boundRig, const RigState& state) {
    std::array<BoundRig::ShownClip, compassPoints> drawn{};
    const auto at = [&](int point) -> BoundRig::ShownClip& { return drawn.at(static_cast<std::size_t>(point)); };
    at(static_cast<int>(boundRig.armature->rig().facesLeft ? Compass::Left : Compass::Right)).clip =
        boundRig.indexOf(state.clip);
    for (const DirectedClip& directed : state.directions)
        if (const std::optional<ClipIndex> clip = boundRig.indexOf(directed.clip))
            at(static_cast<int>(directed.direction)).clip = clip;
    for (int point = 0; point < compassPoints; ++point)
        if (!at(point).clip && at(mirroredPoint(point)).clip)
            at(point) = {at(mirroredPoint(point)).clip, true};

    std::vector<BoundRig::ShownClip> shown;
    for (int wanted = 0; wanted < compassPoints; ++wanted) {
        // Between two clips that are equally near, the one that faces more sideways wins.
        const auto badness = [&](int point) {
            const int turn = std::abs(point - wanted);
            const bool isVertical = mirroredPoint(point) == point;
            return std::tuple(!at(point).clip, std::min(turn, compassPoints - turn), isVertical);
        };
        int best = 0;
        for (int point = 1; point < compassPoints; ++point)
            best = badness(point) < badness(best) ? point : best;
        shown.push_back(at(best));
    }
    return shown;
}

} // namespace

BoundRig::BoundRig(RigSettings settings, std::shared_ptr<const Armature> rig)
    : rigSettings(std::move(settings)),
      armature(std::move(rig)),
      affectsPlay(diorama::affectsPlay(armature->rig())),
      hasHitBoxes(std::ranges::any_of(armature->rig().attachments, isHitBox)),
      hasHurtBoxes(std::ranges::any_of(armature->rig().attachments, isHurtBox)) {
    for (const Clip& clip : armature->rig().clips)
        clips.push_back({&clip, armature->bind(clip), armature->bindAsLayer(clip)});

    const StateMachine machine = stateMachineOf(armature->rig(), rigSettings);
    for (const RigState& state : machine.states)
        states.push_back(
            {.clip = indexOf(state.clip),
             .byDirection = state.directions.empty() ? std::vector<ShownClip>() : clipsByDirection(*this, state),
             .playsToEnd = state.playsToEnd});
    for (std::size_t number = 0; number < machine.transitions.size(); ++number) {
        const Transition& transition = machine.transitions[number];
        const std::optional<std::size_t> from = machine.states.indexOf(transition.from);
        const std::optional<std::size_t> to = machine.states.indexOf(transition.to);
        if (to && (from || transition.from.empty()))
            (from ? states[*from].exits : anyStateExits)
                .push_back({number, static_cast<RigStateIndex>(*to), transition.activity,
                            !transition.condition.empty(), transition.waitsForEnd,
                            transition.fade.value_or(rigSettings.fade)});
    }
}

std::optional<ClipIndex> BoundRig::indexOf(const ClipId& clip) const {
    const std::optional<std::size_t> index = armature->rig().clips.indexOf(clip);
    return index ? std::optional(static_cast<ClipIndex>(*index)) : std::nullopt;
}

} // namespace diorama
