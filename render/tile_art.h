#pragma once

#include "render/image_store.h"

#include <QCache>

#include <unordered_map>

namespace diorama {

/// One tile, cut from its atlas so that no neighbour's pixels can bleed in.
struct TilePicture {
    QImage image;
    /// Its size in the level; zero if it fills its cell, whatever size that has.
    Vec2i size;
    /// Premultiplied; stands for the tile when it is a pixel or less.
    QRgb average = 0;
};

TilePicture cutTile(ImageStore& images, const Tileset* tileset, int tile, Flips flips = {});

/// Crisp when enlarged, smooth when reduced.
QImage resized(const QImage& image, QSize size);

/// The pictures of the cells of layers that list the same tilesets.
class TileArt {
public:
    TileArt(ImageStore& images, const Project& project, const std::vector<TilesetId>& tilesets);

    const TilePicture& picture(Cell cell);

    /// The picture at a size in device pixels. The reference lasts until the next call.
    const QImage& resizedPicture(Cell cell, QSize size);

    /// The longest side of any tile that has a size of its own, across and down.
    Vec2i largestTile() const { return largestTile_; }

private:
    ImageStore& images_;
    std::vector<std::optional<Tileset>> tilesets_;
    Vec2i largestTile_;
    std::unordered_map<std::uint32_t, TilePicture> pictures_;
    QCache<std::uint64_t, QImage> resized_;
};

} // namespace diorama
