#pragma once

#include "editor/document/floating_room.h"
#include "editor/tools/tile_tool.h"

namespace diorama {

/// Selects cells with a rectangle, with the magic wand, or by matching tile. It also moves what is in those cells
/// on the selected layers.
class CellSelectTool : public CellTool {
public:
    CellSelectTool(Workspace& workspace, ToolId id) : CellTool(workspace), id_(id) {}

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override { emit workspace().selection().menuRequested(pointer.at); }
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    bool wouldMoveSelection(const Pointer& pointer) const;
    const Cells& regionUnder(const Pointer& pointer);
    /// Selects `cells`. With Shift they are added to the previous selection, and with Ctrl they are removed from
    /// it.
    void combine(const Cells& cells, const Pointer& pressed);
    void startMoving(const Pointer& pointer, const FloatingRoom& room);
    /// Outlines the objects that go with the selected cells.
    void paintTakenObjects(Overlay& overlay);

    ToolId id_;
    RegionCache regions_;
    /// The cells that were selected before the mouse button was pressed.
    CellSet before_;
    std::optional<CellRange> box_;
    /// The room as the current drag has moved it.
    std::optional<FloatingRoom> dragged_;
};

} // namespace diorama
