#pragma once

#include "model/edit/level_map.h"
#include "model/edit/rooms/region.h"
#include "model/edit/rooms/room_path.h"

// These functions keep copies linked when the part of a level that they lie in moves.
namespace diorama {

/// Returns the indices of the copies that lie completely in a region: in its cells, and on its layers.
std::vector<std::size_t> copiesWithin(const Project& project, const Level& level, const Region& region);

/// Removes the links of the copies that lie completely in a region.
void unlinkCopiesWithin(const Project& project, Level& level, const Region& region);

/// Call this after the tiles and objects of a copy were moved, flipped or rotated. `before` is the level as it
/// was.
void carryCopy(const Project& project, const Level& before, Level& level, std::size_t copy, const RoomPath& path);

/// Moves the level's copies with its columns and rows. A copy whose columns or rows are all removed is unlinked.
/// An original that is cut apart becomes an ordinary copy, so that its prefab stays whole.
void remapCopies(Level& level, const LevelMap& map);

} // namespace diorama
