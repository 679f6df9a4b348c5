#pragma once

#include "editor/tileset/sheet_layout.h"
#include "model/edit/tiles/terrain_sets.h"

namespace diorama {

/// Where the tiles of a terrain layout lie in a sheet.
struct LayoutSpread {
    Vec2i corner;
    /// The number of empty columns, and of empty rows, between two tiles.
    Vec2i gap{};

    Vec2i cellOf(Vec2i place) const { return corner + Vec2i{place.x * (gap.x + 1), place.y * (gap.y + 1)}; }
    CellRange cellsOf(const TerrainLayout& layout) const {
        return CellRange::between(corner, cellOf(layout.size() - Vec2i{1, 1}));
    }
};

inline constexpr int widestLayoutGap = 2;

/// Returns the gap that the sheet shows between the tiles of a layout whose top-left tile is at `corner`.
Vec2i findLayoutGap(ImageStore& images, const SheetLayout& sheet, const TerrainLayout& layout, Vec2i corner);

} // namespace diorama
