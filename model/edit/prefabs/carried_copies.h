#pragma once

#include "model/edit/level_map.h"
#include "model/edit/piece.h"
#include "model/edit/rooms/room_path.h"

// These functions keep copies linked when the part of a level that they lie in is moved or copied.
namespace diorama {

/// Returns the indices of the copies that lie completely in a region: in its cells, and on its layers.
std::vector<std::size_t> copiesWithin(const Project& project, const Level& level, const Region& region);

/// Removes the links of the copies that lie completely in a region.
void unlinkCopiesWithin(const Project& project, Level& level, const Region& region);

/// Returns a link with its outline, orientation and covered tiles at the end of a path.
PrefabCopy carriedLink(const Project& project, PrefabCopy copy, const RoomPath& path);

/// Call this after a region's tiles and objects were moved, flipped or rotated. `before` is the level as it was.
/// The copies within the region follow. They end up on top of the other copies, and cover the tiles they land on.
void carryCopies(const Project& project, const Level& before, Level& level, const Region& region,
                 const RoomPath& path);

/// Returns the links that belong with the `capturePiece` of a region. Their cells count from the piece's corner.
SharedList<PrefabCopy> captureLinks(const Project& project, const Level& level, const Region& region);
/// Links the copies in a piece that was just placed with its corner in `corner`. `before` is the level without the
/// piece. An original stays one only if it is intact and its prefab has no other.
void placeLinks(Project& project, const Level& before, const SharedList<PrefabCopy>& links,
                const PlacedPiece& placed, Vec2i corner);

/// Moves the level's copies with its columns and rows. A copy whose columns or rows are all removed is unlinked.
/// An original that is cut apart becomes an ordinary copy, so that its prefab stays whole.
void remapCopies(Level& level, const LevelMap& map);

} // namespace diorama
