#include "model/edit/autotile/learn_motifs.h"

#include <map>
#include <set>

namespace diorama::learning {
namespace {

class MotifFinder {
public:
    MotifFinder(const LayerTiles& tiles, const Values& values)
        : tiles_(tiles), values_(values), motifOfTile_(tiles.facts.size()), isVisited_(tiles.grid.cells().max) {
        motifs_.tileset = tiles.tileset;
        motifs_.grid = DenseGrid<std::uint32_t>(tiles.grid.cells().max);
    }

    Motifs run() {
        tiles_.grid.cells().forEach(
            [&](Vec2i cell) { coverage_[values_.grid[cell]] += tiles_.hasTile(cell) ? 1 : -1; });
        findLinks();
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            const Footing footing = tiles_.at(cell).footing;
            if (tiles_.grid[cell] == LayerTiles::reserved ||
                (footing != Footing() && footing != values_.footingAt(cell)))
                motifs_.grid[cell] = Motifs::leftAlone;
            else if (tiles_.hasTile(cell))
                motifs_.grid[cell] = motifOfTile(tiles_.grid[cell]);
        });
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            if (!links_.empty() && isLoose(cell) && isVisited_[cell] == 0)
                makeStamp(linkedCells(cell));
        });
        return std::move(motifs_);
    }

private:
    /// A tile, its neighbour to the right or below, and whether that neighbour is below.
    using Link = std::tuple<std::uint32_t, std::uint32_t, bool>;

    /// Returns whether a cell's tile can be part of a stamp. The tiles that cover a value follow its shape
    /// instead.
    bool isLoose(Vec2i cell) const {
        return tiles_.grid.cells().contains(cell) && tiles_.hasTile(cell) && !tiles_.at(cell).terrainSet &&
               tiles_.at(cell).footing == Footing() &&
               (values_.grid[cell] == 0 || coverage_[values_.grid[cell]] <= 0);
    }

    Link linkBetween(Vec2i first, Vec2i second) const {
        if (second.x < first.x || second.y < first.y)
            std::swap(first, second);
        return {tiles_.grid[first], tiles_.grid[second], first.x == second.x};
    }

    bool areNeighboursInImage(const Link& link) const {
        const auto [firstTile, secondTile, isBelow] = link;
        const Cell first = tiles_.facts[firstTile].cell;
        const Cell second = tiles_.facts[secondTile].cell;
        const bool isFlipped = isBelow ? first.flips().vertical : first.flips().horizontal;
        const int step = (second.tile() - first.tile()) * (isFlipped ? -1 : 1);
        const int columns = tiles_.tileset->columns;
        return first.flips() == second.flips() && !first.flips().diagonal &&
               (!isBelow ? step == 1 : (columns > 0 ? step == columns : step > 1));
    }

    /// Two tiles are parts of one picture if they are neighbours in the tileset, and mostly in the layer too.
    void findLinks() {
        std::map<Link, int> pairs;
        std::vector<int> counts(tiles_.facts.size());
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            if (!isLoose(cell))
                return;
            ++counts[tiles_.grid[cell]];
            for (const Vec2i step : {Vec2i{1, 0}, Vec2i{0, 1}})
                if (isLoose(cell + step) && areNeighboursInImage(linkBetween(cell, cell + step)))
                    ++pairs[linkBetween(cell, cell + step)];
        });
        for (const auto& [link, count] : pairs)
            if (3 * count >= 2 * std::max(counts[std::get<0>(link)], counts[std::get<1>(link)]))
                links_.insert(link);
    }

    std::vector<Vec2i> linkedCells(Vec2i start) {
        std::vector<Vec2i> cells{start};
        isVisited_[start] = 1;
        for (std::size_t next = 0; next < cells.size(); ++next)
            for (const Vec2i step : sideSteps)
                if (const Vec2i other = cells[next] + step;
                    isLoose(other) && isVisited_[other] == 0 && links_.contains(linkBetween(cells[next], other))) {
                    isVisited_[other] = 1;
                    cells.push_back(other);
                }
        return cells;
    }

    void makeStamp(const std::vector<Vec2i>& cells) {
        if (cells.size() < 2)
            return;
        CellRange bounds{};
        for (const Vec2i cell : cells)
            bounds = bounds.joinedWith(CellRange::between(cell, cell));
        const Vec2i size = bounds.size();
        const Vec2i owner{bounds.min.x, bounds.max.y - 1};
        const bool isOwnerFree = std::ranges::count(cells, owner) > 0 ||
                                 (!tiles_.hasTile(owner) && motifs_.grid[owner] == Motifs::nothing);
        const bool fits = isOwnerFree && std::max(size.x, size.y) <= limits::ruleStampSide;
        for (const Vec2i cell : cells)
            motifs_.grid[cell] = fits ? Motifs::nothing : Motifs::leftAlone;
        if (!fits)
            return;
        const int area = size.x * size.y;
        CellBlock stamp{size, std::vector<Cell>(static_cast<std::size_t>(area))};
        for (const Vec2i cell : cells) {
            const int index = (cell.y - bounds.min.y) * size.x + cell.x - bounds.min.x;
            stamp.cells[static_cast<std::size_t>(index)] = tiles_.at(cell).cell;
        }
        const auto known = std::ranges::find(motifs_.all, stamp, &Motif::tiles);
        motifs_.grid[owner] = static_cast<std::uint32_t>(known - motifs_.all.begin());
        if (known == motifs_.all.end())
            motifs_.all.push_back({stamp});
    }

    std::uint32_t motifOfTile(std::uint32_t tile) {
        std::uint32_t& motif = motifOfTile_[tile];
        if (motif != Motifs::nothing)
            return motif;
        motif = static_cast<std::uint32_t>(motifs_.all.size());
        const TileFacts& facts = tiles_.facts[tile];
        std::uint32_t markedLike = 0;
        if (facts.terrainSet) {
            const auto key = std::tuple(facts.terrainSet->id, facts.marks, facts.footing.collision);
            markedLike = firstWithMarks_.try_emplace(key, motif).first->second;
        }
        motifs_.all.push_back({CellBlock::of(facts.cell), markedLike, &facts});
        return motif;
    }

    const LayerTiles& tiles_;
    const Values& values_;
    /// For each value, the number of its cells that have a tile, minus the number that have none.
    std::array<int, valueLimit + 1> coverage_{};
    Motifs motifs_;
    std::vector<std::uint32_t> motifOfTile_;
    std::map<std::tuple<TerrainSetId, TerrainMarks, Collision>, std::uint32_t> firstWithMarks_;
    std::set<Link> links_;
    DenseGrid<std::uint8_t> isVisited_;
};

} // namespace

Motifs motifsOf(const LayerTiles& tiles, const Values& values) {
    return MotifFinder(tiles, values).run();
}

} // namespace diorama::learning
