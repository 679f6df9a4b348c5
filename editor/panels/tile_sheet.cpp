#include "editor/panels/tile_sheet.h"

#include "editor/canvas/collision_marks.h"
#include "editor/canvas/tool.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/tilesets.h"
#include "render/qt_types.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace diorama {
namespace {

constexpr int sheetMargin = 6;

} // namespace

TileSheet::TileSheet(ImageStore& images) : images_(images) {
    setAccessibleName(tr("Tiles"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(80);
}

void TileSheet::setMarking(bool marking) {
    marking_ = marking;
    viewport()->setCursor(marking ? Qt::CrossCursor : Qt::ArrowCursor);
    viewport()->update();
}

void TileSheet::showTiles(const Tileset& tileset, const std::vector<int>& chosen) {
    const bool moved = tileset.id != sheet_.tileset().id || chosen != chosen_;
    if (!moved && tileset == sheet_.tileset())
        return;
    sheet_ = SheetLayout(images_, tileset);
    chosen_ = chosen;
    layOut();
    if (moved && !anchor_ && !chosen.empty())
        reveal(chosen.back());
}

void TileSheet::reveal(int tile) {
    const QRect rect = rectOfTile(tile).adjusted(-sheetMargin, -sheetMargin, sheetMargin, sheetMargin);
    const auto scroll = [](QScrollBar* bar, int from, int to, int availableSize) {
        if (from >= 0 && to <= availableSize)
            return;
        // Related tiles lie side by side, so the next one is brought into view too.
        const int extra = std::clamp((availableSize - (to - from)) / 2, 0, to - from);
        bar->setValue(bar->value() + std::min(from - extra, std::max(0, to + extra - availableSize)));
    };
    scroll(horizontalScrollBar(), rect.left(), rect.right(), viewport()->width());
    scroll(verticalScrollBar(), rect.top(), rect.bottom(), viewport()->height());
}

void TileSheet::layOut() {
    sheet_ = SheetLayout(images_, Tileset(sheet_.tileset()));
    const int availableSize = width() - 2 * sheetMargin - verticalScrollBar()->sizeHint().width();
    const double side = std::clamp(availableSize / std::max(1, sheet_.grid().x), 16, 64) * zoom_;
    cellSize_ = {qRound(side),
                 qRound(side * std::clamp(1.0 * sheet_.cellSize().y / sheet_.cellSize().x, 0.25, 4.0))};
    const auto setSpan = [](QScrollBar* bar, int cells, int cell, int visible) {
        bar->setRange(0, std::max(0, cells * cell + 2 * sheetMargin - visible));
        bar->setPageStep(visible);
        bar->setSingleStep(cell / 2);
    };
    setSpan(horizontalScrollBar(), sheet_.grid().x, cellSize_.x, viewport()->width());
    setSpan(verticalScrollBar(), sheet_.grid().y, cellSize_.y, viewport()->height());
    viewport()->update();
}

QRect TileSheet::rectOf(Vec2i cell) const {
    return {sheetMargin + cell.x * cellSize_.x - horizontalScrollBar()->value(),
            sheetMargin + cell.y * cellSize_.y - verticalScrollBar()->value(), cellSize_.x, cellSize_.y};
}

Vec2i TileSheet::cellUnder(QPoint point) const {
    return cellAt(fromQt(QPointF(point - rectOf({}).topLeft())), cellSize_);
}

void TileSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    const Tileset& tileset = sheet_.tileset();
    if (!sheet_.tileIn({})) {
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         tileset.id.empty()  ? tr("No tiles yet. Add a tileset with the + button above.")
                         : hasImage(tileset) ? tr("The tileset's image is missing or smaller than one tile. To "
                                                  "fix it, click the tileset in the Project panel.")
                                             : tr("No tiles yet. Add one with the + button above."));
        return;
    }
    CellRange::between(cellUnder({}), cellUnder(viewport()->rect().bottomRight())).forEach([&](Vec2i cell) {
        const std::optional<int> tile = sheet_.tileIn(cell);
        if (!tile)
            return;
        const QRect rect = rectOf(cell);
        painter.fillRect(rect, (cell.x + cell.y) % 2 == 0 ? theme().hover : theme().border);
        paintTileIn(painter, rect, images_, &tileset, *tile);
        if (marking_)
            paintCollisionMark(painter, rect, tileEntry(tileset, *tile).collision);
    });
    if (marking_ && !hasFocus())
        return;
    QRegion region;
    for (const int tile : chosen_)
        region += rectOfTile(tile);
    QPainterPath outline;
    outline.addRegion(region);
    painter.strokePath(outline.simplified(), QPen(theme().accent, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline.simplified(), QPen(Qt::white, 1));
}

void TileSheet::mousePressEvent(QMouseEvent* event) {
    // A click here does not take the focus. Pending text must be committed first, or it would be applied to the
    // newly selected tile.
    finishTyping();
    const std::optional<int> tile = sheet_.tileIn(cellUnder(event->pos()));
    if (!tile || event->button() != Qt::LeftButton)
        return;
    if (!marking_ && event->modifiers().testFlag(Qt::ControlModifier)) {
        std::vector<int> tiles = chosen_;
        if (tiles.size() < 2 || std::erase(tiles, *tile) == 0)
            tiles.push_back(*tile);
        emit chosen(rowOfTiles(sheet_.tileset().id, tiles));
        return;
    }
    anchor_ = cellUnder(event->pos());
    mouseMoveEvent(event);
}

void TileSheet::mouseMoveEvent(QMouseEvent* event) {
    if (!anchor_)
        return;
    const Vec2i to = cellUnder(event->pos());
    if (!marking_) {
        emit chosen(sheet_.stampOf(CellRange::between(*anchor_, to)));
        return;
    }
    for (const Vec2i cell : cellsOnLine(*std::exchange(anchor_, to), to))
        if (const std::optional<int> tile = sheet_.tileIn(cell))
            emit tileMarked(*tile);
}

void TileSheet::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(anchor_, {}))
        emit released();
}

void TileSheet::contextMenuEvent(QContextMenuEvent* event) {
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard && !chosen_.empty();
    const QPoint at = isByKey ? rectOfTile(chosen_.front()).center() : event->pos();
    if (const std::optional<int> tile = sheet_.tileIn(cellUnder(at)))
        emit menuRequested({sheet_.tileset().id, *tile}, viewport()->mapToGlobal(at));
}

void TileSheet::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    zoom_ = std::clamp(zoom_ * std::exp2(event->angleDelta().y() / 480.0), 0.5, 4.0);
    layOut();
}

void TileSheet::keyPressEvent(QKeyEvent* event) {
    const Vec2i arrow = cellAt(arrowDirection(*event), {1, 1});
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const Vec2i first = sheet_.cellOf(chosen_.empty() ? 0 : chosen_.front());
    const Vec2i to = (extends && !chosen_.empty() ? sheet_.cellOf(chosen_.back()) : first) + arrow;
    if (sheet_.tileIn(to) && arrow != Vec2i{}) {
        emit chosen(sheet_.stampOf(CellRange::between(extends ? first : to, to)));
    } else if (sheet_.tileIn(first) && marking_ && event->key() == Qt::Key_Space) {
        emit tileMarked(*sheet_.tileIn(first));
        emit released();
    } else {
        event->ignore();
    }
}

} // namespace diorama
