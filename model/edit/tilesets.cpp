#include "model/edit/tilesets.h"

#include "model/edit/naming.h"
#include "model/edit/paint.h"
#include "model/project/walk.h"

namespace diorama {
namespace {

constexpr std::array<std::uint32_t, 8> tileColors{0x8b5a3c, 0x5fa344, 0x7d8597, 0xd9b36c,
                                                  0x4a90d9, 0xc8553d, 0x8e6bbf, 0xe8e6df};

} // namespace

Tileset colorTileset(const Project& project, Vec2i tileSize) {
    Tileset tileset;
    tileset.id = freeId(project.tilesets, "colours");
    tileset.tileSize = tileSize;
    while (tileset.tiles.size() < tileColors.size())
        addColorTile(tileset);
    return tileset;
}

Tile tileEntry(const Tileset& tileset, int tile) {
    if (const Tile* entry = tileset.tiles.find(tile))
        return *entry;
    Tile blank;
    blank.id = tile;
    return blank;
}

void setTileEntry(Tileset& tileset, const Tile& tile) {
    if (hasImage(tileset) && tile == tileEntry({}, tile.id)) {
        tileset.tiles.remove(tile.id);
    } else if (Tile* entry = tileset.tiles.edit(tile.id)) {
        *entry = tile;
    } else {
        const auto later =
            std::ranges::find_if(tileset.tiles, [&](const Tile& other) { return other.id > tile.id; });
        tileset.tiles.insert(static_cast<std::size_t>(std::distance(tileset.tiles.begin(), later)), tile);
    }
}

int addColorTile(Tileset& tileset) {
    Tile tile;
    for (const Tile& other : tileset.tiles)
        tile.id = std::max(tile.id, std::min(other.id + 1, limits::lastTile));
    tile.color = {tileColors.at(static_cast<std::size_t>(tile.id) % tileColors.size())};
    tile.collision = Collision::Solid;
    setTileEntry(tileset, tile);
    return tile.id;
}

void removeTileset(Project& project, const TilesetId& tileset) {
    for (std::size_t level = 0; level < project.levels.size(); ++level)
        for (std::size_t layer = 0; layer < project.levels[level].layers.size(); ++layer)
            if (containsValue(project.levels[level].layers[layer], tileset))
                removeTilesetFrom(*project.levels.editAt(level).layers.editAt(layer).as<TileLayer>(), tileset);
    project.tilesets.remove(tileset);
}

} // namespace diorama
