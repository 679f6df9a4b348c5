#pragma once

#include "editor/canvas/tool.h"
#include "editor/tileset/tileset_stage.h"

namespace diorama {

/// Selects the tiles that the inspector edits.
class ChooseTilesTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    bool claims(const QKeyEvent& key) const override { return arrowDirection(key) != Vec2{}; }
    void pressKey(const QKeyEvent& key) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
};

/// Paints the palette's collision onto tiles.
class MarkCollisionTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override { mark(pointer, workspace().ink().collision); }
    void rightClick(const Pointer& pointer) override { mark(pointer, Collision::None); }
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    void mark(const Pointer& start, Collision collision);
};

/// Paints the chosen terrain onto tiles' corners and edges.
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

/// Marks a whole terrain at once, from a standard layout.
class PlaceLayoutTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;
    QString hint() const override;

private:
    /// The layout's top-left cell.
    Vec2i cornerAt(const Pointer& pointer) const;
};

/// Starts the tool, or marks the tileset at once if it is just the layout's size.
void useTerrainLayout(Workspace& workspace, std::size_t layout);

} // namespace diorama
