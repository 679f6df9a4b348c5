#include "model/exchange/ldtk/ldtk_rules.h"

#include "model/autotile/rule_tiles.h"
#include "model/core/text.h"
#include "model/exchange/ldtk/ldtk_json.h"
#include "model/project/schema/walk.h"

#include <limits>

namespace diorama {

namespace {

Vec2i wholePairOf(const Element& owner, std::string_view x, std::string_view y, int fallback, Bounds bounds) {
    return {owner.integer(x, fallback, bounds), owner.integer(y, fallback, bounds)};
}

int defaultTilesetOf(const Element& definition) {
    // Files before version 1.2 have the key `autoTilesetDefUid`.
    return definition.integer("tilesetDefUid", definition.integer("autoTilesetDefUid", -1));
}

CellTest cellTestOfCode(int code) {
    constexpr int anything = 1'000'001;
    constexpr int groupStep = 1000;
    const int number = std::abs(code);
    if (code == 0)
        return {};
    if (number == anything)
        return {CellTest::Kind::AnyValue, code < 0};
    return number >= groupStep ? CellTest{CellTest::Kind::Group, code < 0, number / groupStep - 1}
                               : CellTest{CellTest::Kind::Value, code < 0, number};
}

/// Returns the LDtk tile numbers of each of a rule's variants.
std::vector<std::vector<int>> variantTilesOf(const Element& rule) {
    std::vector<std::vector<int>> variants;
    for (const Element& rectangle : itemsUnder(rule, "tileRectsIds"))
        variants.push_back(integersUnder(rectangle, "value"));
    // Files before version 1.5 have one list, which is either the variants or a single stamp.
    const std::vector<int> tiles = integersUnder(rule, "tileIds");
    if (tiles.empty())
        return variants;
    if (rule.text("tileMode") == "Stamp")
        return {tiles};
    variants.clear();
    for (const int tile : tiles)
        variants.push_back({tile});
    return variants;
}

/// Reads all of a rule but its pattern and its tiles.
AutoRule readRuleSettings(const Element& source) {
    constexpr Bounds inLevel{-limits::levelSide, limits::levelSide};
    constexpr Bounds inTile{-limits::tileSide, limits::tileSide};
    source.require({"uid"});
    AutoRule rule;
    rule.id = source.integer("uid", 0, {0, limits::lastAutoRule});
    rule.isActive = source.flag("active", true);
    rule.stops = source.flag("breakOnMatch");
    rule.flipsX = source.flag("flipX");
    rule.flipsY = source.flag("flipY");
    rule.chance = source.number("chance", 1);
    rule.opacity = source.number("alpha", 1);
    rule.modulo = wholePairOf(source, "xModulo", "yModulo", 1, {1, limits::levelSide});
    rule.moduloOffset = wholePairOf(source, "xOffset", "yOffset", 0, inLevel);
    const std::string checker = source.text("checker", "None");
    if (checker != "None" && checker != "Horizontal" && checker != "Vertical")
        source.rejectValue("checker", "None, Horizontal or Vertical");
    rule.checker = checker == "None"       ? Checker::None
                   : checker == "Vertical" ? Checker::Vertical
                                           : Checker::Horizontal;
    rule.offset = wholePairOf(source, "tileXOffset", "tileYOffset", 0, inTile);
    rule.randomOffsetMin = wholePairOf(source, "tileRandomXMin", "tileRandomYMin", 0, inTile);
    rule.randomOffsetMax = wholePairOf(source, "tileRandomXMax", "tileRandomYMax", 0, inTile);
    if (source.text("tileMode") == "Stamp")
        rule.pivot = source.pair("pivotX", "pivotY");
    rule.hasNoise = source.flag("perlinActive");
    if (rule.hasNoise) {
        rule.noiseScale = source.number("perlinScale", rule.noiseScale);
        rule.noiseOctaves = std::clamp(source.integer("perlinOctaves", rule.noiseOctaves), 1, 8);
        rule.noiseSeed = source.integer("perlinSeed");
    }
    clampToRanges(rule);
    return rule;
}

AutoGroup readGroupSettings(const Element& source, bool hasBiomeField) {
    AutoGroup group;
    const bool isActive = source.flag("active", true);
    const bool isOptional = source.flag("isOptional");
    const std::vector<std::string> biomes = textsUnder(source, "requiredBiomeValues");
    const bool needsAll = source.integer("biomeRequirementMode") == 1;
    // In LDtk, biomes overrule a level's switch for the group, and that switch overrules `active`.
    if (hasBiomeField && (isActive || !isOptional)) {
        group.biomes = biomes;
        group.needsAllBiomes = needsAll;
    }
    group.isOptional = isOptional && group.biomes.empty();
    group.isActive = isActive || isOptional;
    return group;
}

/// Returns whether two rule sets draw the same tile numbers in the same places.
bool drawTheSame(const AutoRuleSet& first, const AutoRuleSet& second) {
    bool isSame = first.groups == second.groups;
    forEachValue<CellBlock>(first.groups, [&](const CellBlock& stamp) {
        for (const Cell cell : stamp.cells)
            isSame = isSame && std::ranges::binary_search(first.opaqueTiles, cell.tile()) ==
                                   std::ranges::binary_search(second.opaqueTiles, cell.tile());
    });
    return isSame;
}

} // namespace

const Element* LdtkRules::sourceOf(const Element& definition) const {
    const auto holdsValues = [](const Element& layer) {
        return layer.text("__type") == "IntGrid" || layer.child("intGridValues");
    };
    if (definition.text("__type") != "AutoLayer" && holdsValues(definition))
        return &definition;
    const Element* source = findByUid(definitions_, "layers", definition.integer("autoSourceLayerDefUid", -1));
    return source && holdsValues(*source) ? source : nullptr;
}

std::optional<AutoTiling> LdtkRules::tilingOf(const Element& layer, const Element& definition) {
    const int tileset =
        layer.integer("overrideTilesetUid", layer.integer("__tilesetDefUid", defaultTilesetOf(definition)));
    const int seed = layer.integer("seed");
    const std::vector<int> switchedOn = integersUnder(layer, "optionalRules");
    const Element* source = sourceOf(definition);
    if (!source || !tilesets_.has(tileset) || (source == &definition && !definition.child("autoRuleGroups")))
        return std::nullopt;
    AutoTiling tiling = rulesFor(definition, tileset, gridSizeOf(layer));
    tiling.seed = seed;
    const SharedList<AutoGroup>& groups = result_.project.autoRules.find(tiling.rules)->groups;
    std::size_t index = 0;
    for (const Element& listed : definition.all("autoRuleGroups"))
        if (const AutoGroup& group = groups[index++];
            group.isOptional && std::ranges::count(switchedOn, listed.integer("uid")) > 0)
            tiling.optionalGroups.push_back(group.id);
    return tiling;
}

void LdtkRules::finish() {
    for (const Element& definition : definitions_.all("layers")) {
        const auto next = known_.lower_bound({definition.integer("uid"), std::numeric_limits<int>::min()});
        if (!definition.child("autoRuleGroups") ||
            (next != known_.end() && next->first.first == definition.integer("uid")))
            continue;
        if (sourceOf(definition) && tilesets_.has(defaultTilesetOf(definition))) {
            rulesFor(definition, defaultTilesetOf(definition),
                     definition.integer("gridSize", 16, {1, limits::tileSide}));
            continue;
        }
        definition.markRead();
        result_.losses.add("the rules of layer " + inQuotes(definition.text("identifier")) +
                               " were not imported, because it has no tileset or no IntGrid layer to read",
                           definition);
    }
}

AutoTiling LdtkRules::rulesFor(const Element& definition, int tileset, int gridSize) {
    const std::pair key(definition.integer("uid"), tileset);
    if (const auto found = known_.find(key); found != known_.end())
        return found->second;
    AutoRuleSet rules = readRuleSet(definition, tileset, gridSize);
    std::string name = definition.text("identifier");
    if (const int usual = defaultTilesetOf(definition); usual != tileset && tilesets_.has(usual)) {
        AutoTiling shared = rulesFor(definition, usual, gridSize);
        shared.tileset = rules.tileset;
        if (drawTheSame(rules, *result_.project.autoRules.find(shared.rules)))
            return known_[key] = shared;
        name += ' ' + rules.tileset.text();
        result_.losses.add("the rules of layer " + inQuotes(definition.text("identifier")) +
                               " were copied for tileset " + inQuotes(rules.tileset.text()) +
                               ", which has another layout or other opaque tiles",
                           definition);
    }
    names_.assignId(rules, name, "rules");
    result_.project.autoRules.append(rules);
    return known_[key] = {.rules = rules.id};
}

AutoRuleSet LdtkRules::readRuleSet(const Element& definition, int tileset, int gridSize) {
    AutoRuleSet rules;
    rules.tileset = tilesets_.idOf(tileset);
    rules.opaqueTiles = tilesets_.opaqueTilesOf(tileset);
    const Element* biomeField = findByUid(definitions_, "levelFields", definition.integer("biomeFieldUid", -1));
    rules.biomeProperty = biomeField ? biomeField->text("identifier") : "";
    UniqueNames groupNames;
    std::set<int> ruleIds;
    for (const Element& listed : definition.all("autoRuleGroups")) {
        AutoGroup group = readGroupSettings(listed, biomeField != nullptr);
        groupNames.assignId(group, listed.text("name"), "group");
        for (const Element& source : listed.all("rules")) {
            AutoRule rule = readRuleSettings(source);
            if (!ruleIds.insert(rule.id).second)
                source.fail("two rules have the uid " + std::to_string(rule.id));
            rule.patterns.append(readPattern(source, definition));
            for (const std::vector<int>& tiles : variantTilesOf(source))
                rule.variants.append({readStamp(tiles, tileset, source)});
            if (source.text("tileMode") == "Stamp" && tilePivotOf(definition) != Vec2{})
                shiftStamps(rule, tilePivotOf(definition) * gridSize, rules, source);
            group.rules.append(rule);
        }
        rules.groups.append(group);
    }
    return rules;
}

void LdtkRules::shiftStamps(AutoRule& rule, Vec2 shift, const AutoRuleSet& set, const Element& source) {
    const auto opaqueCount = std::ranges::count_if(rule.variants, [&](const AutoVariant& variant) {
        return std::ranges::any_of(variant.tiles.cells, [&](Cell cell) {
            return std::ranges::binary_search(set.opaqueTiles, cell.tile());
        });
    });
    // An opaque tile stops later rules only if its rule has no offset. "Stop after match" does the same, unless it
    // would also stop after a variant that is not opaque, or keep the rule's other mirrorings from being drawn.
    if (opaqueCount > 0 && !rule.stops && rule.opacity >= 1 && !hasOffset(rule)) {
        rule.stops = opaqueCount == std::ssize(rule.variants) && !rule.flipsX && !rule.flipsY;
        if (!rule.stops)
            result_.losses.add(
                "an opaque stamp no longer stops later rules, because its layer's tile pivot became its "
                "offset; switch on its \"Stop after match\" if tiles appear behind it",
                source);
    }
    rule.offset = cellAt(Box().grown(limits::tileSide).clamp(toVec2(rule.offset) + shift), {1, 1});
}

AutoPattern LdtkRules::readPattern(const Element& rule, const Element& definition) {
    const std::vector<int> codes = integersUnder(rule, "pattern");
    const int side = rule.integer("size", 1, {1, limits::patternSide});
    if (side % 2 == 0)
        rule.rejectValue("size", "an odd number");
    AutoPattern pattern{.cells = CellTests::blank(side)};
    if (codes.size() != pattern.cells.tests.size())
        rule.fail("`pattern` has " + std::to_string(codes.size()) + " cells, but the rule has " +
                  std::to_string(side) + " × " + std::to_string(side));
    std::ranges::transform(codes, pattern.cells.tests.begin(), cellTestOfCode);
    const int outside = rule.integer("outOfBoundsValue", -1, {-1, limits::lastTile});
    pattern.outside = outside < 0 ? Outside::NoMatch : outside == 0 ? Outside::Empty : Outside::Value;
    pattern.outsideValue = std::max(1, outside);
    for (const CellTest& test : pattern.cells.tests)
        if (test.kind == CellTest::Kind::Group)
            tilesets_.addValueGroup(*sourceOf(definition), test.number);
    return pattern;
}

CellBlock LdtkRules::readStamp(const std::vector<int>& tiles, int tileset, const Element& rule) {
    const bool isStamp = rule.text("tileMode") == "Stamp";
    if (!isStamp && tiles.size() > 1)
        result_.losses.add("a rule that piles several tiles in one cell was imported with only the last", rule);
    const std::vector<int> kept = isStamp || tiles.empty() ? tiles : std::vector{tiles.back()};
    CellRange bounds{};
    for (const int tile : kept) {
        const Vec2i place = tilesets_.placeOf(tileset, tile);
        bounds = bounds.joinedWith(CellRange::between(place, place));
    }
    if (bounds.empty())
        return {};
    if (std::max(bounds.size().x, bounds.size().y) > limits::ruleStampSide) {
        result_.losses.add("a rule's stamp was not imported, because it is larger than the limit of " +
                               std::to_string(limits::ruleStampSide) + " tiles a side",
                           rule);
        return {};
    }
    const int count = bounds.size().x * bounds.size().y;
    CellBlock stamp{bounds.size(), std::vector<Cell>(static_cast<std::size_t>(count))};
    for (const int tile : kept) {
        const Vec2i place = tilesets_.placeOf(tileset, tile);
        const int index = (place.y - bounds.min.y) * stamp.size.x + place.x - bounds.min.x;
        if (const std::optional<int> number = tilesets_.useTileAt(tileset, place))
            stamp.cells[static_cast<std::size_t>(index)] = Cell(0, *number);
        else
            result_.losses.add("a rule's tile was left out, because it does not lie wholly inside its image",
                               rule);
    }
    return stamp;
}

} // namespace diorama
