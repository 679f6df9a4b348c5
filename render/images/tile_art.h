#pragma once

#include "render/images/image_store.h"

#include <QCache>

#include <unordered_map>

namespace diorama {

/// The image of one tile. It is copied out of its atlas, so that the pixels of neighbouring tiles cannot bleed in.
struct CellImage {
    QImage image;
    /// The tile's size in the level. Zero means that the tile fills its cell, whatever the cell's size is.
    Vec2i size;
    /// The tile's average colour, premultiplied. It is drawn instead of the image when the tile covers a pixel or
    /// less.
    QRgb average = 0;
    Vec2i offset{};
};

/// Returns a tile's image without flips. A colour tile is one pixel, and a missing tile is the placeholder image.
QImage tileImage(ImageStore& images, const Tileset* tileset, int tile);

/// Works like `tileImage`, for a block of tiles whose top-left tile is `tile`.
QImage blockImage(ImageStore& images, const Tileset* tileset, int tile, Vec2i block);

CellImage cutTile(ImageStore& images, const Tileset* tileset, int tile, Flips flips = {});

QImage flipped(QImage image, Flips flips);

/// Returns the image at a new size. It stays crisp when it is enlarged, and is smoothed when it is reduced.
QImage resized(const QImage& image, QSize size);

/// Caches the cell images for all the layers that use the same list of tilesets.
class TileArt {
public:
    TileArt(ImageStore& images, const SharedList<Tileset>& all, const std::vector<TilesetId>& tilesets);

    const CellImage& cellImage(Cell cell);

    /// Returns a cell's image at a size in device pixels. The reference is valid until the next call.
    const QImage& resizedImage(Cell cell, QSize size);

    /// Returns the maximum distance that a tile can extend beyond a cell of this size, or nothing if all tiles
    /// stay inside their cells.
    std::optional<int> overhang(Vec2i cellSize) const;

    /// Sets the time, which selects the frames that animated tiles show.
    void setTime(double ticks);
    /// Returns a hash of the current animation frames. Two times have the same phase if every tile shows the same
    /// frame at both.
    std::uint64_t phase() const { return phase_; }
    bool isAnimated(Cell cell) const { return animations_.contains(Cell(cell.slot(), cell.tile()).bits()); }

private:
    Cell shownFor(Cell cell) const;
    const CellImage& stillImage(Cell cell);

    ImageStore& images_;
    std::vector<std::optional<Tileset>> tilesets_;
    int longestSide_ = 0;
    int longestOffset_ = 0;
    /// An animated tile and its current frame. `animations_` is keyed by the tile's cell without flips.
    struct Animation {
        Tile tile;
        int frame = 0;
    };
    std::unordered_map<std::uint32_t, Animation> animations_;
    std::uint64_t phase_ = 0;

    std::unordered_map<std::uint32_t, CellImage> cellImages_;
    QCache<std::uint64_t, QImage> resized_;
};

} // namespace diorama
