#pragma once

#include "editor/tileset/sheet_layout.h"

#include <QAbstractScrollArea>

#include <set>

namespace diorama {

/// A tileset's tiles to choose from. A drag chooses a stamp, and Ctrl-click adds single tiles to it.
class TileSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TileSheet(ImageStore& images);

    void showTiles(const Tileset& tileset, const std::vector<int>& chosen);
    /// After the images have changed.
    void layOut();
    /// While it marks, it shows collision, and a drag gives `stroked` rather than `chosen`.
    void setMarking(bool marking);
    /// In the viewport.
    QRect rectOfTile(int tile) const { return rectOf(sheet_.cellOf(tile)); }

signals:
    void chosen(const diorama::Stamp& stamp);
    void stroked(int tile);
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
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
    /// Where a drag began, or while marking where it last was.
    std::optional<Vec2i> anchor_;
};

} // namespace diorama
