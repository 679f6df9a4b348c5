#include "model/autotile/auto_layout.h"

#include "model/autotile/layout_source.h"
#include "model/autotile/rule_plan.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"

#include <numeric>

namespace diorama {

namespace {

/// A tile that lies more cells than this from its own is loose, which bounds the search for a chunk's tiles.
constexpr int farthestOnGrid = limits::ruleStampSide;

void rankRules(LayoutSettings& settings, const AutoRuleSet* set) {
    std::vector<const AutoRule*> rules;
    for (std::size_t group = 0; set && group < set->groups.size(); ++group)
        for (const AutoRule& rule : set->groups[group].rules)
            rules.push_back(&rule);
    std::ranges::reverse(rules);
    RuleDepth depth;
    const auto advance = [&](double opacity, bool isLoose) {
        if (settings.bandOpacities.empty() || settings.bandOpacities.back() != opacity ||
            (depth.isLoose && !isLoose))
            settings.bandOpacities.push_back(opacity);
        return depth = {depth.rank + 1, settings.bandOpacities.size() - 1, isLoose};
    };
    for (const AutoRule* rule : rules)
        settings.depths[rule->id] = advance(rule->opacity, mayLeaveGrid(*rule, settings.cellSize));
    settings.otherDepth = advance(1, false);
}

LayoutSettings layoutSettingsOf(const Project& project, const Level& level, const TileLayer& layer) {
    const Tileset* tileset = patternTilesetOf(project, layer);
    const int span = layer.tiling.span;
    const Vec2i cellSize{level.tileSize.x * span, level.tileSize.y * span};
    const bool showsImage = tileset && hasImage(*tileset);
    LayoutSettings settings{tileset ? tileset->id : TilesetId(),       level.size, cellSize,
                            showsImage ? tileset->tileSize : cellSize, showsImage, span};
    rankRules(settings, project.autoRules.find(layer.tiling.rules));
    return settings;
}

const RuleDepth& depthOf(const LayoutSettings& settings, const DrawnTile& drawn) {
    const auto found = settings.depths.find(drawn.rule);
    return found == settings.depths.end() ? settings.otherDepth : found->second;
}

/// Returns by how many of the rules' cells a tile is moved, or nothing if it is loose wherever it is.
std::optional<Vec2i> stepsOnGrid(const LayoutSettings& settings, const DrawnTile& drawn, const RuleDepth& depth) {
    if (depth.isLoose || (settings.span > 1 && !settings.hasImage))
        return std::nullopt;
    if (drawn.offset == Vec2i{})
        return Vec2i{};
    const Vec2i steps{drawn.offset.x / settings.cellSize.x, drawn.offset.y / settings.cellSize.y};
    // Pictures that overlap their neighbours would change their order if they moved to other cells.
    const bool fits = settings.pictureSize == settings.cellSize &&
                      drawn.offset == Vec2i{steps.x * settings.cellSize.x, steps.y * settings.cellSize.y} &&
                      std::max(std::abs(steps.x), std::abs(steps.y)) <= farthestOnGrid;
    return fits ? std::optional(steps) : std::nullopt;
}

/// Returns the level's cell that shows a tile, or nothing if the tile is loose.
std::optional<Vec2i> cellOnGrid(const LayoutSettings& settings, Vec2i cell, const DrawnTile& drawn,
                                const RuleDepth& depth) {
    const std::optional<Vec2i> steps = stepsOnGrid(settings, drawn, depth);
    if (!steps || !CellRange{{}, settings.levelSize}.contains(levelCellOf(settings.span, cell + *steps)))
        return std::nullopt;
    return levelCellOf(settings.span, cell + *steps);
}

CellRange allRuleCells(const LayoutSettings& settings) {
    return coarserCells({{}, settings.levelSize}, settings.span);
}

/// Sorts the tiles of one chunk of the level after another into a layout's grids.
class ChunkSorter {
public:
    ChunkSorter(std::vector<AutoBand>& bands, AutoLayoutSource& source) : bands_(bands), source_(source) {}

    void sort(Vec2i chunk) {
        gather(cellsOfChunk(chunk));
        TileGrid::Chunk front{};
        auto next = tiles_.begin();
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            std::vector<TileGrid>& grids = bands_[band].grids;
            std::array<std::uint32_t, DrawnChunk::cellCount> heights{};
            planes_.assign(grids.size(), {});
            for (; next != tiles_.end() && next->depth->band == band; ++next) {
                const std::size_t height = heights[next->index]++;
                if (height == planes_.size())
                    planes_.emplace_back();
                planes_[height][next->index] = front[next->index] = next->tile;
            }
            grids.resize(planes_.size());
            for (std::size_t height = 0; height < grids.size(); ++height)
                grids[height].setChunk(chunk, planes_[height]);
        }
        source_.front.setChunk(chunk, front);
    }

private:
    struct GridTile {
        const RuleDepth* depth = nullptr;
        Cell tile;
        std::uint32_t index = 0;
    };

    /// Lists the tiles that show in the cells, from back to front.
    void gather(const CellRange& cells) {
        const LayoutSettings& settings = source_.settings;
        const TileGrid::Chunk& painted = *source_.painted.chunk(chunksOver(cells).min);
        unsorted_.clear();
        std::vector<std::size_t> starts(settings.otherDepth.rank + 2);
        const int reach = std::min(source_.reach, farthestOnGrid);
        coarserCells(cells, settings.span).grown(reach).clippedTo(allRuleCells(settings)).forEach([&](Vec2i cell) {
            for (const DrawnTile& drawn : source_.drawn.at(cell)) {
                const RuleDepth& depth = depthOf(settings, drawn);
                const std::optional<Vec2i> shown = cellOnGrid(settings, cell, drawn, depth);
                if (!shown || !cells.contains(*shown) || !painted[TileGrid::indexInChunk(*shown)].empty())
                    continue;
                unsorted_.push_back(
                    {&depth, drawn.tile, static_cast<std::uint32_t>(TileGrid::indexInChunk(*shown))});
                ++starts[depth.rank + 1];
            }
        });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        tiles_.resize(unsorted_.size());
        for (const GridTile& tile : unsorted_)
            tiles_[starts[tile.depth->rank]++] = tile;
    }

    std::vector<AutoBand>& bands_;
    AutoLayoutSource& source_;
    std::vector<GridTile> unsorted_;
    std::vector<GridTile> tiles_;
    std::vector<TileGrid::Chunk> planes_;
};

/// Returns whether a chunk of drawn tiles can hold a loose one.
bool mayHoldLooseTiles(const AutoLayoutSource& source, Vec2i chunk) {
    const LayoutSettings& settings = source.settings;
    const CellRange cells = cellsOfChunk(chunk).clippedTo(allRuleCells(settings));
    return std::ranges::any_of(source.drawn.chunk(chunk)->distinctTiles(), [&](const DrawnTile& drawn) {
        const RuleDepth& depth = depthOf(settings, drawn);
        return !cellOnGrid(settings, cells.min, drawn, depth) ||
               !cellOnGrid(settings, cells.max - Vec2i{1, 1}, drawn, depth);
    });
}

Box drawnBox(const LayoutSettings& settings, Vec2i cell, const DrawnTile& drawn) {
    const Vec2 bottomLeft = scaled(toVec2(cell + Vec2i{0, 1}), toVec2(settings.cellSize)) + toVec2(drawn.offset);
    return Box::at(bottomLeft - toVec2({0, settings.pictureSize.y}), toVec2(settings.pictureSize));
}

/// Updates the reach and the loose tiles after a chunk was redrawn.
void noteChunk(AutoLayoutSource& source, Vec2i chunk) {
    const Vec2i cellSize = source.settings.cellSize;
    for (const DrawnTile& drawn : source.drawn.chunk(chunk)->distinctTiles())
        source.reach = std::max({source.reach, (std::abs(drawn.offset.x) + cellSize.x - 1) / cellSize.x,
                                 (std::abs(drawn.offset.y) + cellSize.y - 1) / cellSize.y});
    source.loose.erase({chunk.y, chunk.x});
    if (!mayHoldLooseTiles(source, chunk))
        return;
    const LayoutSettings& settings = source.settings;
    cellsOfChunk(chunk).clippedTo(allRuleCells(settings)).forEach([&](Vec2i cell) {
        for (const DrawnTile& drawn : source.drawn.at(cell))
            if (const RuleDepth& depth = depthOf(settings, drawn); !cellOnGrid(settings, cell, drawn, depth))
                source.loose[{chunk.y, chunk.x}].edit().push_back(
                    {{drawn.tile, drawnBox(settings, cell, drawn), depth.band}, depth.rank, cell});
    });
}

AutoLayout emptyLayout(const LayoutSettings& settings) {
    AutoLayout layout{settings.tileset, {}, std::make_shared<const AutoLayoutSource>(AutoLayoutSource{settings})};
    for (const double opacity : settings.bandOpacities)
        layout.bands.push_back({opacity});
    for (const auto& [rule, depth] : settings.depths)
        layout.bands[depth.band].hasLooseRules |= depth.isLoose;
    return layout;
}

} // namespace

std::shared_ptr<const AutoLayout> layoutOf(const Project& project, const Level& level, const TileLayer& layer) {
    const LayoutSettings settings = layoutSettingsOf(project, level, layer);
    std::shared_ptr<const AutoLayout> last = layer.lastLayout.layout;
    if (!last || last->source->settings != settings)
        last = std::make_shared<const AutoLayout>(emptyLayout(settings));
    const std::vector<Vec2i> redrawn = layer.drawn.chunksNotSharedWith(last->source->drawn);
    const std::vector<CellRange> repainted = layer.cells.chunksNotSharedWith(last->source->painted);
    if (redrawn.empty() && repainted.empty())
        return last;

    AutoLayout layout = *last;
    AutoLayoutSource source = *last->source;
    source.drawn = layer.drawn;
    source.painted = layer.cells;
    for (const Vec2i chunk : redrawn)
        noteChunk(source, chunk);
    ChunkSet touched;
    for (const Vec2i chunk : redrawn) {
        const CellRange cells = cellsOfChunk(chunk).grown(std::min(source.reach, farthestOnGrid));
        touched.add(cellsUnder(boxOf(cells, {settings.span, settings.span}), {1, 1}).clippedTo(level.cells()));
    }
    for (const CellRange& cells : repainted)
        touched.add(cells.clippedTo(level.cells()));
    ChunkSorter sorter(layout.bands, source);
    for (const Vec2i chunk : touched.take())
        sorter.sort(chunk);
    layout.source = std::make_shared<const AutoLayoutSource>(std::move(source));
    return std::make_shared<const AutoLayout>(std::move(layout));
}

Box boxOfDrawnTile(const AutoLayout& layout, Vec2i cell, const DrawnTile& drawn) {
    return drawnBox(layout.source->settings, cell, drawn);
}

std::vector<LooseTile> looseTilesIn(const AutoLayout& layout, const Box& box) {
    const AutoLayoutSource& source = *layout.source;
    const LayoutSettings& settings = source.settings;
    const CellRange chunks = chunksOver(
        cellsUnder(box.grown(std::max(settings.pictureSize.x, settings.pictureSize.y)), settings.cellSize)
            .grown(source.reach)
            .clippedTo(allRuleCells(settings)));
    std::vector<const RankedLooseTile*> found;
    for (int row = chunks.min.y; row < chunks.max.y; ++row)
        for (auto chunk = source.loose.lower_bound({row, chunks.min.x});
             chunk != source.loose.end() && chunk->first < std::pair(row, chunks.max.x); ++chunk)
            for (const RankedLooseTile& loose : *chunk->second)
                if (loose.tile.box.overlaps(box) &&
                    source.painted.at(levelCellOf(settings.span, loose.cell)).empty())
                    found.push_back(&loose);
    std::ranges::stable_sort(found, {}, [](const RankedLooseTile* loose) {
        return std::tuple(loose->rank, loose->cell.y, loose->cell.x);
    });
    std::vector<LooseTile> tiles(found.size());
    std::ranges::transform(found, tiles.begin(), &RankedLooseTile::tile);
    return tiles;
}

TileLayer frontTilesOf(const Project& project, const Level& level, const TileLayer& layer) {
    if (!isAutoLayer(layer))
        return layer;
    const std::shared_ptr<const AutoLayout> layout = layoutOf(project, level, layer);
    TileLayer front{layer.collides, {}, {}, layer.order};
    if (!layout->tileset.empty()) {
        front.tilesets.push_back(layout->tileset);
        front.cells = layout->source->front;
    }
    layer.cells.forEachFilled([&](Vec2i cell, Cell) { copyCell(layer, cell, front, cell); });
    return front;
}

} // namespace diorama
