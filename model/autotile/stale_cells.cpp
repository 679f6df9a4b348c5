#include "model/autotile/stale_cells.h"

#include "model/autotile/chunk_matches.h"
#include "model/autotile/chunk_set.h"

namespace diorama {

StaleCells staleCellsOf(const Project& project, const Level& level, const TileLayer& layer) {
    const RulePlan plan(project, level, layer.tiling);
    const CellRange everything{{}, plan.size};
    StaleCells stale;
    chunksOver(everything).forEach([&](Vec2i chunk) {
        const CellRange cells = cellsOfChunk(chunk).clippedTo(everything);
        if (ChunkMatches(plan, cells.min, ChunkMatches::Luck::Ours).drawnTiles() == layer.drawn.chunk(chunk))
            return;
        const ChunkMatches matches(plan, cells.min, ChunkMatches::Luck::Any);
        cells.forEach([&](Vec2i cell) {
            if (!matches.couldDraw(cell - cells.min, layer.drawn.at(cell)) && stale.count++ == 0)
                stale.example = {cell.x * plan.span, cell.y * plan.span};
        });
    });
    return stale;
}

} // namespace diorama
