#pragma once

#include "model/project/project.h"

namespace diorama {

// These functions make an imported level playable.

/// Returns the objects in these levels that look like a player's start position, the most likely first. The list
/// is empty if any of the levels already has a player.
std::vector<std::pair<LevelId, ObjectId>> likelyStarts(const Project& project, const std::vector<LevelId>& levels);

/// Adds a player that is scaled to the level's tiles. Its feet are at the bottom centre of the object `marker`.
ObjectId addPlayerAt(Level& level, const ObjectId& marker, const ObjectBody& kind);

/// Makes an entity type play as a platformer or a top-down player, with new shared settings that fit the level's
/// tiles. `level` may be null.
void playAsPlayer(Project& project, const Level* level, EntityType& type, const ObjectBody& kind);

/// Returns the player that plays a level, as it is played: the level's first own player, or else the one that
/// would enter it. Returns nothing if the project has no player.
std::optional<Object> playerOf(const Project& project, const Level& level);

/// Returns the player to use in a level that has no player of its own (see `enteringPlayerOf`), with an id that is
/// not used in the level.
std::optional<Object> enteringPlayerForStart(const Project& project, const Level& level);

} // namespace diorama
