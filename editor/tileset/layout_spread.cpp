#include "editor/tileset/layout_spread.h"

#include "render/images/tile_art.h"

namespace diorama {
namespace {

/// Returns the colour of a tile whose pixels are all the same. An empty tile has the colour 0.
std::optional<QRgb> plainColorOfTile(ImageStore& images, const SheetLayout& sheet, Vec2i cell) {
    const QImage image = tileImage(images, &sheet.tileset(), sheet.tileIn(cell).value_or(0))
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QRgb first = image.pixel(0, 0);
    for (int y = 0; y < image.height(); ++y)
        if (const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            std::count(row, row + image.width(), first) != image.width())
            return std::nullopt;
    return first;
}

/// A few tiles may be missing, and a few gaps may hold something else.
bool sheetShowsSpread(ImageStore& images, const SheetLayout& sheet, const TerrainLayout& layout,
                      const LayoutSpread& spread) {
    const CellRange cells = spread.cellsOf(layout);
    if (!sheet.tileIn(cells.min) || !sheet.tileIn(cells.max - Vec2i{1, 1}))
        return false;
    // The gaps of an opaque sheet have its background colour.
    const QRgb background =
        plainColorOfTile(images, sheet, cells.min + Vec2i{std::min(spread.gap.x, 1), std::min(spread.gap.y, 1)})
            .value_or(0);
    const int tiles = layout.size().x * layout.size().y;
    int spareTiles = tiles / 4;
    int spareGaps = (cells.size().x * cells.size().y - tiles) / 8;
    cells.forEach([&](Vec2i cell) {
        if (spareTiles < 0 || spareGaps < 0)
            return;
        const Vec2i offset = cell - cells.min;
        const bool isTile = offset.x % (spread.gap.x + 1) == 0 && offset.y % (spread.gap.y + 1) == 0;
        if (isTile == (plainColorOfTile(images, sheet, cell) == background))
            --(isTile ? spareTiles : spareGaps);
    });
    return spareTiles >= 0 && spareGaps >= 0;
}

} // namespace

Vec2i findLayoutGap(ImageStore& images, const SheetLayout& sheet, const TerrainLayout& layout, Vec2i corner) {
    Vec2i found;
    if (hasImage(sheet.tileset()))
        CellRange::between({}, {widestLayoutGap, widestLayoutGap}).forEach([&](Vec2i gap) {
            if (gap != Vec2i{} && found == Vec2i{} && sheetShowsSpread(images, sheet, layout, {corner, gap}))
                found = gap;
        });
    return found;
}

} // namespace diorama
