#include "model/autotile/auto_layers.h"

#include "model/autotile/auto_layout.h"
#include "model/autotile/chunk_matches.h"
#include "model/autotile/layout_source.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

using Luck = ChunkMatches::Luck;

DrawnTiles drawnAfresh(const RulePlan& plan) {
    DrawnTiles drawn = DrawnTiles::none();
    chunksOver({{}, plan.size}).forEach([&](Vec2i chunk) {
        drawn.setChunk(chunk, ChunkMatches(plan, cellsOfChunk(chunk).min, Luck::Ours).drawnTiles());
    });
    return drawn;
}

/// Redraws a layer after an edit, but keeps the old tiles of each cell in which the same rules match as before.
class Redraw {
public:
    Redraw(const RulePlan& before, const DrawnTiles& old, const RulePlan& after, const MovedCells& moved)
        : before_(before),
          old_(old),
          after_(after),
          offset_{moved.offset.x / after.span, moved.offset.y / after.span} {
        const CellRange everything{{}, after.size};
        if (before.hash != after.hash)
            touched_.add(everything);
        else
            for (std::size_t source = 0; source < after.sources.size(); ++source)
                for (const CellRange& changed : after.sources[source].differencesFrom(before.sources[source]))
                    touched_.add(coarserCells(changed, after.span).grown(after.reach).clippedTo(everything));
        if (moved.offset.x % after.span != 0 || moved.offset.y % after.span != 0)
            return;
        for (const CellRange& range : moved.ranges) {
            const CellRange cells = coarserCells(range, after.span);
            for (const auto& [marks, marked] :
                 {std::pair(&vacated_, cells), {&arrived_, cells.movedBy(offset_)}}) {
                marks->fill(marked.clippedTo(everything), Cell(0, 0));
                touched_.add(marked.clippedTo(everything));
            }
        }
    }

    DrawnTiles run() {
        DrawnTiles drawn = before_.size == after_.size ? old_ : DrawnTiles::none();
        for (const Vec2i chunk : touched_.take())
            drawn.setChunk(chunk, redrawnChunk(chunk));
        return drawn;
    }

private:
    Shared<DrawnChunk> redrawnChunk(Vec2i chunk) const {
        const CellRange cells = cellsOfChunk(chunk);
        const Vec2i shift = before_.origin - after_.origin;
        const bool hasArrivals = !arrived_.chunk(chunk).isBlank();
        Shared<DrawnChunk> fresh = ChunkMatches(after_, cells.min, Luck::Ours).drawnTiles();
        if (shift == Vec2i{} && !hasArrivals && fresh == old_.chunk(chunk))
            return fresh;
        const ChunkMatches possible(after_, cells.min, Luck::Any);
        const auto now = possible.signatures();
        const auto then = ChunkMatches(before_, cells.min + shift, Luck::Any).signatures();
        const auto beforeMove =
            hasArrivals ? ChunkMatches(before_, cells.min - offset_, Luck::Any).signatures() : then;
        const Shared<DrawnChunk> freshBefore = ChunkMatches(before_, cells.min + shift, Luck::Ours).drawnTiles();
        const auto stackFor = [&](Vec2i cell, std::size_t index) {
            if (!arrived_.at(cell).empty())
                return now[index] == beforeMove[index] ? old_.at(cell - offset_) : fresh->at(index);
            if (now[index] == 0 || then[index] == 0 || !vacated_.at(cell).empty())
                return fresh->at(index);
            // A rule that could have applied here, but whose luck fails, is no reason to redraw.
            const DrawnStack stored = old_.at(cell + shift);
            const bool keeps = now[index] == then[index] ||
                               (std::ranges::equal(freshBefore->at(index), fresh->at(index)) &&
                                hasSameRules(stored) && possible.couldDraw(cell - cells.min, stored));
            return keeps ? stored : fresh->at(index);
        };
        DrawnChunkBuilder mixed;
        cells.forEach([&](Vec2i cell) {
            mixed.set(TileGrid::indexInChunk(cell), stackFor(cell, TileGrid::indexInChunk(cell)));
        });
        return mixed.take();
    }

    /// Returns whether the edit left the rules that drew these tiles as they were.
    bool hasSameRules(DrawnStack stack) const {
        const auto lookIn = [](const RulePlan& plan, int rule) {
            const auto found =
                std::ranges::find(plan.rules, rule, [](const PlannedRule& planned) { return planned.rule.id; });
            return found == plan.rules.end() ? 0 : found->look;
        };
        return std::ranges::all_of(stack, [&](const DrawnTile& drawn) {
            return lookIn(before_, drawn.rule) == lookIn(after_, drawn.rule);
        });
    }

    const RulePlan& before_;
    const DrawnTiles& old_;
    const RulePlan& after_;
    /// How far cells have moved. The two grids have a tile where those cells were, and where they are now.
    Vec2i offset_;
    TileGrid vacated_;
    TileGrid arrived_;
    ChunkSet touched_;
};

/// Returns the cells that an edit has moved, and removes its note from the layer.
MovedCells takeMovedCells(TileLayer& layer) {
    if (!layer.lastLayout.layout || layer.lastLayout.layout->moved.ranges.empty())
        return {};
    AutoLayout layout = *layer.lastLayout.layout;
    MovedCells moved = std::exchange(layout.moved, {});
    layer.lastLayout.layout = std::make_shared<const AutoLayout>(std::move(layout));
    return moved;
}

/// Updates the auto-layers of one level, each after those that it reads.
class AutoLayerUpdate {
public:
    /// `before` is null if the level is new.
    AutoLayerUpdate(const Project& projectBefore, const Level* before, const Project& project, Level& level)
        : projectBefore_(projectBefore),
          before_(before),
          project_(project),
          level_(level),
          isStarted_(level.layers.size()) {}

    void run() {
        for (std::size_t index = 0; index < level_.layers.size(); ++index)
            update(index);
    }

private:
    /// In a cycle of auto-layers, one of them reads the tiles that the next had before the edit.
    void update(std::size_t index) {
        if (isStarted_[index] || !isAutoLayer(level_.layers[index]))
            return;
        isStarted_[index] = true;
        TileLayer layer = *level_.layers[index].as<TileLayer>();
        std::vector<LayerId> read = layer.tiling.sources;
        read.push_back(layer.tiling.clearedUnder);
        for (const LayerId& id : read)
            if (const std::optional<std::size_t> source = level_.layers.indexOf(id))
                update(*source);

        const TileLayer* old = before_ ? findTiles(*before_, level_.layers[index].id) : nullptr;
        const MovedCells moved = takeMovedCells(layer);
        if (!layer.drawn.isKnown())
            layer.drawn = drawnAfresh(RulePlan(project_, level_, layer.tiling));
        else if (old && isAutoLayer(*old) && old->drawn == layer.drawn)
            layer.drawn = Redraw(RulePlan(projectBefore_, *before_, old->tiling), old->drawn,
                                 RulePlan(project_, level_, layer.tiling), moved)
                              .run();
        const std::shared_ptr<const AutoLayout> layout = layoutOf(project_, level_, layer);
        const TileLayer& stored = *level_.layers[index].as<TileLayer>();
        if (layout == stored.lastLayout.layout && layer.drawn == stored.drawn)
            return;
        layer.lastLayout.layout = layout;
        *level_.layers.editAt(index).as<TileLayer>() = std::move(layer);
    }

    const Project& projectBefore_;
    const Level* before_;
    const Project& project_;
    Level& level_;
    std::vector<bool> isStarted_;
};

void forgetDrawnTiles(Level& level) {
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (isAutoLayer(level.layers[index]))
            level.layers.editAt(index).as<TileLayer>()->drawn = {};
}

} // namespace

bool hasAutoLayers(const Level& level) {
    return std::ranges::any_of(level.layers, [](const Layer& layer) { return isAutoLayer(layer); });
}

void updateAutoLayers(const Project& before, Project& after) {
    const bool hasSameRules =
        before.autoRules.sharesWith(after.autoRules) && before.tilesets.sharesWith(after.tilesets);
    for (std::size_t index = 0; index < after.levels.size(); ++index) {
        const Level& level = after.levels[index];
        const bool isUntouched = hasSameRules && index < before.levels.size() && &before.levels[index] == &level;
        if (isUntouched || !hasAutoLayers(level))
            continue;
        Level updated = level;
        AutoLayerUpdate(before, before.levels.find(level.id), after, updated).run();
        if (!updated.layers.sharesWith(level.layers))
            after.levels.editAt(index) = std::move(updated);
    }
}

void updateAutoLayers(const Project& project, const Level& before, Level& after) {
    AutoLayerUpdate(project, &before, project, after).run();
}

void moveDrawnTiles(const Project& project, Level& level, const LayerId& layer, std::vector<CellRange> cells,
                    Vec2i offset) {
    const TileLayer* tiles = findTiles(level, layer);
    if (!tiles || !isAutoLayer(*tiles))
        return;
    AutoLayout layout = tiles->lastLayout.layout ? *tiles->lastLayout.layout : *layoutOf(project, level, *tiles);
    layout.moved = {std::move(cells), offset};
    editTiles(level, layer)->lastLayout.layout = std::make_shared<const AutoLayout>(std::move(layout));
}

void drawMissingTiles(Project& project) {
    updateAutoLayers({}, project);
}

void redrawAutoLayers(Project& project) {
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        if (hasAutoLayers(project.levels[index]))
            redrawAutoLayers(project, project.levels.editAt(index));
}

void redrawAutoLayers(const Project& project, Level& level) {
    forgetDrawnTiles(level);
    AutoLayerUpdate(project, nullptr, project, level).run();
}

} // namespace diorama
