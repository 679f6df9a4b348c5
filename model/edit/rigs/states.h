#pragma once

#include "model/project/rigs/usual_clips.h"

namespace diorama {

// These functions edit a rig's state machine. A rig without states of its own has the automatic machine, which
// follows from the names of its clips. Each edit first makes that machine the rig's own.

/// Returns the rig's own machine, or else the automatic one. Every state has a position in the graph, whose origin
/// is the place of "any state".
StateMachine shownStateMachine(const Rig& rig);
/// Stores the result of `shownStateMachine` in the rig. That does not change how the rig plays by itself.
void takeOverStateMachine(Rig& rig);

/// Adds a state for the first clip that no state plays. Without a position, it gets a free one.
RigStateId addState(Rig& rig, std::optional<Vec2> at = {});
/// Moves a state in the graph. An empty id stands for "any state", which moves all others the opposite way.
void moveState(Rig& rig, const RigStateId& state, Vec2 offset);
void makeFirstState(Rig& rig, const RigStateId& state);
/// Places all states on a ring.
void arrangeStates(Rig& rig);

/// Returns 1 for a state without directions, 8 if it has a diagonal one, and otherwise 4.
int directionCountOf(const RigState& state);
/// Gives a state 1, 4 or 8 directions. A new direction gets the clip whose name fits, if there is one.
void setDirectionCount(const Rig& rig, RigState& state, int count);

/// Adds a transition with a condition that suits its states. `from` is empty for any state.
TransitionId addTransition(Rig& rig, const RigStateId& from, const RigStateId& to);
/// Moves a transition one place up (-1) or down (+1) among those that leave the same state.
void shiftTransition(Rig& rig, const TransitionId& transition, int step);

inline bool isUnconditional(const Transition& transition) {
    return !transition.activity && transition.condition.empty() && !transition.waitsForEnd;
}

} // namespace diorama
