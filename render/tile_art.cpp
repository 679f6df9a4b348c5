#include "render/tile_art.h"

#include "render/qt_types.h"

namespace diorama {
namespace {

QImage flipped(QImage image, Flips flips) {
    if (flips.diagonal)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return image.transformed(QTransform::fromScale(flips.horizontal ? -1 : 1, flips.vertical ? -1 : 1));
}

TilePicture pictureOf(const QImage& image, Vec2i size) {
    const QImage dot = resized(image, {1, 1});
    return {image, size, *reinterpret_cast<const QRgb*>(dot.constBits())};
}

} // namespace

QImage resized(const QImage& image, QSize size) {
    const bool shrinks = size.width() < image.width() || size.height() < image.height();
    return image.scaled(size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

TilePicture cutTile(ImageStore& images, const Tileset* tileset, int tile, Flips flips) {
    if (tileset && hasImage(*tileset)) {
        const QImage& atlas = images.image(tileset->image);
        if (const CellRange region = atlasRegion(*tileset, fromQt(atlas.size()), tile); !region.empty()) {
            const QImage image = flipped(atlas.copy(toQt(region)), flips);
            return pictureOf(image, fromQt(image.size()));
        }
    } else if (const Tile* entry = tileset ? tileset->tiles.find(tile) : nullptr) {
        QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
        dot.fill(toQt(entry->color));
        return pictureOf(dot, {});
    }
    return pictureOf(placeholderImage(), {});
}

TileArt::TileArt(ImageStore& images, const Project& project, const std::vector<TilesetId>& tilesets)
    : images_(images), resized_(qsizetype{32} << 20) {
    for (const TilesetId& id : tilesets) {
        const Tileset* tileset = project.tilesets.find(id);
        tilesets_.push_back(tileset ? std::optional(*tileset) : std::nullopt);
        if (tileset && hasImage(*tileset))
            largestTile_ = {std::max(largestTile_.x, tileset->tileSize.x),
                            std::max(largestTile_.y, tileset->tileSize.y)};
    }
}

const TilePicture& TileArt::picture(Cell cell) {
    const auto [found, isNew] = pictures_.try_emplace(cell.bits());
    if (isNew) {
        const std::optional<Tileset>& tileset = tilesets_.at(cell.slot());
        found->second = cutTile(images_, tileset ? &*tileset : nullptr, cell.tile(), cell.flips());
    }
    return found->second;
}

const QImage& TileArt::resizedPicture(Cell cell, QSize size) {
    const std::uint64_t key = std::uint64_t{cell.bits()} << 32U | static_cast<std::uint64_t>(size.width()) << 16U |
                              static_cast<std::uint64_t>(size.height());
    if (!resized_.contains(key)) {
        const QImage image = resized(picture(cell).image, size);
        resized_.insert(key, new QImage(image), std::min(image.sizeInBytes(), resized_.maxCost()));
    }
    return *resized_.object(key);
}

} // namespace diorama
