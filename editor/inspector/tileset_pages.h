#pragma once

#include "editor/inspector/form.h"

namespace diorama {

void addTilesetPage(Form& form);
/// For all the tiles that the palette has chosen.
void addTilePage(Form& form);
void addTerrainPage(Form& form);

} // namespace diorama
