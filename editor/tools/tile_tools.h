#pragma once

#include "editor/tools/tile_tool.h"

namespace diorama {

/// Implements the stamp brush, the terrain brush and the eraser.
class BrushTool : public TileTool {
public:
    BrushTool(Workspace& workspace, ToolId id) : TileTool(workspace), id_(id) {}
    void press(const Pointer& pointer) override;

private:
    PaintMode paintMode() const override;
    QString usageHint() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;

    bool paintsCorners() const { return terrainSet() && terrainSet()->kind == TerrainKind::Corner; }
    /// Returns true if the brush paints whole copies of the stamp, and so ignores the brush size.
    bool paintsWholeStamps() const;
    Vec2i size() const;
    /// Returns the top-left cell of the brush, or its top-left grid corner for a corner terrain.
    Vec2i brushPositionAt(const Pointer& pointer) const;
    /// Returns the dabs along the line from `from` to `position`. If `from` is empty, it returns one dab at
    /// `position`.
    std::vector<Dab> dabsTo(Vec2i position, const std::optional<Vec2i>& from) const;

    ToolId id_;
    std::optional<Vec2i> last_;
};

/// Paints a filled rectangle or ellipse by dragging.
class ShapeTool : public TileTool {
public:
    ShapeTool(Workspace& workspace, ToolId id) : TileTool(workspace), isEllipse_(id == ToolId::Ellipse) {}
    void press(const Pointer& pointer) override;

private:
    QString usageHint() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;

    bool isEllipse_;
    CellRange dragged_;
};

/// Fills the connected cells that have the same tile. With Shift, it replaces that tile in the whole layer.
class FillTool : public TileTool {
public:
    using TileTool::TileTool;
    void press(const Pointer& pointer) override;

private:
    QString usageHint() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;
    Dab dabAt(const Pointer& pointer);

    RegionCache regions_;
    /// The tiles that the layer shows, and the layer and revision that they belong to.
    TileGrid shown_;
    std::pair<LayerId, LevelRevision> shownFor_;
};

} // namespace diorama
