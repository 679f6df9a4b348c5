#include "editor/document/paint_settings.h"

#include "editor/document/remap.h"
#include "model/edit/tiles/stamps.h"
#include "model/project/autotile/values.h"

#include <set>

namespace diorama {
namespace {

/// Follows the renames of a stamp's tilesets. Returns false if the stamp no longer shows the same tiles.
bool followTilesets(Stamp& stamp, const Project& before, const Project& after) {
    bool isValid = true;
    for (TilesetId& id : stamp.tilesets) {
        const Tileset* oldRecord = before.tilesets.find(id);
        id = remapped(before.tilesets, after.tilesets, id);
        const Tileset* newRecord = after.tilesets.find(id);
        isValid = isValid && newRecord && (!oldRecord || oldRecord->columns == newRecord->columns);
    }
    return isValid;
}

/// Returns the layer's first tileset, or else the project's first one that is not a set of values.
TilesetId defaultTileset(const Project& project, const Layer* layer) {
    const TileLayer* tiles = layer ? layer->as<TileLayer>() : nullptr;
    if (tiles && !tiles->tilesets.empty() && project.tilesets.find(tiles->tilesets[0]))
        return tiles->tilesets[0];
    const auto art = std::ranges::find(project.tilesets, false, &Tileset::holdsValues);
    return art == project.tilesets.end() ? TilesetId() : art->id;
}

} // namespace

std::vector<int> PaintSettings::tiles() const {
    std::vector<int> tiles;
    std::set<int> seen;
    stamp_.cells.forEachRun({{}, stamp_.size}, [&](const CellRange&, Cell cell) {
        if (!cell.empty() && stamp_.tilesets[cell.slot()] == tile_.tileset && seen.insert(cell.tile()).second)
            tiles.push_back(cell.tile());
    });
    return tiles.empty() ? std::vector{tile_.tile} : tiles;
}

TilePlace PaintSettings::artTile(const Project& project) const {
    if (!paintsValues_)
        return tile_;
    PaintSettings art;
    art.choose(lastTiles_);
    art.chooseDefaults(project, nullptr);
    return art.tile_;
}

void PaintSettings::choose(const TilePlace& tile) {
    choose(stampOf(tile.tileset, tile.tile));
}

void PaintSettings::choose(const Stamp& stamp) {
    isRandom = isRandom && (stamp.layers.empty() || stamp == stamp_);
    stamp_ = stamp;
    isTerrain_ = false;
    bool isFirst = true;
    stamp.cells.forEachFilled([&](Vec2i, Cell cell) {
        if (std::exchange(isFirst, false))
            tile_ = {stamp.tilesets[cell.slot()], cell.tile()};
    });
}

void PaintSettings::choose(const TerrainPlace& terrain) {
    terrain_ = terrain;
    paintsValues_ = false;
    useTerrain(true);
}

void PaintSettings::useTerrain(bool on) {
    // Auto-layers do for values what a terrain does for tiles, so the terrain brush goes on painting values.
    if (paintsValues_)
        return;
    if (on && terrain_ && terrain_->tileset != tile_.tileset)
        choose(TilePlace{terrain_->tileset, 0});
    isTerrain_ = on && terrain_;
}

void PaintSettings::updateAfterEdit(const Project& before, const Project& after) {
    if (before.tilesets == after.tilesets)
        return;
    const std::optional<Place> terrain = terrain_ ? remapped(before, after, *terrain_) : std::nullopt;
    terrain_ = terrain ? std::optional(std::get<TerrainPlace>(*terrain)) : std::nullopt;
    const bool staysTerrain = isTerrain_ && terrain_;
    const bool isStampValid = followTilesets(stamp_, before, after);
    for (Stamp* last : {&lastTiles_, &lastValues_})
        if (!followTilesets(*last, before, after))
            *last = {};
    tile_.tileset = remapped(before.tilesets, after.tilesets, tile_.tileset);
    if (!isStampValid)
        choose(TilePlace{tile_.tileset, 0});
    isTerrain_ = staysTerrain;
}

void PaintSettings::fitStampTo(const Project& project, const Layer* layer) {
    if (!layer || !holdsTiles(*layer))
        return forgetLayer();
    const Tileset* values = valueSetOf(project, *layer);
    const Tileset* wanted = isAutoLayer(*layer) ? patternTilesetOf(project, *layer->as<TileLayer>()) : values;
    const TilesetId id = wanted ? wanted->id : TilesetId();
    // A stamp of several layers brings its own layers, and so suits any current one.
    if (std::exchange(layerTileset_, id) == id || !stamp_.layers.empty())
        return;
    const Tileset* held = project.tilesets.find(tile_.tileset);
    if (wanted ? held == wanted : !held || !held->holdsValues)
        return;
    const Stamp last = values ? lastValues_ : lastTiles_;
    if (!last.tilesets.empty() && (!wanted || last.tilesets == std::vector{id}))
        choose(last);
    else
        choose(TilePlace{id, 0});
}

void PaintSettings::chooseDefaults(const Project& project, const Layer* layer) {
    fitStampTo(project, layer);
    if (const TilesetId first = defaultTileset(project, layer); tile_.tileset.empty() && !first.empty())
        choose(TilePlace{first, 0});
    const Tileset* shown = project.tilesets.find(tile_.tileset);
    if (shown && !hasImage(*shown) && !shown->tiles.empty() && !shown->tiles.find(tile_.tile)) {
        const bool wasTerrain = isTerrain_;
        choose(TilePlace{shown->id, shown->tiles[0].id});
        isTerrain_ = wasTerrain;
    }
    paintsValues_ = shown && shown->holdsValues;
    if (shown && stamp_.layers.empty())
        (paintsValues_ ? lastValues_ : lastTiles_) = stamp_;
    for (const Tileset& tileset : project.tilesets)
        for (const TerrainSet& set : tileset.terrainSets)
            if (!set.terrains.empty() && (!terrain_ || (&tileset == shown && terrain_->tileset != tileset.id)))
                terrain_ = TerrainPlace{tileset.id, set.id, set.terrains[0].id};
}

} // namespace diorama
