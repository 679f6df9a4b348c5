#include "model/autotile/auto_layers.h"

#include "model/autotile/auto_layout.h"
#include "model/autotile/chunk_matches.h"
#include "model/autotile/layout_source.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

using Noise = ChunkMatches::Noise;

DrawnTiles drawnAfresh(const RulePlan& plan) {
    DrawnTiles drawn = DrawnTiles::none();
    chunksOver({{}, plan.size}).forEach([&](Vec2i chunk) {
        drawn.setChunk(chunk, ChunkMatches(plan, cellsOfChunk(chunk).min, Noise::Ours).drawnTiles());
    });
    return drawn;
}

/// Redraws one chunk, but keeps the old tiles of each cell in which the same rules match as before.
Shared<DrawnChunk> redrawnChunk(const RulePlan& before, const DrawnTiles& old, const RulePlan& after,
                                Vec2i chunk) {
    const CellRange cells = cellsOfChunk(chunk);
    const Vec2i shift = before.origin - after.origin;
    const ChunkMatches matches(after, cells.min, Noise::Ours);
    Shared<DrawnChunk> fresh = matches.drawnTiles();
    if (shift == Vec2i{} && fresh == old.chunk(chunk))
        return fresh;
    const auto now =
        after.hasNoise ? ChunkMatches(after, cells.min, Noise::Any).signatures() : matches.signatures();
    const auto then = ChunkMatches(before, cells.min + shift, Noise::Any).signatures();
    DrawnChunkBuilder mixed;
    cells.forEach([&](Vec2i cell) {
        const std::size_t index = TileGrid::indexInChunk(cell);
        mixed.set(index, now[index] != 0 && now[index] == then[index] ? old.at(cell + shift) : fresh->at(index));
    });
    return mixed.take();
}

DrawnTiles drawnAfterEdit(const RulePlan& before, const DrawnTiles& old, const RulePlan& after) {
    const CellRange everything{{}, after.size};
    ChunkSet touched;
    DrawnTiles drawn = before.size == after.size ? old : DrawnTiles::none();
    if (before.hash != after.hash)
        touched.add(everything);
    else
        for (std::size_t source = 0; source < after.sources.size(); ++source)
            for (const CellRange& changed : after.sources[source].differencesFrom(before.sources[source]))
                touched.add(coarserCells(changed, after.span).grown(after.reach).clippedTo(everything));
    for (const Vec2i chunk : touched.take())
        drawn.setChunk(chunk, redrawnChunk(before, old, after, chunk));
    return drawn;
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
        if (!layer.drawn.isKnown())
            layer.drawn = drawnAfresh(RulePlan(project_, level_, layer.tiling));
        else if (old && isAutoLayer(*old) && old->drawn == layer.drawn)
            layer.drawn = drawnAfterEdit(RulePlan(projectBefore_, *before_, old->tiling), layer.drawn,
                                         RulePlan(project_, level_, layer.tiling));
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
