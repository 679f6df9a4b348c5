#pragma once

#include "render/raster/pixel_grid.h"

#include <QCache>

#include <span>

class QPainter;

namespace diorama {

struct LayerWithArt {
    const TileLayer* layer = nullptr;
    TileArt* art = nullptr;
};

/// A plain background colour that has not been painted yet. It goes behind everything else.
struct Backdrop {
    QRect area;
    QColor color;
};

/// Caches square pages of the screen in which several tile layers are already blended together. The cost of a
/// frame then does not depend on how many cells it shows.
class TilePages {
public:
    TilePages();

    /// Paints the pixels of `area`, moved by `origin`. `cacheKey` should stay the same from frame to frame for the
    /// same layers, so that an edit redraws only the pages that it touches. Any key gives the correct image. The
    /// backdrop is painted only where it is visible, which saves a pass over the whole frame.
    void paint(QPainter& painter, QPoint origin, const QRect& area, const PixelGrid& grid,
               std::span<const LayerWithArt> layers, std::uint64_t cacheKey, const Backdrop& backdrop);
    void clear();

private:
    /// The layers that one set of cached pages shows.
    struct PageSet {
        std::uint64_t number = 0;
        std::vector<TileLayer> layers;
    };

    struct Page {
        /// The page's pixels. The image is null if the page is blank.
        QImage image;
        /// The animation phase at which the page was drawn. It is set only if the page shows an animated tile.
        std::optional<std::uint64_t> phase;
        /// The backdrop that the image was blended onto, if any.
        std::optional<QRgb> backdrop{};
    };

    using PageKey = std::pair<std::uint64_t, QPoint>;

    /// Removes the cached pages that no longer match the layers, and returns the number of the layers' page set.
    std::uint64_t dropStalePages(const PixelGrid& grid, std::span<const LayerWithArt> layers,
                                 std::uint64_t cacheKey);

    QCache<std::uint64_t, PageSet> pageSets_;
    QCache<PageKey, Page> pages_;
    std::uint64_t lastNumber_ = 0;
};

} // namespace diorama
