#pragma once

#include "model/sim/state/state.h"

// These functions change the settings of an entity that is switched on or off. They do nothing for one that has
// been removed.
namespace diorama {

void setOverrides(State& state, EntityId entity, const Overrides& overrides);
void setLook(State& state, EntityId entity, const Look& look);

void setField(State& state, EntityId entity, NameKey field, double value);
/// Does nothing unless `canBeSolid` is true for the entity's object.
void setSolid(State& state, EntityId entity, bool solid);
/// Starts or stops a moving platform where it is.
void setPlatformRunning(State& state, EntityId platform, bool isRunning);
/// Switches all of an agent's behaviours of one kind on or off.
void setBehaviorOn(State& state, EntityId agent, Steering kind, bool isOn);

/// Sets a variable that had the value `start` when the run began.
void setVariable(State& state, NameKey variable, double start, double value);

} // namespace diorama
