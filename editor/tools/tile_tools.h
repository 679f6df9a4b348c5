#pragma once

#include "editor/tools/tile_tool.h"

namespace diorama {

/// The stamp brush, the terrain brush and the eraser.
class BrushTool : public TileTool {
public:
    BrushTool(Workspace& workspace, ToolId id) : TileTool(workspace), id_(id) {}
    void press(const Pointer& pointer) override;

private:
    Medium medium() const override;
    QString usage() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;

    bool paintsCorners() const { return terrainSet() && terrainSet()->kind == TerrainKind::Corner; }
    Vec2i size() const;
    /// The top-left cell or corner of the brush.
    Vec2i placeUnder(const Pointer& pointer) const;
    /// From the last place, if there is one, to `place`.
    std::vector<Dab> dabsTo(Vec2i place, const std::optional<Vec2i>& from) const;

    ToolId id_;
    std::optional<Vec2i> last_;
};

/// Drags out a filled rectangle or ellipse.
class ShapeTool : public TileTool {
public:
    ShapeTool(Workspace& workspace, ToolId id) : TileTool(workspace), isEllipse_(id == ToolId::Ellipse) {}
    void press(const Pointer& pointer) override;

private:
    QString usage() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;

    bool isEllipse_;
    CellRange dragged_;
};

class FillTool : public TileTool {
public:
    using TileTool::TileTool;
    void press(const Pointer& pointer) override;

private:
    QString usage() const override;
    void paintPreview(Overlay& overlay, const Pointer& pointer) override;
    Dab dabAt(const Pointer& pointer);

    RegionCache regions_;
};

} // namespace diorama
