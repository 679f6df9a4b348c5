#pragma once

#include "editor/document/workspace.h"

#include <QAbstractScrollArea>

namespace diorama {

/// The chosen tileset's tiles, laid out as in its image. A click chooses one, or marks it solid.
class TileSheet : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TileSheet(Workspace& workspace);

    void setMarking(bool marking);
    /// In the viewport.
    QRect rectOfTile(int tile) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void layOut();
    QRect rectOf(Vec2i cell) const;
    Vec2i cellOf(int tile) const;
    std::optional<int> tileIn(Vec2i cell) const;
    Vec2i cellUnder(QPoint point) const;
    void choose(int tile);
    void startMarking(int tile);
    void mark(int tile);
    void paintTile(QPainter& painter, int tile, const QRect& rect);

    Workspace& workspace_;
    /// What is shown.
    Tileset tileset_;
    int chosen_ = 0;
    Vec2i grid_;
    Vec2i cellSize_{32, 32};
    double zoom_ = 1;
    bool marking_ = false;
    std::optional<Gesture> stroke_;
    Collision ink_ = Collision::Solid;
    Vec2i lastMarked_;
};

} // namespace diorama
