#pragma once

#include "model/exchange/export.h"

namespace diorama {

// Tilesets are written into each map, since engines such as Phaser read no others.
Export exportTiledMap(const Project& project, const Level& level, const ExportSettings& settings,
                      const ImageProbe& probe);
/// With a map for each level beside it.
Export exportTiledWorld(const Project& project, const ExportSettings& settings, const ImageProbe& probe);
Export exportTiledTileset(const Project& project, const Tileset& tileset, const ExportSettings& settings,
                          const ImageProbe& probe);

} // namespace diorama
