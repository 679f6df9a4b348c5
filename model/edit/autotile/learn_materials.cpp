#include "model/edit/autotile/learn_materials.h"

#include <cmath>
#include <map>
#include <numeric>

namespace diorama::learning {
namespace {

/// A *shape* has one bit for each side of a cell at which there is another tile, in the order of `sideSteps`.
constexpr unsigned enclosedShape = 0b1111;
constexpr unsigned poleShape = 0b0101;

/// Where one tile occurs in the layer.
struct Occurrences {
    int count = 0;
    std::array<int, enclosedShape + 1> byShape{};
    int underEmpty = 0;
    int besideItself = 0;
    int aboveItself = 0;
};

struct Material {
    int count = 0;
    int enclosed = 0;
    /// One bit for each shape that occurs.
    unsigned shapes = 0;
    /// For a shape, the commonest tile that covers whole areas or edges of that shape.
    std::map<unsigned, std::uint32_t> repeating{};
};

class MaterialFinder {
public:
    explicit MaterialFinder(const LayerTiles& tiles)
        : tiles_(tiles),
          materials_(tiles.facts.size()),
          parents_(tiles.facts.size()),
          isTuft_(tiles.facts.size()) {
        std::iota(parents_.begin(), parents_.end(), 0U);
        countOccurrences();
        findTufts();
        // Without the tufts, the surfaces under them show their true shapes.
        countOccurrences();
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            materials_[tile] = materialOfOne(tile);
    }

    std::vector<int> run() {
        joinFlips();
        joinNeighbours();
        std::vector<bool> isOrnament(found_.size());
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            isOrnament[tile] = isTuft_[tile] || isDecoration(rootOf(tile));
        joinOtherShapes(isOrnament);
        std::vector<int> materials(found_.size(), ornament);
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile)
            if (!isOrnament[tile])
                materials[tile] = static_cast<int>(rootOf(tile));
        return materials;
    }

private:
    static constexpr std::uint32_t firstTile = LayerTiles::reserved + 1;

    std::uint32_t tileNear(Vec2i cell) const {
        const std::uint32_t tile = tiles_.grid.nearest(cell);
        return isTuft_[tile] ? LayerTiles::empty : tile;
    }

    void countOccurrences() {
        found_.assign(tiles_.facts.size(), {});
        contacts_.clear();
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            const std::uint32_t tile = tileNear(cell);
            if (tile < firstTile)
                return;
            Occurrences& found = found_[tile];
            unsigned shape = 0;
            for (std::size_t side = 0; side < sideSteps.size(); ++side)
                shape |= tileNear(cell + sideSteps[side]) == LayerTiles::empty ? 0U : 1U << side;
            ++found.count;
            ++found.byShape[shape];
            found.underEmpty += shape % 2 == 0 ? 1 : 0;
            hasKnownTiles_ = hasKnownTiles_ || !isPlain(tile);
            for (const Vec2i step : {Vec2i{1, 0}, Vec2i{0, 1}}) {
                const std::uint32_t other = tileNear(cell + step);
                if (!tiles_.grid.cells().contains(cell + step) || other < firstTile)
                    continue;
                if (other == tile)
                    ++(step.x == 1 ? found.besideItself : found.aboveItself);
                else
                    ++contacts_[std::minmax(tile, other)];
            }
        });
    }

    /// A tuft is a wispy tile among full ones, or it stands on tiles that are also seen bare, so that the ground
    /// is complete without it.
    void findTufts() {
        std::vector<int> onSurface(found_.size());
        int wispyLead = 0;
        tiles_.grid.cells().forEach([&](Vec2i cell) {
            if (!tiles_.hasTile(cell))
                return;
            wispyLead += tiles_.at(cell).isWispy ? 1 : -1;
            const Occurrences& below = found_[tileNear(cell + Vec2i{0, 1})];
            if (tileNear(cell - Vec2i{0, 1}) == LayerTiles::empty && below.underEmpty > 0 &&
                10 * below.underEmpty >= below.count)
                ++onSurface[tiles_.grid[cell]];
        });
        for (std::uint32_t tile = firstTile; tile < found_.size(); ++tile) {
            const Occurrences& found = found_[tile];
            const bool standsOnSurface =
                10 * found.underEmpty >= 9 * found.count && 10 * onSurface[tile] >= 6 * found.count;
            isTuft_[tile] = isPlain(tile) && !isPole(tile) &&
                            (standsOnSurface || (tiles_.facts[tile].isWispy && wispyLead < 0));
        }
    }

    Material materialOfOne(std::uint32_t tile) const {
        const Occurrences& found = found_[tile];
        Material material{found.count, found.byShape[enclosedShape]};
        for (unsigned shape = 0; shape <= enclosedShape; ++shape) {
            material.shapes |= found.byShape[shape] > 0 ? 1U << shape : 0U;
            const bool repeats = shape == enclosedShape ? std::min(found.besideItself, found.aboveItself) >= 4
                                                        : std::max(found.besideItself, found.aboveItself) >= 4;
            if (repeats && found.byShape[shape] >= 4 && 4 * found.byShape[shape] > found.count)
                material.repeating[shape] = tile;
        }
        return material;
    }

    /// Returns whether a tile has neither marks nor a collision.
    bool isPlain(std::uint32_t tile) const {
        return !tiles_.facts[tile].terrainSet && tiles_.facts[tile].footing == Footing();
    }

    /// A pole, such as a ladder or a chain, is a material of its own even where it runs through a wall.
    bool isPole(std::uint32_t tile) const {
        const Occurrences& found = found_[tile];
        return isPlain(tile) && found.aboveItself >= 4 && found.besideItself == 0 &&
               found.byShape[poleShape] >= 3 && 5 * found.byShape[poleShape] >= found.count;
    }

    /// Beside tiles that have marks or a collision, thin things that have neither are decoration.
    bool isDecoration(std::uint32_t root) const {
        const Material& material = materials_[root];
        return hasKnownTiles_ && isPlain(root) && !isPole(root) && !material.repeating.contains(enclosedShape) &&
               2 * material.enclosed <= material.count;
    }

    std::uint32_t rootOf(std::uint32_t tile) const {
        while (parents_[tile] != tile)
            tile = parents_[tile];
        return tile;
    }

    /// Variants that repeat touch each other about twice as often as they touch themselves. Tiles that touch far
    /// less often belong to separate areas.
    bool keepApart(std::uint32_t first, std::uint32_t second) const {
        const auto contacts = contacts_.find(std::minmax(first, second));
        const auto ownContacts = [&](std::uint32_t tile) {
            return static_cast<double>(found_[tile].besideItself + found_[tile].aboveItself);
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
            ours.properties != theirs.properties || isTuft_[first] || isTuft_[second] ||
            isPole(first) != isPole(second))
            return false;
        if (materials_[first].count < materials_[second].count)
            std::swap(first, second);
        Material& joined = materials_[first];
        const Material& added = materials_[second];
        for (const auto& [shape, tile] : added.repeating)
            if (joined.repeating.contains(shape) && keepApart(joined.repeating[shape], tile))
                return false;
        parents_[second] = first;
        joined.count += added.count;
        joined.enclosed += added.enclosed;
        joined.shapes |= added.shapes;
        for (const auto& [shape, tile] : added.repeating)
            if (!joined.repeating.contains(shape) || found_[tile].count > found_[joined.repeating[shape]].count)
                joined.repeating[shape] = tile;
        return true;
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
        std::ranges::stable_sort(roots, [&](auto a, auto b) { return materials_[a].count > materials_[b].count; });
        std::vector<std::uint32_t> areas;
        for (const std::uint32_t root : roots) {
            const auto takesRoot = [&](std::uint32_t area) {
                return (materials_[rootOf(area)].shapes & materials_[root].shapes) == 0 && join(area, root);
            };
            if (materials_[root].repeating.contains(enclosedShape))
                areas.push_back(root);
            else
                static_cast<void>(std::ranges::any_of(areas, takesRoot));
        }
    }

    const LayerTiles& tiles_;
    std::vector<Occurrences> found_;
    /// Only the entry of a material's root tile is up to date.
    std::vector<Material> materials_;
    std::vector<std::uint32_t> parents_;
    std::vector<bool> isTuft_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> contacts_;
    bool hasKnownTiles_ = false;
};

} // namespace

std::vector<int> materialsOf(const LayerTiles& tiles) {
    return MaterialFinder(tiles).run();
}

} // namespace diorama::learning
