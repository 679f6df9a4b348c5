#pragma once

#include "editor/sprite/frame_editing.h"

#include <QAbstractScrollArea>

namespace diorama {

/// Shows the frames of a sprite's clip side by side. Under them is a row for each box and point.
class FrameStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FrameStrip(FrameEditing& editing);

    // These rectangles are in viewport coordinates.
    QRect rectOfFrame(std::size_t frame) const;
    QRect rectOfSwitch(std::size_t attachment, std::size_t frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void refresh();
    std::optional<std::size_t> frameUnder(QPoint point) const;
    std::optional<std::size_t> attachmentUnder(QPoint point) const;
    void paintFrame(QPainter& painter, const ClipFrame& frame, bool isSelected) const;
    void paintNames(QPainter& painter) const;

    FrameEditing& editing_;
    Workspace& workspace_;
    /// The width of the column of names, which is 0 for a sprite without boxes and points.
    int namesWidth_ = 0;
    QSize frameSize_;
    std::size_t revealed_ = 0;
    std::optional<QPoint> pressedAt_;
    /// While frames are dragged: the frame in front of which they would land.
    std::optional<std::size_t> dropBefore_;
};

} // namespace diorama
