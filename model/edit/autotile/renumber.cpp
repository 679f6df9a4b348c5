#include "model/edit/autotile/renumber.h"

#include "model/project/autotile/values.h"
#include "model/project/change.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

void renumberDrawnTiles(DrawnTiles& tiles, const std::function<void(Cell&)>& renumber) {
    DrawnChunkBuilder builder;
    std::vector<DrawnTile> stack;
    for (const Vec2i position : tiles.chunksNotSharedWith({})) {
        for (std::size_t index = 0; index < DrawnChunk::cellCount; ++index) {
            const DrawnStack old = tiles.chunk(position)->at(index);
            stack.assign(old.begin(), old.end());
            for (DrawnTile& drawn : stack)
                renumber(drawn.tile);
            builder.set(index, stack);
        }
        tiles.setChunk(position, builder.take());
    }
}

} // namespace

std::vector<TilesetId> tilesetsReadBy(const Project& project, const AutoRuleSetId& set, int sourceIndex) {
    const auto index = static_cast<std::size_t>(sourceIndex);
    std::vector<TilesetId> tilesets;
    for (const Level& level : project.levels)
        forEachValue<AutoTiling>(level, [&](const AutoTiling& tiling) {
            const TileLayer* source = tiling.rules == set && index < tiling.sources.size()
                                          ? findTiles(level, tiling.sources[index])
                                          : nullptr;
            if (const Tileset* read = source ? patternTilesetOf(project, *source) : nullptr;
                read && std::ranges::count(tilesets, read->id) == 0)
                tilesets.push_back(read->id);
        });
    return tilesets;
}

void renumberInPatterns(Project& project, const Project& whole, const TilesetId& tileset, CellTest::Kind kind,
                        const std::function<int(int)>& newNumber) {
    for (std::size_t index = 0; index < project.autoRules.size(); ++index)
        for (int source = 0; source < limits::autoSources; ++source) {
            if (tilesetsReadBy(whole, project.autoRules[index].id, source) != std::vector{tileset})
                continue;
            changeValuesIf<AutoPattern>(
                project.autoRules.editAt(index),
                [&](const AutoPattern& pattern) { return pattern.sourceIndex == source; },
                [&](AutoPattern& pattern) {
                    for (CellTest& test : pattern.cells.tests)
                        if (test.kind == kind)
                            test.number = newNumber(test.number);
                    if (kind == CellTest::Kind::Value && hasOutsideValue(pattern))
                        pattern.outsideValue = newNumber(pattern.outsideValue);
                });
        }
}

void renumberTilesInAutoLayers(Project& project, const Project& whole, const TilesetId& tileset,
                               const std::function<int(int)>& newNumber) {
    const auto renumberList = [&](std::vector<int>& tiles) {
        std::ranges::transform(tiles, tiles.begin(), newNumber);
    };
    const auto renumberCell = [&](Cell& cell) {
        if (!cell.empty())
            cell = Cell(0, newNumber(cell.tile()), cell.flips());
    };
    const auto drawsFromIt = [&](const AutoRuleSetId& id) {
        const AutoRuleSet* set = whole.autoRules.find(id) ? whole.autoRules.find(id) : project.autoRules.find(id);
        return set && set->tileset == tileset;
    };
    if (Tileset* edited = project.tilesets.edit(tileset))
        changeValues<TileGroup>(*edited, [&](TileGroup& group) { renumberList(group.tiles); });
    renumberInPatterns(project, whole, tileset, CellTest::Kind::Value, newNumber);
    changeValuesIf<AutoRuleSet>(
        project, [&](const AutoRuleSet& set) { return drawsFromIt(set.id); },
        [&](AutoRuleSet& set) {
            renumberList(set.opaqueTiles);
            changeValues<CellBlock>(set,
                                    [&](CellBlock& block) { std::ranges::for_each(block.cells, renumberCell); });
        });
    changeValuesIf<TileLayer>(
        project, [&](const TileLayer& layer) { return drawsFromIt(layer.tiling.rules); },
        [&](TileLayer& layer) { renumberDrawnTiles(layer.drawn, renumberCell); });
}

void renumberTileGroups(Project& project, const TilesetId& tileset, const std::function<int(int)>& newNumber) {
    const Project whole = project;
    const auto renumber = [&](Project& holder) {
        if (Tileset* edited = holder.tilesets.edit(tileset))
            changeValues<TileGroup>(*edited, [&](TileGroup& group) { group.id = newNumber(group.id); });
        renumberInPatterns(holder, whole, tileset, CellTest::Kind::Group, newNumber);
    };
    renumber(project);
    editStoredChanges(project, renumber);
}

} // namespace diorama
