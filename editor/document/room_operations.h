#pragma once

#include "editor/document/floating_room.h"
#include "editor/document/room_selection.h"
#include "model/edit/piece.h"
#include "model/edit/rooms/lines.h"
#include "model/edit/world_map.h"

#include <QCoreApplication>

namespace diorama {

/// The user's setting that makes the empty cells of a room erase the tiles that they are put on.
inline constexpr const char* roomsEraseSetting = "rooms/erase";

/// The edits of the selected cells on all selected layers, and of whole rows and columns. Each edit is one undo
/// step. If an edit is not possible, or leaves a locked layer alone, the user is told.
class RoomOperations {
    Q_DECLARE_TR_FUNCTIONS(RoomOperations)

public:
    explicit RoomOperations(Workspace& workspace) : workspace_(workspace) {}

    void selectAllLayers();
    /// Adds a layer to the selected ones, or takes it out unless it is the only one.
    void toggleSelected(const LayerId& layer);

    /// Returns the selected cells on the layers that may be edited, or nothing if there is no such layer.
    std::optional<Region> editableRegion();
    /// Makes a stamp of some cells of the selected layers. Returns nothing if they hold no tile and no object.
    std::optional<Stamp> capture(const CellSet& cells);
    /// Returns the links of the prefab copies that a `capture` of the selected cells holds.
    SharedList<PrefabCopy> captureSelectedLinks();
    /// Returns the room that floats in the selected cells, or picks one up. Returns nothing if no layer may be
    /// edited.
    std::optional<FloatingRoom> lift();
    /// Shows a room in its new place, and selects its cells.
    void show(Gesture& gesture, const FloatingRoom& room);
    /// Puts a room in its new place as one undo step. It goes on floating.
    void move(const QString& label, const FloatingRoom& room);
    void transform(StampTransform transform);
    void clear(const QString& label);
    /// Places a piece in the current level of a project that is being edited. If the user wants rooms to erase
    /// what they cover, the cells `covered` are emptied first. `links` are the piece's `captureLinks`.
    void place(Project& project, const Piece& piece, Vec2i corner, const CellSet& covered = {},
               const SharedList<PrefabCopy>& links = {});

    /// With a `fixed` edge, the levels beyond the opposite edge move along with it.
    void insertLines(const Lines& lines, LineFill fill, std::optional<FixedEdge> fixed);
    void deleteLines(const Lines& lines, std::optional<FixedEdge> fixed);
    /// Tells the user if the current level now overlaps another one, which it did not in `before`.
    void reportOverlap(const Project& before);

private:
    void editLines(const QString& label, Axis axis, std::optional<FixedEdge> fixed,
                   const std::function<void(Project&, const LevelId&)>& edit);
    void reportLocked(const std::vector<LayerId>& layers);

    Workspace& workspace_;
};

} // namespace diorama
