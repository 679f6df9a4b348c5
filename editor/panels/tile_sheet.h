#pragma once

#include "editor/tileset/sheet_layout.h"
#include "model/project/place.h"

#include <QAbstractScrollArea>

#include <set>

namespace diorama {

/// Shows a tileset's tiles for the user to choose from. Dragging selects a stamp, and Ctrl-click adds single tiles
/// to it.
class TileSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TileSheet(ImageStore& images);

    void showTiles(const Tileset& tileset, const std::vector<int>& chosen);
    /// Computes the layout again. Call it after the images have changed.
    void layOut();
    /// Turns marking mode on or off. In this mode the sheet shows collision shapes, and a drag emits `tileMarked`
    /// instead of `chosen`.
    void setMarking(bool marking);
    /// Returns a tile's rectangle in viewport coordinates.
    QRect rectOfTile(int tile) const { return rectOf(sheet_.cellOf(tile)); }

signals:
    void chosen(const diorama::Stamp& stamp);
    void tileMarked(int tile);
    void released();
    /// `at` is a position on the screen.
    void menuRequested(const diorama::TilePlace& tile, QPoint at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect rectOf(Vec2i cell) const;
    Vec2i cellUnder(QPoint point) const;
    void reveal(int tile);

    ImageStore& images_;
    SheetLayout sheet_;
    std::vector<int> chosen_;
    Vec2i cellSize_{32, 32};
    double zoom_ = 1;
    bool marking_ = false;
    /// The cell where the drag began. In marking mode, it is the cell that the drag was last over.
    std::optional<Vec2i> anchor_;
};

} // namespace diorama
