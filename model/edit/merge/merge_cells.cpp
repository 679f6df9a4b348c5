#include "model/edit/merge/merge_cells.h"

#include "model/edit/paint.h"

namespace diorama {

namespace {

bool showSameTile(const TileLayer& first, const TileLayer& second, Vec2i at) {
    const Cell one = first.cells.at(at);
    const Cell other = second.cells.at(at);
    if (one.empty() || other.empty())
        return one == other;
    return one.tile() == other.tile() && one.flips() == other.flips() &&
           first.tilesets[one.slot()] == second.tilesets[other.slot()];
}

bool paintsWith(const TileLayer& layer, const TilesetId& tileset) {
    bool found = false;
    layer.cells.forEachFilled([&](Vec2i, Cell cell) { found = found || layer.tilesets[cell.slot()] == tileset; });
    return found;
}

} // namespace

std::vector<Vec2i> changedCells(const TileLayer& before, const TileLayer& after) {
    std::vector<Vec2i> cells;
    const std::vector<CellRange> suspects =
        before.tilesets == after.tilesets
            ? before.cells.chunksApartFrom(after.cells)
            : std::vector{CellRange{{}, before.cells.extent()}.joinedWith({{}, after.cells.extent()})};
    for (const CellRange& range : suspects)
        range.forEach([&](Vec2i at) {
            if (!showSameTile(before, after, at))
                cells.push_back(at);
        });
    return cells;
}

void mergeCells(const TileLayer& base, TileLayer& merged, const TileLayer& theirs, const ConflictSite& site,
                Conflicts& conflicts) {
    for (const TilesetId& tileset : theirs.tilesets)
        if (std::ranges::count(base.tilesets, tileset) == 0)
            cellFor(merged, tileset, 0);
    std::vector<Vec2i> contested;
    for (const Vec2i at : changedCells(base, theirs)) {
        const Cell their = theirs.cells.at(at);
        const std::optional<Cell> cell =
            !showSameTile(base, merged, at) ? std::nullopt
            : their.empty()                 ? std::optional(their)
                            : cellFor(merged, theirs.tilesets[their.slot()], their.tile(), their.flips());
        if (cell)
            merged.cells.set(at, *cell);
        else if (!showSameTile(merged, theirs, at))
            contested.push_back(at);
    }
    for (const TilesetId& tileset : base.tilesets)
        if (std::ranges::count(theirs.tilesets, tileset) == 0 && !paintsWith(merged, tileset))
            removeTilesetFrom(merged, tileset);

    constexpr std::size_t mostNamed = 5;
    std::string named;
    for (const Vec2i at : std::span(contested).first(std::min(contested.size(), mostNamed)))
        named += " [" + std::to_string(at.x) + ", " + std::to_string(at.y) + ']';
    if (contested.size() > mostNamed)
        named += " and " + std::to_string(contested.size() - mostNamed) + " more";
    if (!contested.empty())
        conflicts.push_back(site.conflict("rows", "each side painted another tile at" + named));
}

TerrainSet withTerrains(TerrainSet set, const SharedList<Terrain>& terrains) {
    const SharedList<Terrain> before = std::exchange(set.terrains, terrains);
    for (std::size_t index = 0; index < set.tiles.size(); ++index)
        for (TerrainNumber& mark : set.tiles.editAt(index).marks.spots)
            if (mark > 0 && mark <= before.size())
                mark = set.numberOf(before[mark - 1U].id);
    return set;
}

} // namespace diorama
