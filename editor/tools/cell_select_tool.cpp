#include "editor/tools/cell_select_tool.h"

#include "editor/canvas/object_marks.h"
#include "editor/document/room_operations.h"
#include "editor/widgets/theme.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"

namespace diorama {

bool CellSelectTool::wouldMoveSelection(const Pointer& pointer) const {
    return !pointer.shift() && !pointer.control() && workspace().selection().cells().contains(cellUnder(pointer));
}

const CellTool::Cells& CellSelectTool::regionUnder(const Pointer& pointer) {
    // An auto-layer's own cells are nearly all empty. The shapes that the user sees are those of its source.
    const TileLayer own = currentTiles();
    const TileLayer* source = isAutoLayer(own) && !own.tiling.sources.empty()
                                  ? findTiles(*workspace().tabs().level(), own.tiling.sources[0])
                                  : nullptr;
    return regions_.at(source ? source->cells : own.cells, workspace().tabs().level()->cells(), cellUnder(pointer),
                       id_ == ToolId::Wand ? RegionCache::MatchScope::Connected
                                           : RegionCache::MatchScope::Everywhere);
}

void CellSelectTool::combine(const Cells& cells, const Pointer& pressed) {
    CellSet selection = pressed.shift() || pressed.control() ? before_ : CellSet();
    for (const CellRange& range : cells)
        if (pressed.control())
            selection.remove(range);
        else
            selection.add(range.clippedTo(workspace().tabs().level()->cells()));
    FloatingRoom::dropAll(workspace());
    workspace().selection().selectCells(selection);
}

void CellSelectTool::startMoving(const Pointer& pointer, const FloatingRoom& room) {
    startDragFrom(pointer, tr("Move tiles"),
                  [this, room, project = workspace().project(), start = cellUnder(pointer)](const Pointer& now) {
                      const Vec2i offset = cellUnder(now) - start;
                      dragged_ = (now.control() && offset != Vec2i{} ? room.copyAbove(project) : room)
                                     .followedBy(RoomMap::moving(room.bounds(), offset));
                      RoomOperations(workspace()).show(gesture(), *dragged_);
                  });
}

void CellSelectTool::press(const Pointer& pointer) {
    before_ = workspace().selection().cells();
    box_.reset();
    dragged_.reset();
    const Vec2i start = cellUnder(pointer);
    if (wouldMoveSelection(pointer)) {
        if (const std::optional<FloatingRoom> room = RoomOperations(workspace()).lift())
            startMoving(pointer, *room);
    } else if (id_ == ToolId::Marquee) {
        // A plain click clears the selection. With Shift or Ctrl, a click adds or removes one cell.
        combine(pointer.shift() || pointer.control() ? Cells{CellRange::between(start, start)} : Cells(), pointer);
        startDragFrom(pointer, {}, [this, pointer, start](const Pointer& now) {
            box_ = CellRange::between(start, cellUnder(now));
            combine({*box_}, pointer);
        });
    } else {
        combine(regionUnder(pointer), pointer);
    }
}

void CellSelectTool::release(const Pointer& pointer) {
    const bool wasDragging = isDragging();
    // Another edit may have ended the gesture, and the project is then not what the drag made.
    const bool hasMovedRoom = wasDragging && gesture().isOpen();
    Tool::release(pointer);
    if (wasDragging && !box_)
        workspace().selection().recordCellMove(before_);
    if (const std::optional<FloatingRoom> room = std::exchange(dragged_, {}); room && hasMovedRoom)
        room->remember(workspace());
}

bool CellSelectTool::cancel() {
    if (!Tool::cancel())
        return false;
    if (workspace().tabs().place() == dragTab())
        workspace().selection().selectCells(before_);
    return true;
}

bool CellSelectTool::handlesKey(const QKeyEvent& key) const {
    return arrowDirection(key) != Vec2{} && !workspace().selection().cells().empty() && !isDragging();
}

void CellSelectTool::pressKey(const QKeyEvent& key) {
    RoomOperations rooms(workspace());
    if (const std::optional<FloatingRoom> room = rooms.lift())
        rooms.move(tr("Move tiles"),
                   room->followedBy(RoomMap::moving(room->bounds(), cellAt(arrowDirection(key), {1, 1}))));
}

void CellSelectTool::paintTakenObjects(Overlay& overlay) {
    // During a move, the selection passes over objects that it does not take.
    if (workspace().selection().cells().empty() || (isDragging() && !box_))
        return;
    const Project& project = workspace().project();
    const Level& level = *workspace().tabs().level();
    const Region region = roomSelectionOf(workspace()).region;
    const std::optional<FloatingRoom> floating = FloatingRoom::find(workspace(), region);
    const std::vector<ObjectId> ids = floating ? floating->objects(level) : objectsIn(project, level, region);
    constexpr std::size_t maxOutlined = 2000;
    if (ids.empty() || ids.size() > maxOutlined)
        return;
    const std::unordered_set<ObjectId> taken(ids.begin(), ids.end());
    resolved(project, level).forEachObject([&](const Object& object) {
        if (taken.contains(object.id))
            paintObjectOutline(overlay, project, object, theme().accent);
    });
}

void CellSelectTool::paintOverlay(Overlay& overlay) {
    paintTakenObjects(overlay);
    if (!pointer())
        return;
    const Vec2i cell = cellUnder(*pointer());
    if (isDragging() && box_)
        overlay.tag(pointer()->at, tr("%1 × %2").arg(box_->size().x).arg(box_->size().y), theme().accent);
    else if (!isDragging() && !wouldMoveSelection(*pointer()))
        shade(overlay,
              id_ == ToolId::Marquee
                  ? Cells{CellRange::between(cell, cell).clippedTo(workspace().tabs().level()->cells())}
                  : regionUnder(*pointer()),
              withAlpha(pointer()->control() ? theme().danger : theme().accent, 60));
}

QString CellSelectTool::hint() const {
    if (isDragging())
        return box_ ? tr("Release to select · Esc cancels")
                    : tr("Release to drop the tiles · hold Ctrl to copy them · Esc cancels");
    const RoomSelection room = roomSelectionOf(workspace());
    QStringList names;
    for (const LayerId& layer : room.region.layers)
        names.prepend(toQt(layer));
    if (pointer() && wouldMoveSelection(*pointer()))
        return tr("Drag or use the arrow keys to move %1 · X and Y flip · Z rotates · Ctrl+C copies · Delete "
                  "erases · Esc deselects")
            .arg(!room.isRoom || names.isEmpty() ? tr("the tiles")
                 : names.size() <= 3             ? tr("“%1”").arg(names.join(tr("”, “")))
                                                 : tr("%1 layers").arg(names.size()));
    return tr("%1 · Shift adds · Ctrl subtracts · select several layers to take them all")
        .arg(id_ == ToolId::Marquee ? tr("Drag to select tiles")
             : id_ == ToolId::Wand  ? tr("Click to select connected cells with the same tile")
                                    : tr("Click to select every cell in the layer with the same tile"));
}

Qt::CursorShape CellSelectTool::cursor() const {
    return pointer() && wouldMoveSelection(*pointer()) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

} // namespace diorama
