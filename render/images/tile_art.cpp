#include "render/images/tile_art.h"

#include "model/core/hash.h"
#include "model/project/tiles/tile_block.h"
#include "render/qt_types.h"

#include <QPainter>

namespace diorama {
namespace {

/// Returns a tile's own image. Returns a null image for a colour tile or a missing tile.
QImage artOf(ImageStore& images, const Tileset* tileset, int tile) {
    if (!tileset)
        return {};
    const Tile* entry = hasImage(*tileset) ? nullptr : tileset->tiles.find(tile);
    const ImagePath& path = entry ? entry->image : tileset->image;
    if (path.empty())
        return {};
    const Vec2i size = fromQt(images.image(path).size());
    const CellRange region = entry ? regionOf(*entry, size) : atlasRegion(*tileset, size, tile);
    return region.empty() ? QImage() : images.cutOut(path, region, tileset->transparent);
}

} // namespace

QImage flipped(QImage image, Flips flips) {
    if (flips.diagonal)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return image.transformed(QTransform::fromScale(flips.horizontal ? -1 : 1, flips.vertical ? -1 : 1));
}

QImage resized(const QImage& image, QSize size) {
    const bool shrinks = size.width() < image.width() || size.height() < image.height();
    return image.scaled(size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage tileImage(ImageStore& images, const Tileset* tileset, int tile) {
    if (QImage art = artOf(images, tileset, tile); !art.isNull())
        return art;
    const Tile* entry = tileset && !hasImage(*tileset) ? tileset->tiles.find(tile) : nullptr;
    if (!entry || !entry->image.empty())
        return placeholderImage();
    QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
    dot.fill(toQt(entry->color));
    return dot;
}

QImage blockImage(ImageStore& images, const Tileset* tileset, int tile, Vec2i block) {
    if (block == Vec2i{1, 1} || !tileset || !hasImage(*tileset))
        return tileImage(images, tileset, tile);
    const std::vector<CellRange> regions =
        blockRegions(*tileset, fromQt(images.image(tileset->image).size()), tile, block);
    if (regions.empty())
        return placeholderImage();
    if (tileset->spacing == 0)
        return images.cutOut(tileset->image, regions.front().joinedWith(regions.back()), tileset->transparent);
    const Vec2i side = tileset->tileSize;
    QImage joined(block.x * side.x, block.y * side.y, QImage::Format_ARGB32_Premultiplied);
    joined.fill(Qt::transparent);
    QPainter painter(&joined);
    auto region = regions.begin();
    CellRange{{}, block}.forEach([&](Vec2i cell) {
        painter.drawImage(cell.x * side.x, cell.y * side.y,
                          images.cutOut(tileset->image, *region++, tileset->transparent));
    });
    return joined;
}

CellImage cutTile(ImageStore& images, const Tileset* tileset, int tile, Flips flips) {
    const QImage image = flipped(tileImage(images, tileset, tile), flips);
    const QImage dot = resized(image, {1, 1});
    return {image, artOf(images, tileset, tile).isNull() ? Vec2i{} : fromQt(image.size()),
            *reinterpret_cast<const QRgb*>(dot.constBits()), tileset ? tileset->offset : Vec2i{}};
}

TileArt::TileArt(ImageStore& images, const SharedList<Tileset>& all, const std::vector<TilesetId>& tilesets)
    : images_(images), resized_(qsizetype{32} << 20) {
    for (const TilesetId& id : tilesets) {
        const Tileset* tileset = all.find(id);
        tilesets_.push_back(tileset ? std::optional(*tileset) : std::nullopt);
        if (!tileset)
            continue;
        longestOffset_ = std::max({longestOffset_, std::abs(tileset->offset.x), std::abs(tileset->offset.y)});
        if (hasImage(*tileset))
            longestSide_ = std::max({longestSide_, tileset->tileSize.x, tileset->tileSize.y});
        for (const Tile& tile : tileset->tiles) {
            if (!tile.frames.empty())
                animations_[Cell(tilesets_.size() - 1, tile.id).bits()] = {tile, tile.id};
            const Vec2i size =
                tile.image.empty() ? Vec2i{} : regionOf(tile, fromQt(images.image(tile.image).size())).size();
            longestSide_ = std::max({longestSide_, size.x, size.y});
        }
    }
}

std::optional<int> TileArt::overhang(Vec2i cellSize) const {
    // A rotated tile can extend as far as its longer side, both horizontally and vertically.
    return longestOffset_ > 0 || longestSide_ > std::min(cellSize.x, cellSize.y)
               ? std::optional(longestSide_ + longestOffset_)
               : std::nullopt;
}

void TileArt::setTime(double ticks) {
    phase_ = 0;
    for (auto& [cell, animation] : animations_) {
        animation.frame = frameAt(animation.tile, ticks);
        phase_ += Hasher().word(cell).number(animation.frame).value();
    }
}

Cell TileArt::shownFor(Cell cell) const {
    const auto found =
        animations_.empty() ? animations_.end() : animations_.find(Cell(cell.slot(), cell.tile()).bits());
    if (found == animations_.end())
        return cell;

    return {cell.slot(), found->second.frame, cell.flips()};
}

const CellImage& TileArt::cellImage(Cell cell) {
    return stillImage(shownFor(cell));
}

const CellImage& TileArt::stillImage(Cell cell) {
    const auto [found, isNew] = cellImages_.try_emplace(cell.bits());
    if (isNew) {
        const std::optional<Tileset>& tileset = tilesets_.at(cell.slot());
        found->second = cutTile(images_, tileset ? &*tileset : nullptr, cell.tile(), cell.flips());
    }
    return found->second;
}

const QImage& TileArt::resizedImage(Cell cell, QSize size) {
    cell = shownFor(cell);
    const std::uint64_t key = std::uint64_t{cell.bits()} << 32U | static_cast<std::uint64_t>(size.width()) << 16U |
                              static_cast<std::uint64_t>(size.height());
    if (!resized_.contains(key)) {
        const QImage image =
            resized(stillImage(cell).image, size).convertedTo(QImage::Format_ARGB32_Premultiplied);
        resized_.insert(key, new QImage(image), std::min(image.sizeInBytes(), resized_.maxCost()));
    }
    return *resized_.object(key);
}

} // namespace diorama
