#pragma once

#include "model/edit/rooms/region.h"

namespace diorama {

/// The sum of any number of moves, flips and rotations of one rectangle of cells.
struct RoomPath {
    CellRange source;
    /// The top-left cell of the rectangle at the end.
    Vec2i corner;
    /// These are not reduced to one orientation, because two flips mirror text that two rotations do not.
    std::vector<StampTransform> transforms{};

    /// Adds a step whose source is the path's target. Transforms that undo each other are dropped.
    RoomPath followedBy(const RoomMap& step) const;
    /// Returns one map for each transform, or just the move if there is none.
    std::vector<RoomMap> steps() const;
    bool changesNothing() const { return corner == source.min && transforms.empty(); }

    CellRange target() const { return map(source); }
    CellRange map(CellRange cells) const;
    /// Maps a set of cells, without those that end up outside `room`.
    CellSet map(const CellSet& cells, const CellRange& room) const;
    Cell map(const Project& project, const std::vector<TilesetId>& tilesets, Cell cell) const;
};

/// Does as `rearrange` for a whole path. Nothing is touched or picked up on the way.
void rearrangeAlong(const Project& project, Level& level, const Region& region,
                    const std::vector<ObjectId>& objects, const RoomPath& path);

} // namespace diorama
