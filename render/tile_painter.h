#pragma once

#include "render/tile_art.h"
#include "render/view.h"

#include <QPainter>

namespace diorama {

/// Draws tile layers on whole device pixels, so that no zoom shows seams. Small tiles come from cached chunks.
class TilePainter {
public:
    explicit TilePainter(ImageStore& images);

    /// The view counts device pixels, and so must the painter.
    void paint(QPainter& painter, const View& view, const Project& project, Vec2i tileSize, const TileLayer& layer,
               double ticks);
    void clear();

private:
    struct ChunkKey {
        const void* cells = nullptr;
        const TileArt* art = nullptr;
        Vec2i position;
        Vec2i tileSize;
        double scale = 1;

        bool operator==(const ChunkKey&) const = default;
        friend size_t qHash(const ChunkKey& key, size_t seed) {
            return qHashMulti(seed, key.cells, key.position.x, key.position.y, key.scale);
        }
    };

    struct ChunkImage {
        /// Held so that no other chunk can get its address.
        Shared<TileGrid::Chunk> cells;
        QImage image;
        /// Empty unless it shows an animated tile.
        std::optional<std::uint64_t> phase;
    };

    TileArt& artFor(const Project& project, const TileLayer& layer);

    ImageStore& images_;
    SharedList<Tileset> tilesets_;
    std::map<std::vector<TilesetId>, TileArt> art_;
    QCache<ChunkKey, ChunkImage> chunks_;
};

} // namespace diorama
