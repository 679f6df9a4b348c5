#include "editor/panels/tile_sheet.h"

#include "editor/canvas/tool.h"
#include "editor/widgets/theme.h"
#include "model/edit/paint.h"
#include "model/edit/tilesets.h"
#include "render/qt_types.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace diorama {
namespace {

constexpr int sheetMargin = 6;
constexpr int colorColumns = 8;

QColor markColor(Collision collision) {
    return collision == Collision::Solid    ? theme().accent
           : collision == Collision::OneWay ? theme().warning
                                            : theme().danger;
}

} // namespace

TileSheet::TileSheet(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Tiles"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(80);
    connect(&workspace, &Workspace::changed, this, &TileSheet::refresh);
    connect(&workspace, &Workspace::imagesReloaded, this, &TileSheet::layOut);
}

void TileSheet::setMarking(bool marking) {
    marking_ = marking;
    viewport()->setCursor(marking ? Qt::CrossCursor : Qt::ArrowCursor);
    viewport()->update();
}

void TileSheet::refresh() {
    const Tileset* found = workspace_.project().tilesets.find(workspace_.tile().tileset);
    const Tileset tileset = found ? *found : Tileset();
    const bool moved = tileset.id != tileset_.id || chosen_ != workspace_.tile().tile;
    if (!moved && tileset == tileset_)
        return;
    tileset_ = tileset;
    chosen_ = workspace_.tile().tile;
    layOut();
    if (!moved)
        return;
    const QRect rect = rectOfTile(chosen_).adjusted(-sheetMargin, -sheetMargin, sheetMargin, sheetMargin);
    const auto reveal = [](QScrollBar* bar, int from, int to, int room) {
        bar->setValue(bar->value() + std::min(from, std::max(0, to - room)));
    };
    reveal(horizontalScrollBar(), rect.left(), rect.right(), viewport()->width());
    reveal(verticalScrollBar(), rect.top(), rect.bottom(), viewport()->height());
}

void TileSheet::layOut() {
    const auto colors = static_cast<int>(tileset_.tiles.size());
    grid_ = hasImage(tileset_)
                ? atlasGrid(tileset_, fromQt(workspace_.renderer().images().image(tileset_.image).size()))
                : Vec2i{colorColumns, (colors + colorColumns - 1) / colorColumns};
    const int room = width() - 2 * sheetMargin - verticalScrollBar()->sizeHint().width();
    const double side = std::clamp(room / std::max(1, grid_.x), 20, 64) * zoom_;
    const double aspect =
        hasImage(tileset_) ? std::clamp(1.0 * tileset_.tileSize.y / tileset_.tileSize.x, 0.25, 4.0) : 1;
    cellSize_ = {qRound(side), qRound(side * aspect)};
    const auto setSpan = [](QScrollBar* bar, int cells, int cell, int visible) {
        bar->setRange(0, std::max(0, cells * cell + 2 * sheetMargin - visible));
        bar->setPageStep(visible);
        bar->setSingleStep(cell / 2);
    };
    setSpan(horizontalScrollBar(), grid_.x, cellSize_.x, viewport()->width());
    setSpan(verticalScrollBar(), grid_.y, cellSize_.y, viewport()->height());
    viewport()->update();
}

void TileSheet::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

QRect TileSheet::rectOf(Vec2i cell) const {
    return {sheetMargin + cell.x * cellSize_.x - horizontalScrollBar()->value(),
            sheetMargin + cell.y * cellSize_.y - verticalScrollBar()->value(), cellSize_.x, cellSize_.y};
}

Vec2i TileSheet::cellOf(int tile) const {
    const int index = hasImage(tileset_) ? tile : static_cast<int>(tileset_.tiles.indexOf(tile).value_or(0));
    return {index % std::max(1, grid_.x), index / std::max(1, grid_.x)};
}

QRect TileSheet::rectOfTile(int tile) const {
    return rectOf(cellOf(tile));
}

std::optional<int> TileSheet::tileIn(Vec2i cell) const {
    if (!CellRange{{}, grid_}.contains(cell))
        return std::nullopt;
    const int index = cell.y * grid_.x + cell.x;
    if (hasImage(tileset_))
        return index <= limits::lastTile ? std::optional(index) : std::nullopt;
    const auto position = static_cast<std::size_t>(index);
    return position < tileset_.tiles.size() ? std::optional(tileset_.tiles[position].id) : std::nullopt;
}

Vec2i TileSheet::cellUnder(QPoint point) const {
    return cellAt(fromQt(QPointF(point - rectOf({}).topLeft())), cellSize_);
}

void TileSheet::paintTile(QPainter& painter, int tile, const QRect& rect) {
    const QRect inner = rect.adjusted(0, 0, -1, -1);
    painter.fillRect(inner, theme().hover);
    painter.drawImage(inner, resized(cutTile(workspace_.renderer().images(), &tileset_, tile).image,
                                     inner.size() * devicePixelRatioF()));
    const Collision collision = tileEntry(tileset_, tile).collision;
    if (marking_)
        painter.fillRect(inner, collision == Collision::None ? withAlpha(theme().panel, 110)
                                                             : withAlpha(markColor(collision), 130));
    if (collision == Collision::None)
        return;
    painter.setPen(Qt::white);
    painter.setBrush(markColor(collision));
    painter.drawRect(inner.right() - 7, inner.bottom() - 7, 5, 5);
}

void TileSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (grid_.x * grid_.y == 0) {
        painter.setPen(theme().mutedText);
        painter.drawText(
            viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
            tileset_.id.empty() ? tr("No tiles yet. Add a tileset with the + button above.")
            : hasImage(tileset_)
                ? tr("Its image is missing, or smaller than a tile. Select the tileset under Project to mend it.")
                : tr("No colours yet. Add one with the + button above."));
        return;
    }
    const CellRange visible = CellRange::between(cellUnder({}), cellUnder(viewport()->rect().bottomRight()));
    for (int y = visible.min.y; y < visible.max.y; ++y)
        for (int x = visible.min.x; x < visible.max.x; ++x)
            if (const std::optional<int> tile = tileIn({x, y}))
                paintTile(painter, *tile, rectOf({x, y}));
    if (marking_ && !hasFocus())
        return;
    const QRect chosen = rectOfTile(chosen_).adjusted(0, 0, -1, -1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().accent, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(chosen);
    painter.setPen(Qt::white);
    painter.drawRect(chosen.adjusted(1, 1, -2, -2));
}

void TileSheet::choose(int tile) {
    workspace_.select(TilePlace{tileset_.id, tile});
    if (!paintsTiles(workspace_.tool()))
        workspace_.setTool(ToolId::Brush);
}

void TileSheet::startMarking(int tile) {
    ink_ = tileEntry(tileset_, tile).collision == Collision::Solid ? Collision::None : Collision::Solid;
    lastMarked_ = cellOf(tile);
    stroke_.emplace(workspace_.document(), tr("Mark solid"));
    mark(tile);
}

void TileSheet::mark(int tile) {
    Tile entry = tileEntry(tileset_, tile);
    entry.collision = ink_;
    stroke_->extend([&](Project& project) { setTileEntry(*project.tilesets.edit(tileset_.id), entry); });
}

void TileSheet::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> tile = tileIn(cellUnder(event->pos()));
    if (!tile || event->button() != Qt::LeftButton)
        return;
    if (marking_)
        startMarking(*tile);
    else
        choose(*tile);
}

void TileSheet::mouseMoveEvent(QMouseEvent* event) {
    if (!stroke_)
        return;
    const Vec2i to = cellUnder(event->pos());
    for (const Vec2i cell : cellsOnLine(std::exchange(lastMarked_, to), to))
        if (const std::optional<int> tile = tileIn(cell))
            mark(*tile);
}

void TileSheet::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (stroke_)
        stroke_->commit();
    stroke_.reset();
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
    const Vec2 arrow = arrowDirection(*event);
    const std::optional<int> tile = tileIn(cellOf(chosen_) + Vec2i{qRound(arrow.x), qRound(arrow.y)});
    if (tile && arrow != Vec2{}) {
        choose(*tile);
    } else if (tile && marking_ && event->key() == Qt::Key_Space) {
        startMarking(*tile);
        mouseReleaseEvent(nullptr);
    } else {
        event->ignore();
    }
}

} // namespace diorama
