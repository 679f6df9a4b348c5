#pragma once

#include "editor/tools/tile_tool.h"

namespace diorama {

/// Selects cells by rectangle, by magic wand or by same tile, and moves what is selected.
class CellSelectTool : public CellTool {
public:
    CellSelectTool(Workspace& workspace, ToolId id) : CellTool(workspace), id_(id) {}

    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override { workspace().selectCells({}); }
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool claims(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    bool grabs(const Pointer& pointer) const;
    const Cells& regionUnder(const Pointer& pointer);
    /// Shift adds to what was selected before the press, and Ctrl takes away.
    void combine(const Cells& cells, const Pointer& pressed);
    void moveBy(Gesture& gesture, const LayerChoice& choice, const CellSet& cells, Vec2i offset, bool copies);

    ToolId id_;
    RegionCache regions_;
    /// What was selected before the press.
    CellSet before_;
    std::optional<CellRange> box_;
};

} // namespace diorama
