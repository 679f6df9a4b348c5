#include "render/tile_pages.h"

#include "model/core/hash.h"
#include "render/qt_types.h"
#include "render/tile_raster.h"

#include <QPainter>

namespace diorama {
namespace {

constexpr int pageSide = 128;

CellRange pagesUnder(const QRect& pixels) {
    return cellsUnder({fromQt(QPointF(pixels.topLeft())), fromQt(QRectF(pixels).bottomRight())},
                      {pageSide, pageSide});
}

/// The least range that holds all the differences within one chunk.
CellRange cellsApart(const TileGrid& first, const TileGrid& second, const CellRange& chunk) {
    CellRange apart{chunk.max, chunk.min};
    chunk.forEach([&](Vec2i at) {
        if (first.at(at) != second.at(at))
            apart = {{std::min(apart.min.x, at.x), std::min(apart.min.y, at.y)},
                     {std::max(apart.max.x, at.x + 1), std::max(apart.max.y, at.y + 1)}};
    });
    return apart;
}

} // namespace

TilePages::TilePages() : books_(1024), pages_(qsizetype{96} << 20) {}

void TilePages::clear() {
    books_.clear();
    pages_.clear();
}

std::uint64_t TilePages::revise(const PixelGrid& grid, std::span<const LayerWithArt> layers, std::uint64_t name) {
    const std::uint64_t key =
        Hasher().word(name).number(grid.scale).number(grid.tileSize.x).number(grid.tileSize.y).value();
    const auto hasSameArt = [](const TileLayer& before, const LayerWithArt& now) {
        return before.tilesets == now.layer->tilesets && before.order == now.layer->order;
    };
    Book* book = books_.object(key);
    if (!book || !std::ranges::equal(book->layers, layers, hasSameArt)) {
        book = new Book{++lastNumber_, {}};
        for (const LayerWithArt& entry : layers)
            book->layers.push_back(*entry.layer);
        books_.insert(key, book);
        return lastNumber_;
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const std::vector<CellRange> changed =
            layers[index].layer->cells.chunksApartFrom(book->layers[index].cells);
        const int reach = grid.pixel(layers[index].art->overhang(grid.tileSize).value_or(0)) + 1;
        const bool spansPages = grid.cellPixels() * TileGrid::chunkSide > pageSide && changed.size() < 100;
        for (const CellRange& chunk : changed)
            if (const CellRange cells =
                    spansPages ? cellsApart(layers[index].layer->cells, book->layers[index].cells, chunk) : chunk;
                !cells.empty())
                pagesUnder(grid.rect(cells).adjusted(-reach, -reach, reach, reach)).forEach([&](Vec2i page) {
                    pages_.remove({book->number, {page.x, page.y}});
                });
        if (!changed.empty())
            book->layers[index] = *layers[index].layer;
    }
    return book->number;
}

void TilePages::paint(QPainter& painter, QPoint origin, const QRect& area, const PixelGrid& grid,
                      std::span<const LayerWithArt> layers, std::uint64_t name, const Backdrop& backdrop) {
    const CellRange shown = pagesUnder(area);
    const QRect paged(origin + QPoint(shown.min.x, shown.min.y) * pageSide,
                      QSize(shown.size().x, shown.size().y) * pageSide);
    for (const QRect& bare : QRegion(backdrop.area).subtracted(paged))
        painter.fillRect(bare, backdrop.color);
    const std::uint64_t book = revise(grid, layers, name);
    Hasher phase;
    for (const LayerWithArt& entry : layers)
        phase.word(entry.art->phase());

    std::vector<TileRaster> rasters;
    const auto drawPage = [&](const QRect& place) {
        while (rasters.size() < layers.size())
            rasters.emplace_back(*layers[rasters.size()].layer, *layers[rasters.size()].art, grid);
        Page page;
        for (TileRaster& raster : rasters) {
            if (raster.isBlankIn(place))
                continue;
            if (page.image.isNull()) {
                page.image = QImage(place.size(), QImage::Format_ARGB32_Premultiplied);
                page.image.fill(Qt::transparent);
            }
            if (raster.draw(surfaceOf(page.image), place))
                page.phase = phase.value();
        }
        // Qt copies an opaque picture, rather than blend it.
        if (!page.image.isNull() &&
            std::ranges::all_of(pixelsOf(page.image), [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            page.image.reinterpretAsFormat(QImage::Format_RGB32);
        return page;
    };
    shown.forEach([&](Vec2i at) {
        const PageKey key{book, {at.x, at.y}};
        const QRect place(key.second * pageSide, QSize(pageSide, pageSide));
        const Page* const kept = pages_.object(key);
        const bool isGood = kept && kept->phase.value_or(phase.value()) == phase.value();
        const Page page = isGood ? *kept : drawPage(place);
        if (!isGood)
            pages_.insert(key, new Page(page), page.image.sizeInBytes() + 256);
        if (const QRect behind = place.translated(origin) & backdrop.area;
            !behind.isEmpty() && page.image.format() != QImage::Format_RGB32)
            painter.fillRect(behind, backdrop.color);
        if (!page.image.isNull())
            painter.drawImage(origin + place.topLeft(), page.image);
    });
}

} // namespace diorama
