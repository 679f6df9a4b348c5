#pragma once

#include "editor/document/workspace.h"

namespace diorama {

/// Asks which tile should take the place of `from` in the whole project, and replaces it in one undo step. Returns
/// the tile that was replaced if some of its uses had to stay.
std::optional<TilePlace> askAndReplaceTile(Workspace& workspace, QWidget* window, const TilePlace& from);

/// Returns how many tiles wide a tileset's image is, or 0 if it has none.
int sheetColumnsOf(Workspace& workspace, const TilesetId& tileset);

} // namespace diorama
