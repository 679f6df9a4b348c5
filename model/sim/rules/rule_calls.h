#pragma once

#include "model/sim/systems/meetings.h"

// These functions find which rules an event calls. Whether a rule's condition holds is tested later, when it runs.
namespace diorama {

using RuleCalls = std::vector<RuleCall>;

/// Says which of the rules for an event are wanted.
using RuleFilter = std::function<bool(const SceneRule&)>;

/// Adds the rules of one entity that listen for an event.
void addCallsOfEntity(const State& state, EntityId owner, When when, std::optional<EntityId> other,
                      RuleCalls& calls, const RuleFilter& isWanted = {});
/// Adds the rules of the project and the level that listen for an event.
void addCallsOfRun(const State& state, When when, std::optional<EntityId> other, RuleCalls& calls,
                   const RuleFilter& isWanted = {});
/// Adds the rules of the project, of the level and of every living entity that listen for an event.
void addCallsOfAll(const State& state, When when, std::optional<EntityId> other, RuleCalls& calls,
                   const RuleFilter& isWanted = {});

/// Returns whether an entity is one that a rule accepts as its other, given the rule's `by`.
bool acceptsOther(const State& state, const SceneRule& rule, EntityId other);

/// Returns the calls for what has begun or ended in this tick: contacts, sightings and wall hits. It notes in the
/// state which of them are going on.
RuleCalls findChangeCalls(State& state, const Moves& moves, const Meetings& meetings);

/// Adds the calls for buttons and for time. It notes in the state which buttons are down.
void addInputAndTimeCalls(State& state, Input input, RuleCalls& calls);

/// Returns whether the visitor has stomped on a host that is not solid. A stomp replaces touching, so that it does
/// not also hurt the visitor. `findChangeCalls` must have run in this tick.
bool isStomp(const State& state, const Meeting& meeting);

} // namespace diorama
