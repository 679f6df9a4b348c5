#include "model/edit/autotile/learn_materials.h"

#include <cmath>
#include <map>
#include <numeric>

namespace diorama::learning {
namespace {

/// Where a tile, or all the tiles of a material, occur in the layer.
struct Occurrences {
    int count = 0;
    int besideEmpty = 0;
    int underEmpty = 0;
    /// The occurrences with an empty cell above them and a surface tile below.
    int onSurface = 0;
    int besideItself = 0;
    int aboveItself = 0;
    /// One bit for each combination of filled and empty sides that occurs.
    unsigned shapes = 0;
    /// The tiles that fill whole areas.
    std::vector<std::uint32_t> fills{};
};

class MaterialFinder {
public:
    explicit MaterialFinder(const LayerTiles& tiles)
        : tiles_(tiles), found_(tiles.facts.size()), parents_(tiles.facts.size()) {
        std::iota(parents_.begin(), parents_.end(), 0U);
        countOccurrences();
        countTilesOnSurfaces();
        own_ = found_;
    }

    std::vector<int> run() {
        joinFlips();
        joinNeighbours();
        std::vector<bool> isOrnament(found_.size());
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            isOrnament[tile] = isTuft(tile) || isDecoration(rootOf(tile));
        joinOtherShapes(isOrnament);
        std::vector<int> materials(found_.size(), ornament);
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            if (!isOrnament[tile])
                materials[tile] = static_cast<int>(rootOf(tile));
        return materials;
    }

private:
    static constexpr std::uint32_t firstTile = LayerTiles::reserved + 1;

    void countOccurrences() {
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            if (!tiles_.hasTile(cell))
                return;
            const std::uint32_t tile = tiles_.grid[cell];
            Occurrences& found = found_[tile];
            unsigned shape = 0;
            for (std::size_t side = 0; side < sideSteps.size(); ++side)
                shape |= tiles_.grid.nearest(cell + sideSteps[side]) == LayerTiles::empty ? 0U : 1U << side;
            ++found.count;
            found.besideEmpty += shape != 15 ? 1 : 0;
            found.underEmpty += shape % 2 == 0 ? 1 : 0;
            found.shapes |= 1U << shape;
            hasKnownTiles_ = hasKnownTiles_ || !isPlain(tile);
            for (const Vec2i step : {Vec2i{1, 0}, Vec2i{0, 1}}) {
                if (!tiles_.grid.cells().contains(cell + step) || !tiles_.hasTile(cell + step))
                    continue;
                const std::uint32_t other = tiles_.grid[cell + step];
                if (other == tile)
                    ++(step.x == 1 ? found.besideItself : found.aboveItself);
                else
                    ++contacts_[std::minmax(tile, other)];
            }
        });
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            if (Occurrences& found = found_[tile];
                found.besideItself >= 4 && found.aboveItself >= 4 && 4 * found.besideEmpty < 3 * found.count)
                found.fills = {tile};
    }

    void countTilesOnSurfaces() {
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            const Occurrences& below = found_[tiles_.grid.nearest(cell + Vec2i{0, 1})];
            if (tiles_.grid.nearest(cell - Vec2i{0, 1}) == LayerTiles::empty && below.underEmpty > 0 &&
                10 * below.underEmpty >= below.count)
                ++found_[tiles_.grid[cell]].onSurface;
        });
    }

    /// Returns whether a tile has neither marks nor a collision.
    bool isPlain(std::uint32_t tile) const {
        return !tiles_.facts[tile].terrainSet && tiles_.facts[tile].footing == Footing();
    }

    /// A tuft stands on tiles that are also seen bare, so the ground is complete without it.
    bool isTuft(std::uint32_t tile) const {
        const Occurrences& found = own_[tile];
        return isPlain(tile) && 10 * found.underEmpty >= 9 * found.count &&
               10 * found.onSurface >= 6 * found.count;
    }

    /// Beside tiles that have marks or a collision, thin things that have neither are decoration.
    bool isDecoration(std::uint32_t root) const {
        return hasKnownTiles_ && isPlain(root) && found_[root].fills.empty() &&
               2 * found_[root].besideEmpty >= found_[root].count;
    }

    std::uint32_t rootOf(std::uint32_t tile) const {
        while (parents_[tile] != tile)
            tile = parents_[tile];
        return tile;
    }

    /// Variants of one fill touch each other about twice as often as they touch themselves. Fills that touch far
    /// less often lie in separate areas.
    bool keepApart(std::uint32_t first, std::uint32_t second) const {
        const auto contacts = contacts_.find(std::minmax(first, second));
        const auto ownContacts = [&](std::uint32_t tile) {
            return static_cast<double>(own_[tile].besideItself + own_[tile].aboveItself);
        };
        return contacts == contacts_.end() ||
               contacts->second < 0.5 * std::sqrt(ownContacts(first) * ownContacts(second));
    }

    /// Joins the materials of two tiles, unless they differ in play or fill separate areas.
    bool join(std::uint32_t firstTileIndex, std::uint32_t secondTileIndex) {
        std::uint32_t first = rootOf(firstTileIndex);
        std::uint32_t second = rootOf(secondTileIndex);
        const TileFacts& ours = tiles_.facts[first];
        const TileFacts& theirs = tiles_.facts[second];
        if (first == second || ours.terrainSet || theirs.terrainSet || ours.footing != theirs.footing ||
            ours.properties != theirs.properties || isTuft(firstTileIndex) || isTuft(secondTileIndex))
            return false;
        if (!found_[first].fills.empty() && !found_[second].fills.empty() &&
            keepApart(mainFillOf(first), mainFillOf(second)))
            return false;
        if (found_[first].count < found_[second].count)
            std::swap(first, second);
        parents_[second] = first;
        Occurrences& joined = found_[first];
        joined.count += found_[second].count;
        joined.besideEmpty += found_[second].besideEmpty;
        joined.shapes |= found_[second].shapes;
        joined.fills.insert(joined.fills.end(), found_[second].fills.begin(), found_[second].fills.end());
        return true;
    }

    std::uint32_t mainFillOf(std::uint32_t root) const {
        return *std::ranges::max_element(found_[root].fills, {},
                                         [&](std::uint32_t tile) { return own_[tile].count; });
    }

    void joinFlips() {
        std::map<int, std::uint32_t> firstWithNumber;
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            join(firstWithNumber.try_emplace(tiles_.facts[tile].cell.tile(), tile).first->second, tile);
    }

    /// The tiles that touch most often are joined first, so that an edge goes with the fill that it belongs to.
    void joinNeighbours() {
        std::vector<std::pair<std::pair<std::uint32_t, std::uint32_t>, int>> pairs(contacts_.begin(),
                                                                                   contacts_.end());
        std::ranges::stable_sort(pairs, [](const auto& a, const auto& b) { return a.second > b.second; });
        for (const auto& [pair, count] : pairs)
            join(pair.first, pair.second);
    }

    /// Tiles that never touch can be one material if they serve different shapes, as a thin platform and the
    /// ground do.
    void joinOtherShapes(const std::vector<bool>& isOrnament) {
        std::vector<std::uint32_t> roots;
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            if (parents_[tile] == tile && !isOrnament[tile])
                roots.push_back(tile);
        std::ranges::stable_sort(roots, [&](auto a, auto b) { return found_[a].count > found_[b].count; });
        std::vector<std::uint32_t> areas;
        for (const std::uint32_t root : roots) {
            const auto takesRoot = [&](std::uint32_t area) {
                return (found_[rootOf(area)].shapes & found_[root].shapes) == 0 && join(area, root);
            };
            if (!found_[root].fills.empty())
                areas.push_back(root);
            else
                static_cast<void>(std::ranges::any_of(areas, takesRoot));
        }
    }

    const LayerTiles& tiles_;
    /// An entry of `found_` covers the whole material if its tile is the material's root. An entry of `own_`
    /// always covers one tile.
    std::vector<Occurrences> found_;
    std::vector<Occurrences> own_;
    std::vector<std::uint32_t> parents_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> contacts_;
    bool hasKnownTiles_ = false;
};

} // namespace

std::vector<int> materialsOf(const LayerTiles& tiles) {
    return MaterialFinder(tiles).run();
}

} // namespace diorama::learning
