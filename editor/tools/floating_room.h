#pragma once

#include "editor/document/workspace.h"
#include "model/edit/rooms/region.h"

namespace diorama {

/// Moves the selected cells so that they float: each further move starts from the project as it was before the
/// first. So a room gives back what it covered, and picks up nothing on its way. Any other edit sets it down.
class FloatingRoom {
public:
    explicit FloatingRoom(Workspace& workspace) : workspace_(workspace) {}

    /// Starts a drag or a nudge of the selected region.
    void begin(const Region& region);
    /// `offset` is counted from where the region was at `begin`.
    void moveBy(Gesture& gesture, Vec2i offset, bool copies);
    /// Call this after the gesture has been committed.
    void end();
    void setDown() { stops_.clear(); }

private:
    struct Move {
        Project start;
        Region region;
        Vec2i offset{};
        bool copies = false;
    };

    /// A place at which the room has rested. Undo can return to any of them.
    struct Stop {
        Project project;
        LevelId level;
        CellSet cells;
        Move move;
    };

    Workspace& workspace_;
    std::vector<Stop> stops_;
    /// A move that starts where `begin` found the room, and the earlier move that brought it there.
    Move fresh_;
    std::optional<Move> earlier_;
    std::optional<Stop> latest_;
};

} // namespace diorama
