#include "editor/tools/floating_room.h"

#include "editor/document/room_operations.h"

namespace diorama {

void FloatingRoom::begin(const Region& region) {
    fresh_ = {workspace_.project(), region};
    earlier_.reset();
    latest_.reset();
    for (auto stop = stops_.rbegin(); stop != stops_.rend() && !earlier_; ++stop)
        if (stop->level == workspace_.tabs().level()->id && stop->cells == region.cells &&
            stop->move.region.layers == region.layers && stop->project == fresh_.start)
            earlier_ = stop->move;
    if (!earlier_)
        setDown();
}

void FloatingRoom::moveBy(Gesture& gesture, Vec2i offset, bool copies) {
    if (!gesture.isOpen())
        return;
    // Copying leaves the room where it is now, and lifts the copy.
    const bool continues = earlier_ && !copies;
    Move move = continues ? *earlier_ : fresh_;
    move.offset = move.offset + offset;
    move.copies = move.copies || copies;
    const LevelId level = workspace_.tabs().level()->id;
    const CellSet cells = move.region.cells.movedBy(move.offset, workspace_.tabs().level()->cells());
    const Edit edit = RoomOperations(workspace_).moving(move.region, move.offset, move.copies);
    if (continues) {
        // These are two edits, so that prefab copies and drawn tiles are brought up to date from the start.
        gesture.update([&](Project& project) { project = move.start; });
        gesture.extend(edit);
    } else {
        gesture.update(edit);
    }
    workspace_.selection().selectCells(cells);
    latest_ = Stop{workspace_.project(), level, cells, move};
}

void FloatingRoom::end() {
    if (const std::optional<Stop> stop = std::exchange(latest_, {}))
        stops_.push_back(*stop);
}

} // namespace diorama
