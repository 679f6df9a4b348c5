#pragma once

#include "editor/canvas/tool.h"
#include "editor/document/target_layer.h"
#include "editor/tools/piece_preview.h"
#include "model/edit/tiles/cell_set.h"

namespace diorama {

/// The base class of tools that work on the cells of a tile layer.
class CellTool : public Tool {
public:
    using Tool::Tool;

protected:
    using Cells = std::vector<CellRange>;

    /// Returns the pointer's position in the layer's coordinates, clamped so that it is not too far outside the
    /// level.
    Vec2 pointIn(const Pointer& pointer) const;
    Vec2i cellUnder(const Pointer& pointer) const {
        return cellAt(pointIn(pointer), workspace().tabs().level()->tileSize);
    }
    virtual TargetLayer targetLayer() const { return {workspace().tabs(), TileLayer()}; }
    /// Returns the tile layer that the tool works on, or an empty one if the level has no tile layer.
    TileLayer currentTiles() const;
    /// Returns the overlay's view, adjusted to the layer's coordinates.
    View layerView(const Overlay& overlay) const;
    void shade(Overlay& overlay, const Cells& cells, const QColor& color) const;
};

/// Finds the cells that have the same tile as the cell under the mouse, and caches them while the mouse stays
/// inside that region.
class RegionCache {
public:
    enum class MatchScope { Connected, Everywhere };
    const std::vector<CellRange>& at(const TileGrid& grid, const CellRange& room, Vec2i cell, MatchScope scope);

private:
    std::vector<CellRange> region_;
    TileGrid grid_;
    CellRange room_;
    MatchScope scope_ = MatchScope::Connected;
};

/// The base class of tools that change cells. It applies the current stamp or terrain, limits painting to the
/// selection, draws the preview, and picks tiles with the right mouse button.
class TileTool : public CellTool {
public:
    using CellTool::CellTool;

    void rightClick(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void paintOverlay(Overlay& overlay) final;
    QString hint() const final;
    Qt::CursorShape cursor() const override;

protected:
    enum class PaintMode { Stamp, Terrain, Eraser };

    /// One application of the brush, within a stroke.
    struct Dab {
        /// The cells to paint. If `areCorners` is true, they are corners of the grid, for a corner terrain.
        Cells cells;
        /// The cell in which a stamp's top-left tile goes.
        Vec2i origin;
        bool areCorners = false;
    };

    virtual PaintMode paintMode() const {
        return workspace().palette().paintSettings().isTerrain() ? PaintMode::Terrain : PaintMode::Stamp;
    }
    TargetLayer targetLayer() const override;
    /// Returns the tiles that the layer shows. On an auto-layer, those include the tiles that its rules drew.
    TileLayer shownTiles() const;
    virtual QString usageHint() const = 0;
    virtual void paintPreview(Overlay& overlay, const Pointer& pointer) = 0;

    /// Returns the selected terrain's set, or null unless the tool paints terrain.
    const TerrainSet* terrainSet() const;
    /// Returns whether the tool paints a stamp of several layers.
    bool paintsRoom() const;
    /// Starts a drag that makes one undo step named `label`, and calls `stroke` immediately and for each mouse
    /// move. If painting is not possible, this tells the user why instead.
    void startStroke(const QString& label, const Pointer& pointer, const Drag& stroke);
    /// Returns the edit that paints `dabs`. It may be used only during a stroke.
    Edit paintEdit(const std::vector<Dab>& dabs);
    /// Draws what painting `dabs` would do, before the user clicks.
    void preview(Overlay& overlay, const std::vector<Dab>& dabs);

private:
    /// Returns a message that says why the tool cannot paint, or an empty string if it can.
    QString blockedReason() const;
    Cells masked(const Dab& dab) const;
    /// Paints one dab on the layer. Returns false if the terrain has no tiles to paint it with.
    bool apply(TileLayer& layer, const Dab& dab) const;
    void pickTile(const Pointer& pointer);
    /// Returns what a dab of a stamp of several layers puts into the level, and the cell for its corner.
    std::pair<Piece, Vec2i> pieceFor(const Dab& dab) const;
    void paintRoom(Project& project, const std::vector<Dab>& dabs);
    void previewRoom(Overlay& overlay, const std::vector<Dab>& dabs);
    /// Returns the start of the hint, which says what is special about the layer that the tool paints on.
    QString layerHint() const;

    std::optional<TargetLayer> strokeLayer_;
    /// The seed for random tiles. It changes only after a stroke, so that the preview shows exactly what a click
    /// will paint.
    Seed seed_{};
    std::optional<CellRange> captured_;
    PiecePreview piecePreview_;
};

} // namespace diorama
