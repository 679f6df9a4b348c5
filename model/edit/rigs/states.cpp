#include "model/edit/rigs/states.h"

#include "model/core/box.h"
#include "model/core/text.h"
#include "model/core/trig.h"
#include "model/edit/naming.h"

#include <numeric>

namespace diorama {

namespace {

Vec2 placeOnStateRing(std::size_t index, std::size_t count) {
    const double growth = std::max(1.0, static_cast<double>(count) / 10);
    const Vec2 radii = Vec2{count > 6 ? 250.0 : 200.0, count > 6 ? 190.0 : 120.0} * growth;
    const double angle = 180 + 360 * static_cast<double>(index) / static_cast<double>(count);
    return roundedTo(scaled(direction(angle), radii) / 10, 0) * 10 + Vec2{};
}

/// Places the states that have no position yet. Usual states that lead to each other become neighbours.
void placeStatesOnRing(SharedList<RigState>& states) {
    constexpr std::array neighbours{Activity::Idle, Activity::Dash,      Activity::Run,  Activity::Land,
                                    Activity::Jump, Activity::WallSlide, Activity::Fall, Activity::Climb,
                                    Activity::Hurt, Activity::Die};
    std::vector<std::size_t> order(states.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const auto isIt = [&](Activity activity) { return choiceOf(activity).key == states[index].id.text(); };
        return std::ranges::find_if(neighbours, isIt) - neighbours.begin();
    });
    for (std::size_t place = 0; place < order.size(); ++place)
        if (states[order[place]].at == Vec2{})
            states.editAt(order[place]).at = placeOnStateRing(place, order.size());
}

Vec2 freePlaceForState(const SharedList<RigState>& states) {
    for (std::size_t count = 10;; count += 5)
        for (std::size_t index = 0; index < count; ++index) {
            const Box room = Box::centred(placeOnStateRing(index, count), {270, 130});
            if (std::ranges::none_of(states, [&](const RigState& state) { return room.contains(state.at); }))
                return room.centre();
        }
}

bool playsClip(const RigState& state, const ClipId& clip) {
    return state.clip == clip || std::ranges::count(state.directions, clip, &DirectedClip::clip) > 0;
}

bool isDiagonalDirection(Compass direction) {
    return direction != Compass::Right && direction != Compass::Down && direction != Compass::Left &&
           direction != Compass::Up;
}

/// Returns the clip that is named like the state and the direction, such as "walk_up" or "Attack Up".
ClipId clipForDirection(const Rig& rig, const RigState& state, Compass direction) {
    const auto lettersOf = [](const std::string& name) {
        std::string letters = lowerCase(name);
        std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
        return letters;
    };
    const std::string wanted = lettersOf(state.id.text() + std::string(choiceOf(direction).key));
    const std::optional<UsualClip> own = usualClipNamed(state.id.text());
    for (const Clip& clip : rig.clips) {
        const std::optional<UsualClip> usual = usualClipNamed(clip.id.text());
        if (lettersOf(clip.id.text()) == wanted ||
            (own && usual && usual->activity == own->activity && usual->direction == direction))
            return clip.id;
    }
    return {};
}

} // namespace

StateMachine shownStateMachine(const Rig& rig) {
    StateMachine machine = stateMachineOf(rig, {});
    placeStatesOnRing(machine.states);
    return machine;
}

void takeOverStateMachine(Rig& rig) {
    const StateMachine machine = shownStateMachine(rig);
    rig.states = machine.states;
    rig.transitions = machine.transitions;
}

RigStateId addState(Rig& rig, std::optional<Vec2> at) {
    takeOverStateMachine(rig);
    const auto unused = std::ranges::find_if(rig.clips, [&](const Clip& clip) {
        return std::ranges::none_of(rig.states, [&](const RigState& state) { return playsClip(state, clip.id); });
    });
    RigState state{freeId(rig.states, unused == rig.clips.end() ? "state" : unused->id.text())};
    if (unused != rig.clips.end()) {
        state.clip = unused->id;
        state.playsToEnd = !unused->loop;
    }
    state.at = at && *at != Vec2{} ? *at : freePlaceForState(rig.states);
    rig.states.append(state);
    return state.id;
}

void moveState(Rig& rig, const RigStateId& state, Vec2 offset) {
    if (offset == Vec2{})
        return;
    takeOverStateMachine(rig);
    for (std::size_t index = 0; index < rig.states.size(); ++index)
        if (state.empty() || rig.states[index].id == state) {
            Vec2& at = rig.states.editAt(index).at;
            at = Box{}.grown(limits::coordinate).clamp(at + (state.empty() ? -offset : offset));
            // The origin means that a state has no position.
            at = at == Vec2{} ? Vec2{0, 10} : at;
        }
}

void makeFirstState(Rig& rig, const RigStateId& state) {
    takeOverStateMachine(rig);
    if (const std::optional<std::size_t> index = rig.states.indexOf(state)) {
        const RigState first = rig.states[*index];
        rig.states.removeAt(*index);
        rig.states.insert(0, first);
    }
}

void arrangeStates(Rig& rig) {
    for (std::size_t index = 0; index < rig.states.size(); ++index)
        rig.states.editAt(index).at = {};
    placeStatesOnRing(rig.states);
}

int directionCountOf(const RigState& state) {
    if (state.directions.empty())
        return 1;
    return std::ranges::any_of(state.directions, isDiagonalDirection, &DirectedClip::direction) ? 8 : 4;
}

void setDirectionCount(const Rig& rig, RigState& state, int count) {
    if (count == 1) {
        for (const DirectedClip& directed : state.directions)
            state.clip = state.clip.empty() ? directed.clip : state.clip;
        state.directions = {};
        return;
    }
    SharedList<DirectedClip> directions;
    for (const Choice<Compass>& choice : Choices<Compass>::all) {
        if (count == 4 && isDiagonalDirection(choice.value))
            continue;
        const auto old = std::ranges::find(state.directions, choice.value, &DirectedClip::direction);
        directions.append(old != state.directions.end()
                              ? *old
                              : DirectedClip{choice.value, clipForDirection(rig, state, choice.value)});
    }
    state.directions = directions;
}

TransitionId addTransition(Rig& rig, const RigStateId& from, const RigStateId& to) {
    takeOverStateMachine(rig);
    Transition transition{freeId(rig.transitions, (from.empty() ? "to-" : from.text() + "-to-") + to.text()), from,
                          to};
    const RigState* source = rig.states.find(from);
    const Clip* clip = source ? rig.clips.find(source->clip) : nullptr;
    if (const std::optional<UsualClip> usual = usualClipNamed(to.text()); from == to || (clip && !clip->loop))
        transition.waitsForEnd = true;
    else if (usual)
        transition.activity = usual->activity;

    // The first transition that holds wins. From any state, one of those for moving always holds, so a new one
    // goes before them.
    const auto givesWay = [&](const Transition& other) {
        return other.from == from &&
               (from.empty() ? other.activity != Activity::Die && other.activity != Activity::Hurt
                             : isUnconditional(other));
    };
    const auto place = std::ranges::find_if(rig.transitions, givesWay);
    rig.transitions.insert(static_cast<std::size_t>(std::distance(rig.transitions.begin(), place)), transition);
    return transition.id;
}

void shiftTransition(Rig& rig, const TransitionId& transition, int step) {
    const StateMachine machine = shownStateMachine(rig);
    const std::optional<std::size_t> index = machine.transitions.indexOf(transition);
    if (!index)
        return;
    // Stepping below 0 wraps around, which ends the loop too.
    const auto stride = static_cast<std::size_t>(step);
    for (std::size_t other = *index + stride; other < machine.transitions.size(); other += stride)
        if (machine.transitions[other].from == machine.transitions[*index].from) {
            takeOverStateMachine(rig);
            rig.transitions.swap(*index, other);
            return;
        }
}

} // namespace diorama
