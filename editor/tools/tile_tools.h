#pragma once

#include "editor/canvas/tool.h"
#include "editor/tools/layer_choice.h"

namespace diorama {

/// What the tools that change cells have in common: the layer, the ink, the preview and picking by right-click.
class TileTool : public Tool {
public:
    enum class Ink { Tile, Eraser };

    TileTool(Workspace& workspace, Ink ink) : Tool(workspace), ink_(ink) {}

    void rightClick(const Pointer& pointer) override;
    QString hint() const final;
    Qt::CursorShape cursor() const override;

protected:
    using Cells = std::vector<CellRange>;

    virtual QString usage() const = 0;

    bool erases() const { return ink_ == Ink::Eraser; }
    Vec2i cellUnder(const Pointer& pointer) const;

    /// Starts a drag that gets the cell under the mouse, now and on each move. Says why if it cannot.
    void startStroke(const QString& label, const Pointer& pointer, const std::function<void(Vec2i)>& stroke);

    /// The edit that inks these cells, during a stroke.
    Edit inking(const Cells& cells) const;

    /// Shows the ink on these cells, before the click.
    void preview(Overlay& overlay, const Cells& cells);

private:
    QString obstacle() const;

    Ink ink_;
    std::optional<LayerChoice> strokeLayer_;
};

/// The brush, and with the other ink the eraser.
class BrushTool : public TileTool {
public:
    using TileTool::TileTool;

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;

private:
    QString usage() const override;
    Cells lineTo(Vec2i cell, bool joined) const;

    std::optional<Vec2i> last_;
};

class RectangleTool : public TileTool {
public:
    explicit RectangleTool(Workspace& workspace) : TileTool(workspace, Ink::Tile) {}

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;

private:
    QString usage() const override;

    CellRange dragged_;
};

class FillTool : public TileTool {
public:
    explicit FillTool(Workspace& workspace) : TileTool(workspace, Ink::Tile) {}

    void press(const Pointer& pointer) override;
    void paintOverlay(Overlay& overlay) override;

private:
    QString usage() const override;
    const Cells& regionAt(Vec2i cell);

    /// The last region found, and what it was found in.
    Cells region_;
    TileGrid regionGrid_;
    Vec2i regionLevelSize_;
};

} // namespace diorama
