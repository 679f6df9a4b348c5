#include "render/painter/tile_pages.h"

#include "model/core/hash.h"
#include "render/qt_types.h"
#include "render/raster/tile_raster.h"

#include <QPainter>

namespace diorama {
namespace {

constexpr int pageSide = 128;

CellRange pagesUnder(const QRect& pixels) {
    return cellsUnder({fromQt(QPointF(pixels.topLeft())), fromQt(QRectF(pixels).bottomRight())},
                      {pageSide, pageSide});
}

/// Returns the smallest range that contains all the cells of one chunk that differ between the two grids.
CellRange differingCells(const TileGrid& first, const TileGrid& second, const CellRange& chunk) {
    CellRange differing{chunk.max, chunk.min};
    chunk.forEach([&](Vec2i at) {
        if (first.at(at) != second.at(at))
            differing = {{std::min(differing.min.x, at.x), std::min(differing.min.y, at.y)},
                         {std::max(differing.max.x, at.x + 1), std::max(differing.max.y, at.y + 1)}};
    });
    return differing;
}

/// Copying an opaque page in every frame is much faster than filling behind a translucent one and blending it.
QImage blendedOnto(QRgb color, const QImage& image) {
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(color);
    QPainter(&opaque).drawImage(0, 0, image);
    return opaque;
}

} // namespace

TilePages::TilePages() : pageSets_(1024), pages_(qsizetype{96} << 20) {}

void TilePages::clear() {
    pageSets_.clear();
    pages_.clear();
}

std::uint64_t TilePages::dropStalePages(const PixelGrid& grid, std::span<const LayerWithArt> layers,
                                        std::uint64_t cacheKey) {
    const std::uint64_t key =
        Hasher().word(cacheKey).number(grid.scale).number(grid.tileSize.x).number(grid.tileSize.y).value();
    const auto hasSameArt = [](const TileLayer& before, const LayerWithArt& now) {
        return before.tilesets == now.layer->tilesets && before.order == now.layer->order;
    };
    PageSet* pageSet = pageSets_.object(key);
    if (!pageSet || !std::ranges::equal(pageSet->layers, layers, hasSameArt)) {
        pageSet = new PageSet{++lastNumber_, {}};
        for (const LayerWithArt& entry : layers)
            pageSet->layers.push_back(*entry.layer);
        pageSets_.insert(key, pageSet);
        return lastNumber_;
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const std::vector<CellRange> changed =
            layers[index].layer->cells.chunksNotSharedWith(pageSet->layers[index].cells);
        const int reach = grid.pixel(layers[index].art->overhang(grid.tileSize).value_or(0)) + 1;
        const bool spansPages = grid.cellPixels() * TileGrid::chunkSide > pageSide && changed.size() < 100;
        for (const CellRange& chunk : changed)
            if (const CellRange cells =
                    spansPages ? differingCells(layers[index].layer->cells, pageSet->layers[index].cells, chunk)
                               : chunk;
                !cells.empty())
                pagesUnder(grid.rect(cells).adjusted(-reach, -reach, reach, reach)).forEach([&](Vec2i page) {
                    pages_.remove({pageSet->number, {page.x, page.y}});
                });
        if (!changed.empty())
            pageSet->layers[index] = *layers[index].layer;
    }
    return pageSet->number;
}

void TilePages::paint(QPainter& painter, QPoint origin, const QRect& area, const PixelGrid& grid,
                      std::span<const LayerWithArt> layers, std::uint64_t cacheKey, const Backdrop& backdrop) {
    const CellRange shown = pagesUnder(area);
    const QRect paged(origin + QPoint(shown.min.x, shown.min.y) * pageSide,
                      QSize(shown.size().x, shown.size().y) * pageSide);
    for (const QRect& bare : QRegion(backdrop.area).subtracted(paged))
        painter.fillRect(bare, backdrop.color);
    const std::uint64_t pageSet = dropStalePages(grid, layers, cacheKey);
    Hasher phase;
    for (const LayerWithArt& entry : layers)
        phase.word(entry.art->phase());

    std::vector<TileRaster> rasters;
    const auto drawPage = [&](const QRect& target, std::optional<QRgb> behind) {
        while (rasters.size() < layers.size())
            rasters.emplace_back(*layers[rasters.size()].layer, *layers[rasters.size()].art, grid);
        Page page;
        for (TileRaster& raster : rasters) {
            if (raster.isBlankIn(target))
                continue;
            if (page.image.isNull()) {
                page.image = QImage(target.size(), QImage::Format_ARGB32_Premultiplied);
                page.image.fill(Qt::transparent);
            }
            if (raster.draw(surfaceOf(page.image), target))
                page.phase = phase.value();
        }
        // An opaque page is marked as opaque, so that Qt copies it instead of blending it.
        if (!page.image.isNull() &&
            std::ranges::all_of(pixelsOf(page.image), [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            page.image.reinterpretAsFormat(QImage::Format_RGB32);
        else if (!page.image.isNull() && behind) {
            page.image = blendedOnto(*behind, page.image);
            page.backdrop = behind;
        }
        return page;
    };
    shown.forEach([&](Vec2i at) {
        const PageKey key{pageSet, {at.x, at.y}};
        const QRect target(key.second * pageSide, QSize(pageSide, pageSide));
        const Page* const kept = pages_.object(key);
        const bool isOnBackdrop =
            backdrop.color.alpha() == 255 && backdrop.area.contains(target.translated(origin));
        const std::optional<QRgb> color = isOnBackdrop ? std::optional(backdrop.color.rgb()) : std::nullopt;
        const bool isGood = kept && kept->phase.value_or(phase.value()) == phase.value() &&
                            (!kept->backdrop || kept->backdrop == color);
        const Page page = isGood ? *kept : drawPage(target, color);
        if (!isGood)
            pages_.insert(key, new Page(page), page.image.sizeInBytes() + 256);
        if (const QRect behind = target.translated(origin) & backdrop.area;
            !behind.isEmpty() && page.image.format() != QImage::Format_RGB32)
            painter.fillRect(behind, backdrop.color);
        if (!page.image.isNull())
            painter.drawImage(origin + target.topLeft(), page.image);
    });
}

} // namespace diorama
