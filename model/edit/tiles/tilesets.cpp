#include "model/edit/tiles/tilesets.h"

#include "model/edit/autotile/renumber.h"
#include "model/edit/naming.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/edit/tiles/paint.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/project/autotile/values.h"
#include "model/project/change.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

constexpr std::array<std::uint32_t, 8> tileColors{0x8b5a3c, 0x5fa344, 0x7d8597, 0xd9b36c,
                                                  0x4a90d9, 0xc8553d, 0x8e6bbf, 0xe8e6df};

/// `whole` differs from `project` if that is part of a stored change.
void renumberTilesIn(Project& project, const Project& whole, const TilesetId& id,
                     const std::function<int(int)>& newNumber) {
    const auto renumber = [&](int& tile) { tile = newNumber(tile); };
    if (Tileset* tileset = project.tilesets.edit(id)) {
        changeValues<Tile>(*tileset, [&](Tile& tile) { renumber(tile.id); });
        changeValues<TileFrame>(*tileset, [&](TileFrame& frame) { renumber(frame.tile); });
        changeValues<TerrainTile>(*tileset, [&](TerrainTile& tile) { renumber(tile.id); });
    }
    changeValues<Picture>(project, [&](Picture& picture) {
        if (picture.tileset == id)
            renumber(picture.tile);
    });
    const auto renumberCells = [&](auto& holder) {
        TileGrid(holder.cells).forEachFilled([&](Vec2i at, Cell cell) {
            int tile = cell.tile();
            renumber(tile);
            if (holder.tilesets[cell.slot()] == id)
                holder.cells.set(at, Cell(cell.slot(), tile, cell.flips()));
        });
    };
    changeValues<TileLayer>(project, renumberCells);
    changeValues<Stamp>(project, renumberCells);
    changeValues<PrefabLayerLink>(project, renumberCells);
    changeTileActions(project, [&](RuleAction& action, const Level&, const TileLayer& layer) {
        if (const Cell tile = action.tile;
            !tile.empty() && tile.slot() < layer.tilesets.size() && layer.tilesets[tile.slot()] == id)
            action.tile = Cell(tile.slot(), newNumber(tile.tile()), tile.flips());
    });
    renumberTilesInAutoLayers(project, whole, id, newNumber);
}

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
        tileset.tiles.insertInOrder(tile);
    }
}

void setCollision(Tileset& tileset, int tile, Collision collision) {
    Tile entry = tileEntry(tileset, tile);
    entry.collision = collision;
    setTileEntry(tileset, entry);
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
    changeTileActions(project, [&](RuleAction& action, const Level&, const TileLayer& layer) {
        std::vector<TilesetId> kept = layer.tilesets;
        std::erase(kept, tileset);
        action.tile = respelt(action.tile, layer, kept);
    });
    for (std::size_t level = 0; level < project.levels.size(); ++level)
        for (std::size_t layer = 0; layer < project.levels[level].layers.size(); ++layer)
            if (const Layer& candidate = project.levels[level].layers[layer];
                holdsTiles(candidate) && containsValue(candidate, tileset)) {
                Layer& user = project.levels.editAt(level).layers.editAt(layer);
                // A value layer becomes an ordinary empty layer, and those cannot be painted while hidden.
                user.visible = user.visible || valueSetOf(project, user) == project.tilesets.find(tileset);
                TileLayer& tiles = *user.as<TileLayer>();
                removeTilesetFrom(tiles, tileset);
                if (tiles.tiling.tileset == tileset)
                    tiles.tiling.tileset = {};
            }
    for (std::size_t index = 0; index < project.autoRules.size(); ++index)
        if (project.autoRules[index].tileset == tileset)
            project.autoRules.editAt(index).tileset = {};
    removeTilesetFromPrefabs(project, tileset);
    project.stamps.removeIf([&](const Stamp& stamp) { return containsValue(stamp, tileset); });
    changeValuesIf<std::optional<Picture>>(
        project, [&](const std::optional<Picture>& picture) { return picture && picture->tileset == tileset; },
        [](std::optional<Picture>& picture) { picture.reset(); });
    project.tilesets.remove(tileset);
}

int addImageTile(Tileset& tileset, const ImagePath& image) {
    Tile tile = tileEntry({}, addColorTile(tileset));
    tile.image = image;
    setTileEntry(tileset, tile);
    return tile.id;
}

void widenTileset(Project& project, const TilesetId& id, int columns) {
    const int before = std::exchange(project.tilesets.edit(id)->columns, columns);
    renumberTiles(project, id, [&](int tile) {
        return static_cast<int>(
            std::min<std::int64_t>(std::int64_t{tile / before} * columns + tile % before, limits::lastTile));
    });
}

void renumberTiles(Project& project, const TilesetId& id, const std::function<int(int)>& newNumber) {
    const Project whole = project;
    renumberTilesIn(project, whole, id, newNumber);
    editStoredChanges(project, [&](Project& half) { renumberTilesIn(half, whole, id, newNumber); });
}

} // namespace diorama
