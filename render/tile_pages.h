#pragma once

#include "render/pixel_grid.h"

#include <QCache>

#include <span>

class QPainter;

namespace diorama {

struct LayerWithArt {
    const TileLayer* layer = nullptr;
    TileArt* art = nullptr;
};

/// A plain colour that is still to be painted, behind all else.
struct Backdrop {
    QRect area;
    QColor color;
};

/// Keeps squares of the screen with several layers of tiles already laid over each other, so that a frame
/// costs the same however many cells it shows.
class TilePages {
public:
    TilePages();

    /// Paints the pixels of `area`, moved by `origin`. `name` stays the same from frame to frame for the same
    /// layers, so that an edit redraws only what it touches; any name gives the right picture.
    /// The backdrop is painted only where it shows, which spares a pass over the whole frame.
    void paint(QPainter& painter, QPoint origin, const QRect& area, const PixelGrid& grid,
               std::span<const LayerWithArt> layers, std::uint64_t name, const Backdrop& backdrop);
    void clear();

private:
    /// What a set of pages shows.
    struct Book {
        std::uint64_t number = 0;
        std::vector<TileLayer> layers;
    };

    struct Page {
        /// Null if it is blank.
        QImage image;
        /// Empty unless it shows an animated tile.
        std::optional<std::uint64_t> phase;
    };

    using PageKey = std::pair<std::uint64_t, QPoint>;

    /// Drops the pages that the layers no longer match, and gives the book's number.
    std::uint64_t revise(const PixelGrid& grid, std::span<const LayerWithArt> layers, std::uint64_t name);

    QCache<std::uint64_t, Book> books_;
    QCache<PageKey, Page> pages_;
    std::uint64_t lastNumber_ = 0;
};

} // namespace diorama
