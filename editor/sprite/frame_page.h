#pragma once

#include "editor/sprite/frame_files.h"

#include <QAbstractScrollArea>

namespace diorama {

/// Shows the frames of a sheet with the clips that use them. The user drags over frames to make a clip.
class FramePage : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FramePage(const FrameFiles& files);

    void showCells(std::vector<FrameCell> cells, Vec2i frameSize);
    void showClips(std::vector<CellClip> clips, std::optional<std::size_t> current);
    /// Returns a cell's rectangle in viewport coordinates.
    QRect rectOfCell(std::size_t cell) const;

    static QColor colorOfClip(std::size_t index);

signals:
    void chosen(std::size_t first, std::size_t last);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    std::size_t cellNearest(QPoint point) const;
    void paintClip(QPainter& painter, const CellClip& clip, const QColor& color, bool isCurrent) const;

    const FrameFiles& files_;
    std::vector<FrameCell> cells_;
    Vec2i frameSize_{1, 1};
    std::vector<CellClip> clips_;
    std::optional<std::size_t> current_;
    double scale_ = 1;
    QSize cellSize_;
    QPoint corner_;
    /// The cell that the mouse or the keyboard is on, and the cell at which a drag or a Shift selection began.
    std::size_t cursor_ = 0;
    std::optional<std::size_t> anchor_;
};

} // namespace diorama
