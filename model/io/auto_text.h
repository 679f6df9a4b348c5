#pragma once

#include "model/project/autotile/auto_rule.h"
#include "model/project/autotile/drawn_tiles.h"

#include <string>
#include <string_view>

// These functions read and write the text of auto-layers: patterns, stamps and drawn tiles. Those that parse throw
// ParseError, and take the number of the text's first line.
namespace diorama {

CellTests parseCellTests(std::string_view text, int line);
std::string cellTestsText(const CellTests& cells);

CellBlock parseCellBlock(std::string_view text, int line);
std::string cellBlockText(const CellBlock& block);

/// The tiles are not checked against the level's size, because those outside it are never shown.
DrawnTiles parseDrawnTiles(std::string_view text, int firstLine);
std::string drawnTilesText(const DrawnTiles& tiles);

} // namespace diorama
