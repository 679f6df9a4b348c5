#include "model/merge/merge_drawn_tiles.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/carried_tiles.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

/// Returns null if the project has no such auto-layer.
const DrawnTiles* drawnTilesAt(const Project& project, const LevelId& level, const LayerId& layer) {
    const Level* owner = project.levels.find(level);
    const TileLayer* tiles = owner ? findTiles(*owner, layer) : nullptr;
    return tiles && isAutoLayer(*tiles) ? &tiles->drawn : nullptr;
}

DrawnTiles mergeStacks(const DrawnTiles& base, DrawnTiles ours, const DrawnTiles& theirs) {
    DrawnChunkBuilder builder;
    for (const Vec2i position : theirs.chunksNotSharedWith(base)) {
        const Versions<Shared<DrawnChunk>> chunk{base.chunk(position), ours.chunk(position),
                                                 theirs.chunk(position)};
        if (chunk.theirs == chunk.base || chunk.theirs == chunk.ours)
            continue;
        for (std::size_t index = 0; index < DrawnChunk::cellCount; ++index) {
            const bool isUnchanged = std::ranges::equal(chunk.ours->at(index), chunk.base->at(index));
            builder.set(index, (isUnchanged ? chunk.theirs : chunk.ours)->at(index));
        }
        ours.setChunk(position, builder.take());
    }
    return ours;
}

} // namespace

void mergeDrawnTiles(Versions<Project> versions, Project& merged) {
    if (merged.autoRules.empty() && versions.ours.autoRules.empty() && versions.theirs.autoRules.empty())
        return;
    // A side whose values were changed in a text editor still has the base's tiles.
    for (const Side side : bothSides)
        updateAutoLayers(versions.base, versions.of(side));
    // With these tiles, a version does not run all the rules of a layer that it lacks.
    copyDrawnTiles(versions.theirs, merged);
    copyDrawnTiles(versions.ours, merged);
    // Each version's tiles are first brought up to the merged values. They then differ only where a side has
    // redrawn imported tiles.
    const Versions<Project> carried{withTilesCarriedFrom(versions.base, merged),
                                    withTilesCarriedFrom(versions.ours, merged),
                                    withTilesCarriedFrom(versions.theirs, merged)};
    merged = carried.ours;
    for (const Level& level : carried.ours.levels)
        for (const Layer& layer : level.layers) {
            const auto tilesOf = [&](const Project& project) { return drawnTilesAt(project, level.id, layer.id); };
            if (!tilesOf(merged) || !tilesOf(versions.theirs) ||
                (tilesOf(versions.ours) && !tilesOf(versions.base)))
                continue;
            const DrawnTiles& theirs = *tilesOf(carried.theirs);
            editTiles(*merged.levels.edit(level.id), layer.id)->drawn =
                tilesOf(versions.ours) ? mergeStacks(*tilesOf(carried.base), *tilesOf(carried.ours), theirs)
                                       : theirs;
        }
    // A layer that kept one side's tiles may read a layer that now has the other side's.
    for (const Side side : bothSides)
        updateAutoLayers(carried.of(side), merged);
}

} // namespace diorama
