#pragma once

#include "model/sim/state/state.h"

namespace diorama {

/// Moves an entity at once by an offset, as far as tiles and solids allow. Returns whether it came all the way.
bool displace(State& state, EntityId entity, Vec2 offset);

/// Gives an entity a velocity for some ticks. A platformer or top-down player cannot steer during that time. A car
/// or an agent is moved on top of its own motion. Anything else slides, and ignores the push if it is already
/// sliding or falling.
void push(State& state, EntityId entity, Vec2 velocity, int ticks);

/// Throws a platformer or an agent upwards.
void bounce(State& state, EntityId entity, double speed);

/// Moves the entities that have been pushed, and those that fall.
void movePushedEntities(State& state);

} // namespace diorama
