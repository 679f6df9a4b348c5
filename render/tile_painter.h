#pragma once

#include "render/tile_art.h"
#include "render/tile_pages.h"
#include "render/view.h"

#include <QPainter>

namespace diorama {

struct TileOptions {
    double ticks = 0;
    /// As for `TilePages`.
    std::uint64_t name = 0;
    /// Where frame follows frame, large tiles are worth keeping in pages too.
    bool isOnScreen = false;
    Backdrop backdrop{};
};

/// Draws tile layers on whole device pixels, so that no zoom shows seams. Small tiles come from cached pages.
class TilePainter {
public:
    explicit TilePainter(ImageStore& images) : images_(images) {}

    /// The view counts device pixels, and so must the painter. The layers go from back to front.
    void paint(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
               std::span<const TileLayer* const> layers, const TileOptions& options);
    void clear();

private:
    TileArt& artFor(const Project& project, const TileLayer& layer);

    ImageStore& images_;
    SharedList<Tileset> tilesets_;
    std::map<std::vector<TilesetId>, TileArt> art_;
    TilePages pages_;
};

} // namespace diorama
