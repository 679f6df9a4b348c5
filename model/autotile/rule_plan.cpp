#include "model/autotile/rule_plan.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/layout_source.h"
#include "model/core/hash.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"

#include <map>

namespace diorama {

namespace {

std::vector<std::string> biomesOf(const Level& level, const std::string& property) {
    const Property* found = level.properties.find(PropertyId(property));
    if (!found)
        return {};
    if (const ChoiceValue* choice = found->as<ChoiceValue>())
        return found->isList ? choice->values : std::vector{choice->value};
    return found->items<std::string>();
}

void hashPair(Hasher& hasher, Vec2i pair) {
    hasher.word(std::uint64_t{static_cast<std::uint32_t>(pair.x)} << 32U | static_cast<std::uint32_t>(pair.y));
}

std::size_t indexOfQuestion(RulePlan& plan, const ValueQuestion& question) {
    const auto found = std::ranges::find(plan.questions, question);
    if (found != plan.questions.end())
        return static_cast<std::size_t>(found - plan.questions.begin());
    plan.questions.push_back(question);
    return plan.questions.size() - 1;
}

ValueQuestion questionOf(const AutoPattern& pattern, const CellTest& test, const Tileset* tileset) {
    ValueQuestion question{.source = static_cast<std::size_t>(pattern.sourceIndex),
                           .isForbidden = test.isForbidden};
    if (test.kind == CellTest::Kind::Value)
        question.values = std::vector{test.number};
    if (test.kind == CellTest::Kind::Group) {
        const TileGroup* group = tileset ? tileset->groups.find(test.number) : nullptr;
        question.values = group ? group->tiles : std::vector<int>();
        std::ranges::sort(*question.values);
    }
    if (pattern.outside != Outside::Edge)
        question.answerOutside =
            pattern.outside != Outside::NoMatch &&
            question.answerFor(hasOutsideValue(pattern) ? pattern.outsideValue : SourceValues::empty);
    return question;
}

std::uint64_t lookOf(const PlannedRule& planned, const RulePlan& plan) {
    const AutoRule& rule = planned.rule;
    Hasher look;
    look.number(rule.id).number(plan.seed).number(rule.pivot.x).number(rule.pivot.y);
    look.number(rule.chance).word(static_cast<std::uint64_t>(rule.checker));
    for (const Vec2i pair :
         {plan.cellSize, rule.modulo, rule.moduloOffset, rule.offset, rule.randomOffsetMin, rule.randomOffsetMax})
        hashPair(look, pair);
    for (std::size_t index = 0; index < rule.variants.size(); ++index) {
        const AutoVariant& variant = rule.variants[index];
        // That a rule always stops shows in the rules that match after it.
        look.number(variant.weight).word(!planned.alwaysStops && planned.variantStops[index] ? 1 : 0);
        hashPair(look, variant.tiles.size);
        for (const Cell cell : variant.tiles.cells)
            look.word(cell.bits());
    }
    if (rule.hasNoise)
        look.number(rule.noiseScale).number(rule.noiseOctaves).number(rule.noiseSeed);
    return look.value();
}

/// `tilesets` holds the tileset of each source.
void planRule(RulePlan& plan, const AutoRule& rule, const AutoRuleSet& set,
              const std::vector<const Tileset*>& tilesets) {
    const auto lacksSource = [&](const AutoPattern& pattern) {
        return static_cast<std::size_t>(pattern.sourceIndex) >= tilesets.size();
    };
    if (!rule.isActive || rule.variants.empty() || std::ranges::any_of(rule.patterns, lacksSource))
        return;
    PlannedRule planned{rule};
    for (const AutoPattern& pattern : rule.patterns) {
        plan.reach = std::max(plan.reach, pattern.cells.radius());
        const Tileset* tileset = tilesets[static_cast<std::size_t>(pattern.sourceIndex)];
        std::map<CellTest, std::size_t> questions;
        CellRange{{}, {1, 1}}.grown(pattern.cells.radius()).forEach([&](Vec2i offset) {
            const CellTest& test = pattern.cells.at(offset);
            if (test.kind == CellTest::Kind::Ignore)
                return;
            const auto [known, isNew] = questions.try_emplace(test);
            if (isNew)
                known->second = indexOfQuestion(plan, questionOf(pattern, test, tileset));
            planned.tests.push_back({known->second, offset});
        });
    }
    // The cells near the centre rule out the most, so they are tested first.
    std::ranges::stable_sort(planned.tests, {}, [](const PlannedTest& test) {
        return std::abs(test.offset.x) + std::abs(test.offset.y);
    });
    const auto isOpaque = [&](Cell cell) {
        return !cell.empty() && std::ranges::find(set.opaqueTiles, cell.tile()) != set.opaqueTiles.end();
    };
    for (const AutoVariant& variant : rule.variants)
        planned.variantStops.push_back(rule.stops || (!hasOffset(rule) && rule.opacity >= 1 &&
                                                      std::ranges::any_of(variant.tiles.cells, isOpaque)));
    planned.alwaysStops = !dependsOnPosition(rule) && std::ranges::count(planned.variantStops, false) == 0;
    planned.look = lookOf(planned, plan);
    plan.rules.push_back(std::move(planned));
}

std::uint64_t hashOfPlan(const RulePlan& plan) {
    Hasher hash;
    hash.number(plan.span).word(plan.sources.size()).word(plan.uncovered ? 1 : 0);
    hashPair(hash, plan.size);
    hashPair(hash, plan.origin);
    for (const ValueQuestion& question : plan.questions) {
        hash.word(question.source).word(question.isForbidden ? 1 : 0);
        hash.word(question.answerOutside ? (*question.answerOutside ? 1 : 2) : 0).word(question.values ? 1 : 0);
        for (const int value : question.values.value_or(std::vector<int>()))
            hash.number(value);
    }
    for (const PlannedRule& planned : plan.rules) {
        const AutoRule& rule = planned.rule;
        hash.word(planned.look);
        for (const bool isOn : {planned.alwaysStops, rule.stops, rule.flipsX, rule.flipsY})
            hash.word(isOn ? 1 : 0);
        for (const PlannedTest& test : planned.tests)
            hashPair(hash.word(test.question), test.offset);
    }
    return hash.value();
}

/// Appends the smallest range of each chunk that covers the cells in which the grids differ.
void appendDifferences(std::vector<CellRange>& ranges, const TileGrid& first, const TileGrid& second) {
    for (const CellRange& chunk : first.chunksNotSharedWith(second)) {
        const Vec2i position{chunk.min.x / TileGrid::chunkSide, chunk.min.y / TileGrid::chunkSide};
        const TileGrid::Chunk& ours = *first.chunk(position);
        const TileGrid::Chunk& theirs = *second.chunk(position);
        CellRange changed{};
        chunk.forEach([&](Vec2i cell) {
            if (ours[TileGrid::indexInChunk(cell)] != theirs[TileGrid::indexInChunk(cell)])
                changed = changed.joinedWith(CellRange::between(cell, cell));
        });
        if (!changed.empty())
            ranges.push_back(changed);
    }
}

} // namespace

bool groupApplies(const AutoRuleSet& set, const AutoGroup& group, const Level& level, const AutoTiling& tiling) {
    if (!group.isActive || (group.isOptional && std::ranges::count(tiling.optionalGroups, group.id) == 0))
        return false;
    if (group.biomes.empty())
        return true;
    const std::vector<std::string> biomes = biomesOf(level, set.biomeProperty);
    const auto isPresent = [&](const std::string& biome) { return std::ranges::count(biomes, biome) > 0; };
    return group.needsAllBiomes ? std::ranges::all_of(group.biomes, isPresent)
                                : std::ranges::any_of(group.biomes, isPresent);
}

SourceValues::SourceValues(const Project& project, const Level& level, const TileLayer& layer)
    : painted_(layer.cells), slot_(0) {
    if (!isAutoLayer(layer))
        return;
    const std::shared_ptr<const AutoLayout> layout = layoutOf(project, level, layer);
    drawn_ = layout->source->front;
    span_ = layer.tiling.span;
    const auto known = std::ranges::find(layer.tilesets, layout->tileset);
    slot_ = known == layer.tilesets.end()
                ? std::nullopt
                : std::optional(static_cast<std::size_t>(known - layer.tilesets.begin()));
}

int SourceValues::at(Vec2i cell) const {
    if (span_ > 1 && painted_.at(cell).empty())
        cell = levelCellOf(span_, {cell.x / span_, cell.y / span_});
    if (const Cell painted = painted_.at(cell); !painted.empty())
        return painted.slot() == slot_ ? painted.tile() : foreign;
    static_assert(Cell().tile() == empty);
    return drawn_.at(cell).tile();
}

std::vector<CellRange> SourceValues::differencesFrom(const SourceValues& other) const {
    std::vector<CellRange> ranges;
    if (slot_ == other.slot_ && span_ == other.span_) {
        appendDifferences(ranges, painted_, other.painted_);
        appendDifferences(ranges, drawn_, other.drawn_);
    } else {
        for (const TileGrid* grid : {&painted_, &drawn_, &other.painted_, &other.drawn_})
            appendDifferences(ranges, *grid, {});
    }
    for (CellRange& range : ranges)
        range = range.grown(std::max(span_, other.span_) - 1);
    return ranges;
}

bool ValueQuestion::answerFor(int value) const {
    return (values ? std::ranges::binary_search(*values, value) : value != SourceValues::empty) != isForbidden;
}

Vec2i ruleCellCount(const Level& level, int span) {
    return {(level.size.x + span - 1) / span, (level.size.y + span - 1) / span};
}

RulePlan::RulePlan(const Project& project, const Level& level, const AutoTiling& tiling)
    : size(ruleCellCount(level, tiling.span)),
      cellSize{level.tileSize.x * tiling.span, level.tileSize.y * tiling.span},
      origin{tiling.origin.x / tiling.span, tiling.origin.y / tiling.span},
      span(tiling.span),
      seed(tiling.seed) {
    std::vector<const Tileset*> tilesets;
    for (const LayerId& id : tiling.sources) {
        const TileLayer* layer = findTiles(level, id);
        sources.push_back(layer ? SourceValues(project, level, *layer) : SourceValues());
        tilesets.push_back(layer ? patternTilesetOf(project, *layer) : nullptr);
    }
    if (const TileLayer* cover = tiling.clearedUnder.empty() ? nullptr : findTiles(level, tiling.clearedUnder)) {
        uncovered = indexOfQuestion(*this, {.source = sources.size(), .isForbidden = true});
        sources.emplace_back(project, level, *cover);
    }
    if (const AutoRuleSet* set = project.autoRules.find(tiling.rules))
        for (const AutoGroup& group : set->groups)
            if (groupApplies(*set, group, level, tiling))
                for (const AutoRule& rule : group.rules)
                    planRule(*this, rule, *set, tilesets);
    hash = hashOfPlan(*this);
}

} // namespace diorama
