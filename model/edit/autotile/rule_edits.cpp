#include "model/edit/autotile/rule_edits.h"

#include "model/edit/naming.h"
#include "model/edit/piece.h"
#include "model/project/autotile/values.h"

#include <algorithm>

namespace diorama {
namespace {

template <class Item>
bool isAmongItems(const std::vector<Item>& items, const Item& item) {
    return std::ranges::find(items, item) != items.end();
}

/// Calls `change` with the switched-on groups of each auto-layer that uses the set and has `group` switched on.
template <class Change>
void changeGroupSwitches(Project& project, const AutoRuleSetId& set, const AutoGroupId& group, Change change) {
    for (std::size_t level = 0; level < project.levels.size(); ++level)
        for (std::size_t layer = 0; layer < project.levels[level].layers.size(); ++layer)
            if (const TileLayer* tiles = project.levels[level].layers[layer].as<TileLayer>();
                tiles && tiles->tiling.rules == set && isAmongItems(tiles->tiling.optionalGroups, group))
                change(project.levels.editAt(level).layers.editAt(layer).as<TileLayer>()->tiling.optionalGroups);
}

/// Takes rules out of their groups, and returns them in order. Other groups stay shared with copies of the set.
SharedList<AutoRule> takeAutoRules(AutoRuleSet& set, const std::vector<int>& rules) {
    const auto isTaken = [&](const AutoRule& rule) { return isAmongItems(rules, rule.id); };
    SharedList<AutoRule> taken;
    for (std::size_t index = 0; index < set.groups.size(); ++index)
        if (std::ranges::any_of(set.groups[index].rules, isTaken)) {
            taken.appendAll(set.groups[index].rules.filtered(isTaken));
            set.groups.editAt(index).rules.removeIf(isTaken);
        }
    return taken;
}

/// Returns the gap that lies one place above or below a rule, or nothing at the end of the set.
std::optional<AutoRuleGap> gapBeyond(const AutoRuleSet& set, int rule, bool goesUp) {
    const AutoRuleGap gap = gapAbove(set, rule);
    const std::size_t group = set.groups.indexOf(gap.group).value_or(0);
    if (goesUp && gap.index > 0)
        return AutoRuleGap{gap.group, gap.index - 1};
    if (!goesUp && gap.index + 1 < set.groups[group].rules.size())
        return AutoRuleGap{gap.group, gap.index + 2};
    if (goesUp ? group == 0 : group + 1 == set.groups.size())
        return std::nullopt;
    const AutoGroup& next = set.groups[goesUp ? group - 1 : group + 1];
    return AutoRuleGap{next.id, goesUp ? next.rules.size() : 0};
}

/// Returns the tile that other layers' patterns find in a cell of a layer. Its slot is 0.
Cell tileThatPatternsFind(const Project& project, const TileLayer& layer, Vec2i cell) {
    const Tileset* tileset = patternTilesetOf(project, layer);
    if (const Cell painted = layer.cells.at(cell); !painted.empty())
        return tileset && painted.slot() < layer.tilesets.size() && layer.tilesets[painted.slot()] == tileset->id
                   ? Cell(0, painted.tile(), painted.flips())
                   : Cell();
    Cell front;
    for (const DrawnTile& drawn : layer.drawn.at({cell.x / layer.tiling.span, cell.y / layer.tiling.span}))
        if (!drawn.tile.empty() && drawn.offset == Vec2i{})
            front = drawn.tile;
    return front;
}

CellTests testsForShape(const Project& project, const Level& level, const TileLayer& source, Vec2i cell,
                        int span) {
    CellTests tests = CellTests::blank(3);
    CellRange{{-1, -1}, {2, 2}}.forEach([&](Vec2i offset) {
        const Vec2i at{(cell.x + offset.x) * span, (cell.y + offset.y) * span};
        if (!level.cells().contains(at))
            return;
        const Cell found = tileThatPatternsFind(project, source, at);
        tests.at(offset) = found.empty() ? CellTest{CellTest::Kind::AnyValue, true, 0}
                                         : CellTest{CellTest::Kind::Value, false, found.tile()};
    });
    return tests;
}

} // namespace

AutoRuleItems existingItems(const AutoRuleSet& set, const AutoRuleItems& items) {
    AutoRuleItems existing;
    for (const AutoGroup& group : set.groups) {
        if (isAmongItems(items.groups, group.id))
            existing.groups.push_back(group.id);
        for (const AutoRule& rule : group.rules)
            if (isAmongItems(items.rules, rule.id))
                existing.rules.push_back(rule.id);
    }
    return existing;
}

std::vector<int> rulesWithin(const AutoRuleSet& set, const AutoRuleItems& items) {
    std::vector<int> rules;
    for (const AutoGroup& group : set.groups)
        for (const AutoRule& rule : group.rules)
            if (isAmongItems(items.groups, group.id) || isAmongItems(items.rules, rule.id))
                rules.push_back(rule.id);
    return rules;
}

AutoRuleGap gapAbove(const AutoRuleSet& set, int rule) {
    const AutoGroup& group = *set.groupOf(rule);
    return {group.id, group.rules.indexOf(rule).value_or(0)};
}

AutoGroupId addAutoGroup(AutoRuleSet& set, std::size_t index) {
    set.groups.insert(index, {.id = freeId(set.groups, "group")});
    return set.groups[index].id;
}

AutoRuleGap gapForNewRule(AutoRuleSet& set) {
    for (const AutoGroup& group : set.groups)
        if (group.isActive && !group.isOptional && group.biomes.empty() && !group.marksCells)
            return {group.id, 0};
    return {addAutoGroup(set, 0), 0};
}

int addAutoRule(AutoRuleSet& set, const AutoRuleGap& gap, AutoRule rule) {
    const int id = set.freeRuleId();
    rule.id = id;
    set.groups.edit(gap.group)->rules.insert(gap.index, std::move(rule));
    return id;
}

AutoRuleItems duplicateAutoRules(Project& project, const AutoRuleSetId& setId, const AutoRuleItems& items) {
    AutoRuleSet& set = *project.autoRules.edit(setId);
    const AutoRuleItems originals = existingItems(set, items);
    AutoRuleItems copies;
    for (const int rule : originals.rules)
        if (const AutoRuleGap gap = gapAbove(set, rule); !isAmongItems(originals.groups, gap.group))
            copies.rules.push_back(addAutoRule(set, {gap.group, gap.index + 1}, *set.findRule(rule)));
    for (const AutoGroupId& original : originals.groups) {
        AutoGroup copy = *set.groups.find(original);
        const SharedList<AutoRule> rules = std::exchange(copy.rules, {});
        copy.id = freeId(set.groups, original.text());
        set.groups.insert(set.groups.indexOf(original).value_or(0) + 1, copy);
        for (std::size_t index = 0; index < rules.size(); ++index)
            addAutoRule(set, {copy.id, index}, rules[index]);
        changeGroupSwitches(project, setId, original,
                            [&](std::vector<AutoGroupId>& switches) { switches.push_back(copy.id); });
        copies.groups.push_back(copy.id);
    }
    return copies;
}

void removeAutoRules(Project& project, const AutoRuleSetId& setId, const AutoRuleItems& items) {
    AutoRuleSet& set = *project.autoRules.edit(setId);
    takeAutoRules(set, items.rules);
    for (const AutoGroupId& group : items.groups) {
        set.groups.remove(group);
        changeGroupSwitches(project, setId, group,
                            [&](std::vector<AutoGroupId>& switches) { std::erase(switches, group); });
    }
}

void moveAutoRules(AutoRuleSet& set, const std::vector<int>& rules, const AutoRuleGap& gap) {
    std::size_t index = 0;
    const SharedList<AutoRule> before = set.groups.find(gap.group)->rules;
    for (std::size_t above = 0; above < gap.index; ++above)
        if (!isAmongItems(rules, before[above].id))
            ++index;
    for (const AutoRule& rule : takeAutoRules(set, rules))
        set.groups.edit(gap.group)->rules.insert(index++, rule);
}

void moveAutoGroups(AutoRuleSet& set, const std::vector<AutoGroupId>& groups, std::size_t index) {
    const auto isMoved = [&](const AutoGroup& group) { return isAmongItems(groups, group.id); };
    const SharedList<AutoGroup> before = set.groups;
    const auto above = std::next(before.begin(), static_cast<std::ptrdiff_t>(index));
    index -= static_cast<std::size_t>(std::count_if(before.begin(), above, isMoved));
    set.groups.removeIf(isMoved);
    for (const AutoGroup& group : before.filtered(isMoved))
        set.groups.insert(index++, group);
}

void shiftAutoRules(AutoRuleSet& set, const AutoRuleItems& items, bool goesUp) {
    // The item that leads the way moves first. If it cannot move, none does, so the items keep their distances.
    AutoRuleItems moved = existingItems(set, items);
    if (!goesUp) {
        std::ranges::reverse(moved.groups);
        std::ranges::reverse(moved.rules);
    }
    for (const AutoGroupId& group : moved.groups) {
        const std::size_t index = set.groups.indexOf(group).value_or(0);
        if (goesUp ? index == 0 : index + 1 == set.groups.size())
            return;
        set.groups.swap(index, goesUp ? index - 1 : index + 1);
    }
    if (!moved.groups.empty())
        return;
    for (const int rule : moved.rules) {
        const std::optional<AutoRuleGap> gap = gapBeyond(set, rule, goesUp);
        if (!gap)
            return;
        moveAutoRules(set, {rule}, *gap);
    }
}

CellTests resizedTests(const CellTests& tests, int side) {
    CellTests result = CellTests::blank(side);
    CellRange{{}, {1, 1}}.grown(std::min(tests.radius(), result.radius())).forEach([&](Vec2i offset) {
        result.at(offset) = tests.at(offset);
    });
    return result;
}

AutoRule ruleForShapeAt(const Project& project, const Level& level, const TileLayer& layer, Vec2i cell) {
    const int span = layer.tiling.span;
    const auto holdsValues = [&](const LayerId& id) {
        return level.layers.find(id) && valueSetOf(project, *level.layers.find(id));
    };
    const bool readsValues = std::ranges::any_of(layer.tiling.sources, holdsValues);
    AutoRule rule;
    for (std::size_t index = 0; index < layer.tiling.sources.size(); ++index) {
        const Layer* source = level.layers.find(layer.tiling.sources[index]);
        if (source && holdsTiles(*source) && (readsValues ? holdsValues(source->id) : index == 0))
            rule.patterns.append({.sourceIndex = static_cast<int>(index),
                                  .cells = testsForShape(project, level, *source->as<TileLayer>(), cell, span)});
    }
    if (const Cell shown = tileThatPatternsFind(project, layer, {cell.x * span, cell.y * span}); !shown.empty())
        rule.variants.append({.tiles = CellBlock::of(shown)});
    return rule;
}

SharedList<AutoVariant> variantsOf(const Stamp& stamp, bool staysWhole) {
    SharedList<AutoVariant> variants;
    CellBlock whole{stamp.size, {}};
    CellRange{{}, stamp.size}.forEach([&](Vec2i at) {
        whole.cells.push_back(stamp.cells.at(at));
        if (!whole.cells.back().empty())
            variants.append({.tiles = CellBlock::of(whole.cells.back())});
    });
    if (staysWhole && !variants.empty()) {
        variants = {};
        variants.append({.tiles = whole});
    }
    return variants;
}

SharedList<AutoVariant> withVariantsToggled(SharedList<AutoVariant> variants,
                                            const SharedList<AutoVariant>& picked) {
    const auto isIn = [](const SharedList<AutoVariant>& list, const AutoVariant& variant) {
        return std::ranges::count(list, variant.tiles, &AutoVariant::tiles) > 0;
    };
    const SharedList<AutoVariant> lacking =
        picked.filtered([&](const AutoVariant& one) { return !isIn(variants, one); });
    if (lacking.empty())
        variants.removeIf([&](const AutoVariant& one) { return isIn(picked, one); });
    variants.appendAll(lacking);
    return variants;
}

CellBlock transformedBlock(const CellBlock& block, StampTransform transform) {
    Stamp stamp;
    stamp.size = block.size;
    stamp.tilesets = {TilesetId()};
    CellRange{{}, block.size}.forEach([&](Vec2i at) { stamp.cells.set(at, block.at(at)); });
    const SharedList<AutoVariant> turned = variantsOf(transformedStamp(Project(), stamp, transform), true);
    return turned.empty() ? block : turned[0].tiles;
}

bool drawsTiles(const AutoRuleSet& set) {
    return std::ranges::any_of(set.groups, [](const AutoGroup& group) {
        return std::ranges::any_of(group.rules, [](const AutoRule& rule) { return !rule.variants.empty(); });
    });
}

void hideValuesDrawnBy(Project& project, const AutoRuleSetId& set) {
    for (const Level& level : SharedList<Level>(project.levels))
        for (const Layer& layer : level.layers) {
            if (!isAutoLayer(layer) || layer.as<TileLayer>()->tiling.rules != set)
                continue;
            for (const LayerId& id : layer.as<TileLayer>()->tiling.sources)
                if (const Layer* source = level.layers.find(id); source && valueSetOf(project, *source))
                    project.levels.edit(level.id)->layers.edit(id)->visible = false;
        }
}

std::vector<std::string> biomesInProperty(const Level& level, const std::string& property) {
    const Property* found = level.properties.find(PropertyId(property));
    if (!found)
        return {};
    std::vector<std::string> biomes = found->items<std::string>();
    if (const ChoiceValue* choice = found->as<ChoiceValue>())
        biomes = found->isList ? choice->values : std::vector{choice->value};
    std::erase(biomes, "");
    return biomes;
}

bool canHoldBiomes(const Level& level, const std::string& property) {
    const Property* found = level.properties.find(PropertyId(property));
    return !found || found->as<ChoiceValue>() || found->as<TypedValue<std::string>>();
}

void setBiomes(Level& level, const std::string& property, const std::vector<std::string>& biomes) {
    const PropertyId id(property);
    if (!level.properties.find(id))
        level.properties.append({id, TypedValue<std::string>(), false, {}});
    Property& holder = *level.properties.edit(id);
    ChoiceValue* choice = holder.as<ChoiceValue>();
    holder.isList = holder.isList || biomes.size() > 1;
    const auto store = [&](auto& content) {
        content.value = holder.isList || biomes.empty() ? std::string() : biomes[0];
        content.values = holder.isList ? biomes : std::vector<std::string>();
    };
    if (!choice) {
        store(*holder.as<TypedValue<std::string>>());
        return;
    }
    store(*choice);
    for (const std::string& biome : biomes)
        if (!isAmongItems(choice->options, biome))
            choice->options.push_back(biome);
}

} // namespace diorama
