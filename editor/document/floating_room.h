#pragma once

#include "editor/document/workspace.h"
#include "model/edit/piece.h"
#include "model/edit/rooms/room_path.h"

namespace diorama {

/// The contents of the selected cells, from their first move until other cells are selected. Each move, flip or
/// rotation is redone from the project as it was before the first. So the room keeps its own tiles and objects,
/// and whatever it passes over comes back.
class FloatingRoom {
public:
    /// Picks up a region of the current level.
    FloatingRoom(const Workspace& workspace, Region region);

    /// Returns the room that was left in this region, unless the project has changed since.
    static std::optional<FloatingRoom> find(Workspace& workspace, const Region& region);
    /// Call this when the room's edit is done and its cells are selected, so that `find` returns it.
    void remember(Workspace& workspace) const;
    /// Makes all rooms ordinary parts of their levels.
    static void dropAll(Workspace& workspace);

    /// Returns the room's rectangle, which may reach out of the level.
    CellRange bounds() const { return path_.target(); }
    /// Returns the room's cells that lie in the level.
    CellSet cells() const { return path_.map(region_.cells, level().cells()); }
    /// Returns the room's objects in the level that it floats in.
    std::vector<ObjectId> objects(const Level& shown) const;

    FloatingRoom followedBy(const RoomMap& step) const;
    /// Returns a copy of the room that floats above `project`.
    FloatingRoom copyAbove(const Project& project) const;

    /// Returns the project with the room in its new place. If it `erases`, its empty cells replace tiles too.
    Project placed(bool erases) const;
    Project withoutRoom() const;
    /// Returns the level with the room in its new place, but with nothing else in the room's cells.
    Level alone() const;

private:
    const Level& level() const { return *start_.levels.find(level_); }
    void placeIn(Project& project, Level& level, bool erases) const;
    Project edited(const std::function<void(Project&, Level&)>& edit) const;

    Project start_;
    LevelId level_;
    Region region_;
    RoomPath path_;
    /// If the room is a copy, this is what it holds. Its source then stays in place.
    std::optional<Piece> copy_;
    /// The links of the prefab copies in `copy_`.
    SharedList<PrefabCopy> links_;
};

} // namespace diorama
