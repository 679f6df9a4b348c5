#pragma once

#include "render/tile_art.h"

#include <QRect>

#include <cmath>

namespace diorama {

/// Where cells fall in device pixels. Each edge is rounded once, so neighbours share it.
struct PixelGrid {
    Vec2i tileSize;
    double scale = 1;

    int pixel(double world) const { return static_cast<int>(std::floor(world * scale + 0.5)); }
    QPoint corner(Vec2i cell) const {
        return {pixel(1.0 * cell.x * tileSize.x), pixel(1.0 * cell.y * tileSize.y)};
    }
    QRect rect(const CellRange& cells) const { return {corner(cells.min), corner(cells.max) - QPoint(1, 1)}; }
    double cellPixels() const { return std::max(tileSize.x, tileSize.y) * scale; }

    /// A tile of its own size hangs from its cell's bottom-left corner.
    QRect tileRect(Vec2i cell, const TilePicture& picture) const {
        const Vec2i size = picture.size == Vec2i{} ? tileSize : picture.size;
        const double left = 1.0 * cell.x * tileSize.x + picture.offset.x;
        const double bottom = (cell.y + 1.0) * tileSize.y + picture.offset.y;
        return {QPoint(pixel(left), pixel(bottom - size.y)), QPoint(pixel(left + size.x) - 1, pixel(bottom) - 1)};
    }
};

} // namespace diorama
