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
    Vec2i offset{};
};

/// Unflipped. A colour tile is one pixel, and a tile that is missing is the placeholder.
QImage tileImage(ImageStore& images, const Tileset* tileset, int tile);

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

    /// Whether any tile reaches out of a cell of this size, and if so how far at most.
    std::optional<int> overhang(Vec2i cellSize) const;

    /// Chooses the frames that animated tiles show.
    void setTime(double ticks);
    /// The same for two times at which all tiles show the same frames.
    std::uint64_t phase() const { return phase_; }
    bool isAnimated(Cell cell) const { return animations_.contains(Cell(cell.slot(), cell.tile()).bits()); }

private:
    Cell shownFor(Cell cell) const;
    const TilePicture& stillPicture(Cell cell);

    ImageStore& images_;
    std::vector<std::optional<Tileset>> tilesets_;
    int longestSide_ = 0;
    int longestOffset_ = 0;
    /// Each animated tile, as a cell with no flips, and its frame now.
    struct Animation {
        Tile tile;
        int frame = 0;
    };
    std::unordered_map<std::uint32_t, Animation> animations_;
    std::uint64_t phase_ = 0;

    std::unordered_map<std::uint32_t, TilePicture> pictures_;
    QCache<std::uint64_t, QImage> resized_;
};

} // namespace diorama
