#pragma once

#include "model/sim/systems/moves.h"

namespace diorama {

/// Gives a present entity the components that its rig needs, and takes away those that it does not need.
void fitRigComponents(State& state, EntityId entity);

/// Advances the clips of every actor by one tick, and reports the events that they pass. This runs before the
/// rules, so that rules hear of those events and hit boxes are where they will be drawn.
void advanceActors(State& state, const Moves& moves);

/// Advances every rig's `Animator` by one tick, and reports the event keys of the rigs that are only drawn.
void animateRigs(State& state, const Moves& moves);

/// Poses the rigs that have not been posed yet, without advancing the others. It then replaces the events of the
/// rigs that are only drawn with those of their current tick.
void poseNewRigs(State& state);

/// Plays a clip once, as a layer. Does nothing if the entity's rig has no such clip, or is playing it already.
void playClip(State& state, EntityId entity, const ClipId& clip);

/// Lets the entity's state machine know of a hit in its next tick.
void noteHitForRig(State& state, EntityId entity);

} // namespace diorama
