#include "editor/sprite/frame_page.h"

#include "editor/canvas/tool.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace diorama {

namespace {

constexpr int framePageMargin = 8;
constexpr int frameCellGap = 2;
/// The room under each frame, for the band that names its clip.
constexpr int clipBandHeight = 16;

} // namespace

FramePage::FramePage(const FrameFiles& files) : files_(files) {
    setAccessibleName(tr("Frames"));
    setAccessibleDescription(tr("Select frames with Shift and the arrow keys. Space makes them a clip."));
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(520, 380);
    viewport()->setCursor(Qt::CrossCursor);
}

QColor FramePage::colorOfClip(std::size_t index) {
    constexpr auto colors = std::to_array<QRgb>({0x5cd98a, 0xf0b232, 0x56c2f5, 0xff8a8a, 0xc39bff, 0xd7e05a});
    return QColor::fromRgb(colors[index % colors.size()]);
}

void FramePage::showCells(std::vector<FrameCell> cells, Vec2i frameSize) {
    cells_ = std::move(cells);
    frameSize_ = frameSize;
    cursor_ = 0;
    anchor_.reset();
    layOut();
}

void FramePage::showClips(std::vector<CellClip> clips, std::optional<std::size_t> current) {
    clips_ = std::move(clips);
    current_ = current;
    viewport()->update();
}

void FramePage::layOut() {
    Vec2i grid{1, 1};
    for (const FrameCell& cell : cells_)
        grid = {std::max(grid.x, cell.place.x + 1), std::max(grid.y, cell.place.y + 1)};
    const QSize room = size() - QSize(1, 1) * (2 * framePageMargin);
    const double fitting = std::min((1.0 * room.width() / grid.x - frameCellGap) / frameSize_.x,
                                    (1.0 * room.height() / grid.y - frameCellGap - clipBandHeight) / frameSize_.y);
    const double longerSide = std::max(frameSize_.x, frameSize_.y);
    scale_ = std::clamp(fitting, 32 / longerSide, 160 / longerSide);
    scale_ = scale_ > 2 ? std::floor(scale_) : scale_;
    cellSize_ = QSize(static_cast<int>(frameSize_.x * scale_) + frameCellGap,
                      static_cast<int>(frameSize_.y * scale_) + frameCellGap + clipBandHeight);
    const QSize spare = viewport()->size() - QSize(grid.x * cellSize_.width(), grid.y * cellSize_.height());
    corner_ = {std::max(framePageMargin, spare.width() / 2), std::max(framePageMargin, spare.height() / 2)};
    horizontalScrollBar()->setRange(0, std::max(0, 2 * framePageMargin - spare.width()));
    verticalScrollBar()->setRange(0, std::max(0, 2 * framePageMargin - spare.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(cellSize_.height() / 3);
    viewport()->update();
}

QRect FramePage::rectOfCell(std::size_t cell) const {
    const Vec2i place = cells_.at(cell).place;
    return {corner_ + QPoint(place.x * cellSize_.width() - horizontalScrollBar()->value(),
                             place.y * cellSize_.height() - verticalScrollBar()->value()),
            cellSize_ - QSize(frameCellGap, frameCellGap + clipBandHeight)};
}

std::size_t FramePage::cellNearest(QPoint point) const {
    const auto distanceTo = [&](std::size_t cell) {
        const QPoint offset = rectOfCell(cell).adjusted(0, 0, 0, clipBandHeight).center() - point;
        return std::pair(std::abs(offset.y()), std::abs(offset.x()));
    };
    std::size_t nearest = 0;
    for (std::size_t cell = 1; cell < cells_.size(); ++cell)
        nearest = distanceTo(cell) < distanceTo(nearest) ? cell : nearest;
    return nearest;
}

void FramePage::paintClip(QPainter& painter, const CellClip& clip, const QColor& color, bool isCurrent) const {
    std::map<int, QRect> rows;
    for (const std::size_t cell : cellsOfClip(cells_, clip))
        rows[cells_[cell].place.y] |= rectOfCell(cell);
    for (const auto& [row, rect] : rows) {
        const QRect band(rect.left(), rect.bottom() + 1, rect.width(), clipBandHeight - 2);
        painter.fillRect(band, color);
        painter.setPen(Qt::black);
        painter.drawText(band.adjusted(4, -2, 0, 2), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(clip.name, Qt::ElideRight, band.width() - 4));
        painter.setPen(QPen(color, isCurrent ? 2 : 1));
        painter.drawRect(rect.adjusted(0, 0, -1, 0));
    }
}

void FramePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().canvas);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale_ < 1);
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const FrameCell& cell = cells_[index];
        const QRect rect = rectOfCell(index);
        if (!rect.intersects(viewport()->rect()))
            continue;
        painter.fillRect(rect, withAlpha(theme().hover, cell.isEmpty ? 80 : 255));
        const QSizeF size = QSizeF(toQt(cell.region).size()) * scale_;
        painter.drawImage(
            QRectF({rect.left() + (rect.width() - size.width()) / 2, rect.bottom() + 1 - size.height()}, size),
            files_.files()[cell.file].image, toQt(cell.region));
    }
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    for (std::size_t index = 0; index < clips_.size(); ++index)
        paintClip(painter, clips_[index], colorOfClip(index), false);
    if (current_)
        paintClip(painter, clips_.at(*current_), colorOfClip(*current_), true);
    if (anchor_)
        paintClip(painter, {tr("New clip"), *anchor_, cursor_}, theme().accent.lighter(130), true);
    if (hasFocus() && !cells_.empty()) {
        painter.setPen(QPen(theme().text, 1, Qt::DotLine));
        painter.drawRect(rectOfCell(cursor_).adjusted(2, 2, -3, -3));
    }
}

void FramePage::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !cells_.empty())
        anchor_ = cursor_ = cellNearest(event->pos());
    viewport()->update();
}

void FramePage::mouseMoveEvent(QMouseEvent* event) {
    if (anchor_)
        cursor_ = cellNearest(event->pos());
    viewport()->update();
}

void FramePage::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<std::size_t> first = std::exchange(anchor_, {}))
        emit chosen(*first, cursor_);
    viewport()->update();
}

bool FramePage::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

void FramePage::keyPressEvent(QKeyEvent* event) {
    if (const Vec2 arrow = arrowDirection(*event); arrow != Vec2{} && !cells_.empty()) {
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(anchor_.value_or(cursor_))
                                                                 : std::nullopt;
        if (arrow.y != 0)
            cursor_ = cellNearest(rectOfCell(cursor_).center() + QPoint(0, signOf(arrow.y) * cellSize_.height()));
        else
            cursor_ =
                arrow.x > 0 ? std::min(cursor_ + 1, cells_.size() - 1) : std::max<std::size_t>(cursor_, 1) - 1;
        const QRect rect = rectOfCell(cursor_).adjusted(0, 0, 0, clipBandHeight);
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                        std::min(rect.left(), std::max(0, rect.right() - viewport()->width())));
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      std::min(rect.top(), std::max(0, rect.bottom() - viewport()->height())));
    } else if (event->key() == Qt::Key_Space && !cells_.empty()) {
        emit chosen(std::exchange(anchor_, {}).value_or(cursor_), cursor_);
    } else if (event->key() != Qt::Key_Escape || !std::exchange(anchor_, {})) {
        event->ignore();
    }
    viewport()->update();
}

} // namespace diorama
