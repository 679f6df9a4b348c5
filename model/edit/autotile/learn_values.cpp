#include "model/edit/autotile/learn_values.h"

#include "model/edit/autotile/learn_materials.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/tiles/tilesets.h"

#include <map>

namespace diorama::learning {
namespace {

/// Returns the terrain that stands for a whole tile, or null. A set that matches corners is read at the top left:
/// then the values of four cells give all corners of a tile.
const Terrain* terrainOf(const TileFacts& facts) {
    const auto& spots = facts.marks.spots;
    TerrainNumber number = spots[facts.terrainSet->kind == TerrainKind::Corner ? 0 : TerrainMarks::centre];
    if (number == 0 && facts.terrainSet->kind != TerrainKind::Corner)
        number = *std::ranges::max_element(
            spots, {}, [&](TerrainNumber spot) { return spot == 0 ? 0 : std::ranges::count(spots, spot); });
    return number > 0 && number <= facts.terrainSet->terrains.size() ? &facts.terrainSet->terrains[number - 1U]
                                                                     : nullptr;
}

std::string suggestedName(const FoundValue& value) {
    const Collision collision = value.footing.collision;
    if (value.terrain && (collision == Collision::None || collision == Collision::Solid))
        return value.terrain->id.text();
    std::string name = collision == Collision::None ? "filled" : std::string(choiceOf(collision).key);
    std::ranges::replace(name, '_', ' ');
    if (value.footing.flips != Flips())
        name = "flipped " + name;
    return value.terrain ? value.terrain->id.text() + ' ' + name : name;
}

/// A value that may be dropped again, if it is rare or absent in the example.
struct Candidate {
    FoundValue value;
    /// The layer and the material of a value that has no terrain.
    const LayerTiles* layer = nullptr;
    int material = 0;
    int countInExample = 0;
    ValueIndex index = 0;
};

constexpr std::size_t noCandidate = ~std::size_t{0};

/// Returns the index of a candidate for each of the layer's tiles, and adds those that are new.
std::vector<std::size_t> addCandidates(std::vector<Candidate>& candidates, const LayerTiles& layer,
                                       bool needsCollision) {
    const std::vector<int> materials = materialsOf(layer);
    std::vector<std::size_t> result(layer.facts.size(), noCandidate);
    for (std::size_t tile = LayerTiles::reserved + 1; tile < layer.facts.size(); ++tile) {
        const TileFacts& facts = layer.facts[tile];
        const Terrain* terrain = facts.terrainSet ? terrainOf(facts) : nullptr;
        const bool isDecoration = facts.terrainSet ? !terrain : materials[tile] == ornament;
        if (facts.footing == Footing() && (needsCollision || isDecoration))
            continue;
        const Candidate wanted{{0, {}, facts.footing, facts.properties, terrain},
                               facts.terrainSet ? nullptr : &layer,
                               facts.terrainSet ? 0 : materials[tile]};
        const auto known = std::ranges::find_if(candidates, [&](const Candidate& other) {
            return other.material == wanted.material && other.layer == wanted.layer &&
                   other.value.terrain == terrain && other.value.footing == facts.footing &&
                   other.value.properties == facts.properties;
        });
        result[tile] = static_cast<std::size_t>(known - candidates.begin());
        if (known == candidates.end())
            candidates.push_back(wanted);
        candidates[result[tile]].countInExample += layer.countsInExample[tile];
    }
    return result;
}

} // namespace

const LayerTiles& shapeLayerOf(const std::vector<LayerTiles>& layers) {
    return *std::ranges::max_element(layers, {}, [](const LayerTiles& layer) {
        std::array<int, 3> counts{};
        for (std::size_t tile = LayerTiles::reserved + 1; tile < layer.facts.size(); ++tile) {
            counts[0] += layer.facts[tile].footing != Footing() ? layer.countsInExample[tile] : 0;
            counts[1] += layer.facts[tile].terrainSet ? layer.countsInExample[tile] : 0;
            counts[2] += layer.countsInExample[tile];
        }
        return counts;
    });
}

Values valuesFromTiles(const std::vector<LayerTiles>& layers, bool takesOtherLayers) {
    const LayerTiles& shape = shapeLayerOf(layers);
    std::vector<Candidate> candidates;
    std::vector<std::pair<const LayerTiles*, std::vector<std::size_t>>> sources;
    sources.emplace_back(&shape, addCandidates(candidates, shape, false));
    for (const LayerTiles& layer : layers)
        if (takesOtherLayers && &layer != &shape)
            sources.emplace_back(&layer, addCandidates(candidates, layer, true));

    std::vector<Candidate*> commonest;
    for (Candidate& candidate : candidates)
        if (candidate.countInExample > 0)
            commonest.push_back(&candidate);
    std::ranges::stable_sort(commonest, std::greater(), &Candidate::countInExample);
    commonest.resize(std::min(commonest.size(), valueLimit));
    Values values{.grid = DenseGrid<ValueIndex>(shape.grid.cells().max)};
    for (Candidate* candidate : commonest) {
        candidate->index = static_cast<ValueIndex>(values.all.size());
        candidate->value.number = candidate->index;
        candidate->value.name = suggestedName(candidate->value);
        values.all.push_back(candidate->value);
    }
    shape.grid.cells().forEach([&](Vec2i cell) {
        for (const auto& [layer, candidateOfTile] : sources)
            if (const std::size_t candidate = candidateOfTile[layer->grid[cell]];
                candidate != noCandidate && values.grid[cell] == 0)
                values.grid[cell] = candidates[candidate].index;
    });
    return values;
}

std::optional<Values> valuesFromLayer(const Level& level, const Layer& layer, const Tileset& set) {
    const TileGrid& cells = layer.as<TileLayer>()->cells;
    std::map<int, ValueIndex> indexOfNumber;
    cells.forEachFilled([&](Vec2i, Cell cell) { indexOfNumber.try_emplace(cell.tile()); });
    if (indexOfNumber.size() > valueLimit)
        return std::nullopt;
    Values values{.grid = DenseGrid<ValueIndex>(level.size), .footings = DenseGrid<Footing>(level.size)};
    for (auto& [number, index] : indexOfNumber) {
        index = static_cast<ValueIndex>(values.all.size());
        values.all.push_back({number, valueName(set, number), {tileEntry(set, number).collision}});
    }
    const bool collides = collidesInPlay(level, layer);
    cells.forEachFilled([&](Vec2i at, Cell cell) {
        if (!level.cells().contains(at))
            return;
        values.grid[at] = indexOfNumber[cell.tile()];
        if (collides && cell.slot() == 0)
            values.footings[at] = footingOf(values.all[values.grid[at]].footing.collision, cell.flips());
    });
    return values;
}

bool likelyJoin(const FoundValue& first, const FoundValue& second) {
    if (first.terrain || second.terrain)
        return first.terrain == second.terrain;
    const auto isSlopeOn = [](const FoundValue& slope, const FoundValue& ground) {
        return isSlope(slope.footing.collision) && ground.footing.collision == Collision::Solid;
    };
    return isSlopeOn(first, second) || isSlopeOn(second, first);
}

} // namespace diorama::learning
