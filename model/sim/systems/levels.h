#pragma once

#include "model/sim/rules/game_rules.h"

// Entering a level replaces the state's `Scene`, all its entities and its changed tiles. The score, the variables
// and the list of collected things are kept, and so are the player's health and fields.
namespace diorama {

/// Sets up the first level of a run. If `playersAt` is given, every player starts with its centre at that point.
void enterFirstLevel(State& state, std::shared_ptr<const Scene> scene, std::optional<Vec2> playersAt);

/// Moves a player through a door, into the level that the door leads to. `touch` is the `Touch` event of that
/// player and door.
void goThroughDoor(State& state, const Event& touch);

/// Goes to the level that a rule has asked for.
void takeExit(State& state, const LevelExit& exit);

/// If a player's centre has left the level into a neighbouring one (see `Level::hasRoomEdges`), enters that level.
void crossRoomEdges(State& state);

/// Prepares events for a change of `Scene`, which makes all entity ids invalid. Returns only the events for which
/// `isMilestone` is true and those of rules, with `subject` and `other` set to `noEntity`.
std::vector<Event> eventsWithoutScene(std::vector<Event> events);

} // namespace diorama
