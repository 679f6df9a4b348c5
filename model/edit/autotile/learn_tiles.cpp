#include "model/edit/autotile/learn_tiles.h"

#include "model/edit/tiles/terrain_rules.h"
#include "model/edit/tiles/tile_actions.h"
#include "model/edit/tiles/tilesets.h"
#include "model/geometry/slope.h"
#include "model/project/resolve.h"

#include <unordered_map>

namespace diorama::learning {
namespace {

const Tileset* commonestTileset(const Project& project, const TileLayer& layer, const CellSet& example) {
    std::vector<int> counts(limits::tilesetsPerLayer);
    forEachCell(example, [&](Vec2i at) {
        if (const Cell cell = layer.cells.at(at); !cell.empty())
            ++counts[cell.slot()];
    });
    const Tileset* commonest = nullptr;
    int most = 0;
    for (std::size_t slot = 0; slot < std::min(layer.tilesets.size(), counts.size()); ++slot)
        if (const Tileset* tileset = project.tilesets.find(layer.tilesets[slot]); tileset && counts[slot] > most) {
            commonest = tileset;
            most = counts[slot];
        }
    return commonest;
}

std::vector<Vec2i> cellsThatActionsChange(Project project, const LevelId& level, const LayerId& layer) {
    std::vector<Vec2i> cells;
    changeTileActions(project, [&](RuleAction& action, const Level& runsIn, const TileLayer&) {
        if (runsIn.id == level && action.layer == layer && runsIn.cells().contains(action.cell))
            cells.push_back(action.cell);
    });
    return cells;
}

} // namespace

Footing footingOf(Collision collision, Flips flips) {
    const std::optional<Slope> slope = Slope::of(collision, flips);
    if (!slope)
        return {collision};
    for (const Choice<Collision>& choice : Choices<Collision>::all)
        if (const std::optional<Slope> plain = Slope::of(choice.value);
            plain && plain->inward == slope->inward && plain->offset == slope->offset)
            return {choice.value};
    return {collision, flips};
}

bool collidesInPlay(const Level& level, const Layer& layer) {
    const Layer placed = resolved(level, layer);
    return layer.as<TileLayer>()->collides && placed.offset == Vec2{} && placed.parallax == Vec2{1, 1};
}

LayerTiles readLayerTiles(const Project& project, const Level& level, const Layer& layer, const Example& example) {
    const TileLayer& content = *layer.as<TileLayer>();
    LayerTiles tiles{.id = layer.id, .tileset = commonestTileset(project, content, example.cells)};
    if (!tiles.tileset)
        return tiles;
    std::vector<TerrainRules> terrains;
    for (const TerrainSet& set : tiles.tileset->terrainSets)
        terrains.emplace_back(*tiles.tileset, set);
    const bool collides = collidesInPlay(level, layer);

    const auto addFacts = [&](Cell cell) {
        const Tile entry = tileEntry(*tiles.tileset, cell.tile());
        if (cell.slot() >= content.tilesets.size() || content.tilesets[cell.slot()] != tiles.tileset->id ||
            !entry.rules.empty())
            return LayerTiles::reserved;
        TileFacts facts{Cell(0, cell.tile(), cell.flips()),
                        collides ? footingOf(entry.collision, cell.flips()) : Footing(), entry.properties};
        for (std::size_t index = 0; index < terrains.size() && !facts.terrainSet; ++index)
            if (const std::optional<TerrainMarks> marks = terrains[index].marksOf(cell.tile(), cell.flips());
                marks && *marks != TerrainMarks()) {
                facts.terrainSet = &tiles.tileset->terrainSets[index];
                facts.marks = *marks;
            }
        const auto wispy = example.wispyTiles.find(tiles.tileset->id);
        facts.isWispy = wispy != example.wispyTiles.end() && wispy->second.contains(cell.tile());
        tiles.facts.push_back(facts);
        return static_cast<std::uint32_t>(tiles.facts.size() - 1);
    };
    std::unordered_map<std::uint32_t, std::uint32_t> indexOfBits;
    tiles.grid = DenseGrid<std::uint32_t>(level.size);
    content.cells.forEachFilled([&](Vec2i at, Cell cell) {
        if (!level.cells().contains(at))
            return;
        const auto [known, isNew] = indexOfBits.try_emplace(cell.bits());
        if (isNew)
            known->second = addFacts(cell);
        tiles.grid[at] = known->second;
    });
    for (const Vec2i cell : cellsThatActionsChange(project, level.id, layer.id))
        tiles.grid[cell] = LayerTiles::reserved;
    for (const PrefabCopy& copy : level.prefabCopies)
        if (std::ranges::count(copy.layers, layer.id, &PrefabLayerLink::layer) > 0)
            copy.cells().clippedTo(level.cells()).forEach([&](Vec2i cell) {
                if (tiles.hasTile(cell))
                    tiles.grid[cell] = LayerTiles::reserved;
            });

    tiles.countsInExample.resize(tiles.facts.size());
    bool hasAny = false;
    forEachCell(example.cells, [&](Vec2i cell) {
        ++tiles.countsInExample[tiles.grid[cell]];
        hasAny = hasAny || tiles.hasTile(cell);
    });
    if (!hasAny)
        tiles.tileset = nullptr;
    return tiles;
}

} // namespace diorama::learning
