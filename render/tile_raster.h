#pragma once

#include "model/core/memo.h"
#include "render/pixel_grid.h"
#include "render/pixels.h"

namespace diorama {

/// Lays one layer's small tiles on pictures, pixel by pixel. It lasts for one frame.
class TileRaster {
public:
    TileRaster(const TileLayer& layer, TileArt& art, const PixelGrid& grid);

    /// Whether nothing of the layer can show in these pixels.
    bool isBlankIn(const QRect& area) const;
    /// The surface stands for `area`. True if an animated tile was drawn.
    bool draw(const Surface& surface, const QRect& area);

private:
    struct Look {
        const TilePicture* picture = nullptr;
        bool isAnimated = false;
        bool fillsCell = false;
        /// Rounding gives a tile one of two widths and heights, so these go by whether each is odd.
        std::array<Sprite, 4> sprites{};
    };

    CellRange cellsReaching(const QRect& area) const;
    Look& lookOf(Cell cell);
    void drawTiles(const Surface& surface, const QRect& area);
    void drawAverages(const Surface& surface, const QRect& area);

    const TileLayer& layer_;
    TileArt& art_;
    PixelGrid grid_;
    CellRange filled_;
    Memo<Look> looks_;
    /// Keeps the sprites' pixels alive.
    std::vector<QImage> held_;
    bool hasAnimated_ = false;
};

} // namespace diorama
