#include "tests/support/plain_rules.h"

#include "model/autotile/rule_tiles.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama::test {
namespace {

struct PlainSource {
    const TileGrid* cells = nullptr;
    const Tileset* tileset = nullptr;
};

bool passesTest(const CellTest& test, Cell cell, const Tileset& tileset) {
    bool holds = !cell.empty();
    if (test.kind == CellTest::Kind::Value)
        holds = holds && cell.tile() == test.number;
    if (test.kind == CellTest::Kind::Group)
        holds = holds && std::ranges::count(tileset.groups.find(test.number)->tiles, cell.tile()) > 0;
    return holds != test.isForbidden;
}

bool matchesPattern(const AutoPattern& pattern, const PlainSource& source, Vec2i size, Vec2i centre,
                    Mirroring mirroring) {
    const int radius = pattern.cells.radius();
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x) {
            const CellTest& test = pattern.cells.at({x, y});
            if (test.kind == CellTest::Kind::Ignore)
                continue;
            const Vec2i at = centre + Vec2i{mirroring.x ? -x : x, mirroring.y ? -y : y};
            Cell cell = source.cells->at({std::clamp(at.x, 0, size.x - 1), std::clamp(at.y, 0, size.y - 1)});
            if (!CellRange{{}, size}.contains(at) && pattern.outside != Outside::Edge) {
                if (pattern.outside == Outside::NoMatch)
                    return false;
                cell = pattern.outside == Outside::Value ? Cell(0, pattern.outsideValue) : Cell();
            }
            if (!passesTest(test, cell, *source.tileset))
                return false;
        }
    return true;
}

} // namespace

DrawnTiles drawnByPlainLoop(const Project& project, const Level& level, const AutoTiling& tiling) {
    std::vector<PlainSource> sources;
    for (const LayerId& id : tiling.sources)
        sources.push_back(
            {&findTiles(level, id)->cells, project.tilesets.find(findTiles(level, id)->tilesets[0])});
    const AutoRuleSet& set = *project.autoRules.find(tiling.rules);
    std::vector<const AutoRule*> rules;
    for (const AutoGroup& group : set.groups)
        for (const AutoRule& rule : group.rules)
            if (group.isActive && rule.isActive)
                rules.push_back(&rule);
    const auto isOpaque = [&](const DrawnTile& drawn) {
        return std::ranges::count(set.opaqueTiles, drawn.tile.tile()) > 0;
    };
    DrawnTilesBuilder result;
    std::vector<DrawnTile> stack;
    std::vector<DrawnTile> own;
    level.cells().forEach([&](Vec2i cell) {
        const Vec2i counted = cell - tiling.origin;
        stack.clear();
        for (const AutoRule* rule : rules) {
            own.clear();
            bool hasMatched = false;
            for (const Mirroring mirroring :
                 {Mirroring{false, false}, {true, false}, {false, true}, {true, true}}) {
                const auto matches = [&](const AutoPattern& pattern) {
                    return matchesPattern(pattern, sources[static_cast<std::size_t>(pattern.sourceIndex)],
                                          level.size, cell, mirroring);
                };
                if ((mirroring.x && !rule->flipsX) || (mirroring.y && !rule->flipsY) ||
                    (hasMatched && rule->stops) || !std::ranges::all_of(rule->patterns, matches) ||
                    !ruleMayApply(*rule, tiling.seed, counted) ||
                    (rule->hasNoise && !isInNoisePatch(*rule, tiling.seed, counted)))
                    continue;
                hasMatched = true;
                appendRuleTiles(own, *rule, tiling.seed, counted, mirroring, level.tileSize);
            }
            stack.insert(stack.begin(), own.begin(), own.end());
            if (hasMatched &&
                (rule->stops || (!hasOffset(*rule) && rule->opacity == 1 && std::ranges::any_of(own, isOpaque))))
                break;
        }
        result.set(cell, stack);
    });
    return result.take();
}

} // namespace diorama::test
