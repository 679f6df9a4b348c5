#pragma once

#include "model/edit/piece.h"

// These functions translate between a prefab and one of its copies, which has other names and positions.
namespace diorama {

/// Returns the ids of the copy's objects. Those that were deleted from the level are among them.
std::vector<ObjectId> linkedObjectsOf(const PrefabCopy& copy);
/// Returns the copy's linked layers, and its cells that lie in the level.
Region regionOf(const Level& level, const PrefabCopy& copy);

/// Returns a level that holds only the copy's objects as they would be without overrides. `oriented` is the
/// `orientedPiece` of its prefab. The result's tile layers are empty, and have the level's tilesets followed by
/// any others that the objects' actions need.
Level expectedObjectsOf(const Project& project, const Level& level, const PrefabCopy& copy, const Piece& oriented);

/// Returns `prefab` with the tiles and objects that one of its copies has now. That copy must lie in the level.
Prefab prefabFromCopy(const Project& project, const Level& level, std::size_t copy, Prefab prefab);

/// Returns `to`, but with each field of `actual` that differs from `from`.
Object withOverridesOf(const Object& actual, const Object& from, const Object& to);

/// Gives `object` what no two objects may share from `owner`: its unique id and its random stream.
void takeIdentityOf(const Object& owner, Object& object);

} // namespace diorama
