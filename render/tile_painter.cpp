#include "render/tile_painter.h"

namespace diorama {
namespace {

constexpr int side = TileGrid::chunkSide;

/// Where cells fall in device pixels. Each edge is rounded once, so neighbours share it.
struct PixelGrid {
    Vec2i tileSize;
    double scale = 1;

    int pixel(double world) const { return static_cast<int>(std::floor(world * scale + 0.5)); }
    QPoint corner(Vec2i cell) const {
        return {pixel(1.0 * cell.x * tileSize.x), pixel(1.0 * cell.y * tileSize.y)};
    }
    QRect rect(const CellRange& cells) const { return {corner(cells.min), corner(cells.max) - QPoint(1, 1)}; }
    double cellPixels() const { return std::max(tileSize.x, tileSize.y) * scale; }

    /// A tile of its own size hangs from its cell's bottom-left corner.
    QRect tileRect(Vec2i cell, const TilePicture& picture) const {
        const Vec2i size = picture.size == Vec2i{} ? tileSize : picture.size;
        const double left = 1.0 * cell.x * tileSize.x + picture.offset.x;
        const double bottom = (cell.y + 1.0) * tileSize.y + picture.offset.y;
        return {QPoint(pixel(left), pixel(bottom - size.y)), QPoint(pixel(left + size.x) - 1, pixel(bottom) - 1)};
    }
};

void paintCells(QPainter& painter, QPoint origin, const PixelGrid& grid, const CellRange& cells,
                const TileLayer& layer, TileArt& art) {
    constexpr int largestCached = 256;
    forEachInOrder(cells, layer.order, [&](Vec2i at) {
        const Cell cell = layer.cells.at(at);
        if (cell.empty())
            return;
        const TilePicture& picture = art.picture(cell);
        const QRect target = grid.tileRect(at, picture).translated(origin);
        if (target.isEmpty())
            return;
        if (std::max(target.width(), target.height()) > largestCached)
            painter.drawImage(target, picture.image);
        else
            painter.drawImage(target.topLeft(), art.resizedPicture(cell, target.size()));
    });
}

/// For cells of a pixel or less: each pixel takes the average colour of the cell under it.
void paintAverages(QImage& image, const CellRange& cells, const TileGrid& layer, TileArt& art) {
    for (int y = 0; y < image.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const Vec2i offset{(2 * x + 1) * side / (2 * image.width()),
                               (2 * y + 1) * side / (2 * image.height())};
            if (const Cell cell = layer.at(cells.min + offset); !cell.empty())
                row[x] = art.picture(cell).average;
        }
    }
}

QImage renderChunk(const PixelGrid& grid, const CellRange& cells, const TileLayer& layer, TileArt& art) {
    const QRect area = grid.rect(cells);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (grid.cellPixels() <= 1) {
        paintAverages(image, cells, layer.cells, art);
    } else {
        QPainter painter(&image);
        paintCells(painter, -area.topLeft(), grid, cells, layer, art);
    }
    return image;
}

} // namespace

TilePainter::TilePainter(ImageStore& images) : images_(images), chunks_(qsizetype{96} << 20) {}

void TilePainter::clear() {
    chunks_.clear();
    art_.clear();
}

TileArt& TilePainter::artFor(const Project& project, const TileLayer& layer) {
    if (!tilesets_.sharesWith(project.tilesets)) {
        if (tilesets_ != project.tilesets)
            clear();
        tilesets_ = project.tilesets;
    }
    return art_.try_emplace(layer.tilesets, images_, project, layer.tilesets).first->second;
}

void TilePainter::paint(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                        const TileLayer& layer, double ticks) {
    TileArt& art = artFor(project, layer);
    art.setTime(ticks);
    const PixelGrid grid{tileSize, view.scale};

    const std::optional<int> overhangs = art.overhang(tileSize);
    const Box visible = view.visible().grown(overhangs.value_or(0));
    const CellRange cells = cellsUnder(visible, tileSize).clippedTo({{}, layer.cells.extent()});
    if (cells.empty())
        return;
    const QPoint origin(qRound(view.origin.x), qRound(view.origin.y));

    constexpr double largestInChunks = 16;
    if (grid.cellPixels() > largestInChunks || (overhangs && grid.cellPixels() > 1)) {
        paintCells(painter, origin, grid, cells, layer, art);
        return;
    }
    for (int y = cells.min.y / side; y * side < cells.max.y; ++y)
        for (int x = cells.min.x / side; x * side < cells.max.x; ++x) {
            const Shared<TileGrid::Chunk>& chunk = layer.cells.chunk({x, y});
            const CellRange range{{x * side, y * side}, {(x + 1) * side, (y + 1) * side}};
            if (chunk.isBlank() || grid.rect(range).isEmpty())
                continue;
            const ChunkKey key{&*chunk, &art, {x, y}, tileSize, view.scale};
            if (const ChunkImage* cached = chunks_.object(key);
                !cached || cached->phase.value_or(art.phase()) != art.phase()) {
                const std::size_t usesBefore = art.animatedUses();
                const QImage image = renderChunk(grid, range, layer, art);
                chunks_.insert(
                    key,
                    new ChunkImage{chunk, image,
                                   art.animatedUses() > usesBefore ? std::optional(art.phase()) : std::nullopt},
                    image.sizeInBytes() + qsizetype{sizeof(ChunkImage)});
            }
            painter.drawImage(origin + grid.corner(range.min), chunks_.object(key)->image);
        }
}

} // namespace diorama
