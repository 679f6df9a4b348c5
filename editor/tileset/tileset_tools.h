#pragma once

#include "editor/canvas/tool.h"
#include "editor/tileset/layout_spread.h"
#include "editor/tileset/tileset_stage.h"

namespace diorama {

/// Selects the tiles that the Inspector edits.
class ChooseTilesTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool handlesKey(const QKeyEvent& key) const override { return arrowDirection(key) != Vec2{}; }
    void pressKey(const QKeyEvent& key) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Paints the collision type that is selected in the Palette onto tiles.
class MarkCollisionTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override { mark(pointer, workspace().palette().paintSettings().collision); }
    void rightClick(const Pointer& pointer) override { mark(pointer, Collision::None); }
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    void mark(const Pointer& start, Collision collision);
};

/// Paints the selected terrain onto the corners and edges of tiles.
class MarkTerrainTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override { mark(pointer, 0); }
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    void mark(const Pointer& start, TerrainNumber terrain);
};

/// Marks all the tiles of a new terrain with one click, using a standard layout.
class PlaceLayoutTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    bool cancel() override;
    bool handlesKey(const QKeyEvent& key) const override { return key.key() == Qt::Key_G && !key.modifiers(); }
    void pressKey(const QKeyEvent& key) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// Returns the cells in which the layout's tiles would go.
    LayoutSpread spreadAt(const Pointer& pointer) const;

    /// The gap between the tiles, if the user has chosen one. Otherwise, it is read from the sheet.
    std::optional<int> chosenGap_;
};

/// Activates PlaceLayoutTool for the layout with this index in `terrainLayouts()`. If the tileset is exactly the
/// layout's size, this marks the tileset's tiles immediately instead.
void useTerrainLayout(Workspace& workspace, std::size_t index);

} // namespace diorama
