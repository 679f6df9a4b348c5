#pragma once

#include "model/project/tiles/tile_grid.h"

#include <string>
#include <string_view>

// These functions read and write the `rows` text of a tile layer.
namespace diorama {

/// The limits that `rows` text must stay within: the size in cells, and the number of tilesets.
struct RowsShape {
    Vec2i size;
    std::size_t tilesets = 0;
};

/// Parses `rows` text. `firstLine` is the line number of the first row in the file. Throws ParseError.
TileGrid parseRows(std::string_view text, const RowsShape& shape, int firstLine);

/// Parses one cell as `rows` spells it, such as `1:7h`. The tileset's number is not checked. Throws ParseError.
Cell parseCell(std::string_view word, int line);
std::string cellText(Cell cell);

/// Returns an upper bound on the number of chunks (the square blocks of a `TileGrid`) that `parseRows` would fill.
/// Errors in the text are left for `parseRows` to report.
std::size_t paintedChunksOf(std::string_view text);

/// Returns the grid as `rows` text. Empty cells at the end of a row, and empty rows at the end of the grid, are
/// left out.
std::string rowsText(const TileGrid& grid);

} // namespace diorama
