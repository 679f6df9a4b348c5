#include "model/edit/autotile/learn.h"

#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/learn_rules.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/layers.h"
#include "model/edit/naming.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama::learning {
namespace {

/// Adds a value layer, and its set, behind the layer whose shape it holds.
void addLearntValues(Lesson& lesson, const LevelId& levelId, const Values& values, const Layer& shape) {
    Level& level = *lesson.project.levels.edit(levelId);
    lesson.valueSet = addValueSet(lesson.project, level.tileSize);
    Tileset& set = *lesson.project.tilesets.edit(lesson.valueSet);
    for (std::size_t index = 1; index < values.all.size(); ++index) {
        const FoundValue& value = values.all[index];
        const int number = addValue(set, value.name, value.footing.collision);
        set.tiles.edit(number)->properties = value.properties;
    }
    lesson.valueLayer = addValueLayer(level, lesson.valueSet, shape.id);
    moveLayer(level, lesson.valueLayer, shape.id, Drop::Behind);
    Layer& layer = *level.layers.edit(lesson.valueLayer);
    layer.offset = shape.offset;
    layer.parallax = shape.parallax;
    TileGrid& cells = layer.as<TileLayer>()->cells;
    values.grid.cells().forEach([&](Vec2i cell) {
        if (const FoundValue& value = values.all[values.grid[cell]]; values.grid[cell] != 0)
            cells.set(cell, Cell(0, value.number, value.footing.flips));
    });
}

/// Moves each tile that the rules can draw from the layer's cells to its drawn tiles.
void handOverTiles(Lesson& lesson, TileLayer& layer, Vec2i tileSize, const Values& values, const Motifs& motifs,
                   const Drafts& drafts, const CellSet& example) {
    const DraftMatcher matcher(drafts.rules);
    DrawnTilesBuilder drawn;
    std::vector<DrawnTile> stack;
    std::vector<Vec2i> unexplained;
    values.grid.cells().forEach([&](Vec2i cell) {
        if (motifs.grid[cell] == Motifs::leftAlone)
            return;
        const CellBlock& tiles = motifs.all[motifs.grid[cell]].tiles;
        const DraftMatcher::Match* match = matcher.find(Surroundings::of(values, cell, drafts.outside));
        const int rule = match ? static_cast<int>(match->draft) + 1 : 0;
        stack.clear();
        if (DraftMatcher::canDraw(match, tiles)) {
            CellRange{{}, tiles.size}.forEach([&](Vec2i part) {
                if (tiles.at(part).empty())
                    return;
                const Vec2i offset = offsetInMotif(tiles, part);
                stack.push_back({tiles.at(part), rule, {offset.x * tileSize.x, offset.y * tileSize.y}});
                layer.cells.set(cell + offset, Cell());
            });
        } else if (motifs.grid[cell] == Motifs::nothing) {
            ++lesson.keptGaps;
            unexplained.push_back(cell);
        } else if (match && !layer.cells.at(cell).empty() && match->variants[0].cells.size() == 1 &&
                   !match->variants[0].cells[0].empty()) {
            // The rule's tile shows when the user erases the one that hides it.
            stack.push_back({match->variants[0].cells[0], rule});
        }
        drawn.set(cell, stack);
    });
    layer.drawn = drawn.take();
    layer.cells.forEachFilled([&](Vec2i cell, Cell) {
        ++lesson.keptTiles;
        unexplained.push_back(cell);
    });
    for (const Vec2i cell : unexplained)
        if (example.contains(cell))
            lesson.unexplained.add(CellRange::between(cell, cell));
}

std::vector<LearntValue> summaryOf(const Values& values, const std::vector<LayerTiles>& layers,
                                   const CellSet& example) {
    const LayerTiles& shape = shapeLayerOf(layers);
    std::vector<LearntValue> summary;
    for (const FoundValue& value : values.all)
        summary.push_back({value.number});
    std::vector<std::map<std::pair<const LayerTiles*, std::uint32_t>, int>> tiles(values.all.size());
    forEachCell(example, [&](Vec2i cell) {
        ++summary[values.grid[cell]].cellCount;
        const auto other =
            std::ranges::find_if(layers, [&](const LayerTiles& layer) { return layer.hasTile(cell); });
        if (other != layers.end()) {
            const LayerTiles& layer = shape.hasTile(cell) ? shape : *other;
            ++tiles[values.grid[cell]][{&layer, layer.grid[cell]}];
        }
    });
    for (std::size_t index = 0; index < summary.size(); ++index)
        if (!tiles[index].empty()) {
            const auto [layer, tile] = commonestOf(tiles[index]);
            summary[index].tileset = layer->tileset->id;
            summary[index].tile = layer->facts[tile].cell;
        }
    summary.erase(summary.begin());
    return summary;
}

/// Makes one layer an auto-layer. It stays as it is if its tiles follow no rules.
void learnLayer(Lesson& lesson, const Example& example, const LayerTiles& tiles, const Values& values,
                const std::stop_token& stop) {
    const Motifs motifs = motifsOf(tiles, values);
    const Drafts drafts = draftRules(values, motifs, example, stop);
    if (drafts.rules.empty() || stop.stop_requested())
        return;
    AutoRuleSet set{.id = freeId(lesson.project.autoRules, tiles.id.text()), .tileset = tiles.tileset->id};
    set.groups = ruleGroupsOf(drafts, values, *lesson.project.tilesets.edit(lesson.valueSet));
    lesson.project.autoRules.append(set);
    lesson.layers.push_back(tiles.id);
    lesson.ruleSets.push_back(set.id);
    for (const Draft& draft : drafts.rules)
        ++(draft.isGuess ? lesson.guessCount : lesson.ruleCount);

    Level& level = *lesson.project.levels.edit(example.level);
    TileLayer& layer = *editTiles(level, tiles.id);
    layer.tiling = {.rules = set.id, .sources = {lesson.valueLayer}};
    handOverTiles(lesson, layer, level.tileSize, values, motifs, drafts, example.cells);
}

std::variant<Lesson, LearnError> learnWithinLimits(const Project& project, const Level& level,
                                                   const Example& example, const std::stop_token& stop) {
    std::vector<LayerTiles> layers;
    for (const Layer& layer : level.layers)
        if (std::ranges::count(example.layers, layer.id) > 0 && canLearnFrom(project, layer))
            if (LayerTiles tiles = readLayerTiles(project, level, layer, example); tiles.tileset)
                layers.push_back(std::move(tiles));
    if (layers.empty())
        return LearnError::NoTiles;

    Lesson lesson{project};
    const LayerTiles& shape = shapeLayerOf(layers);
    const Layer* existing = level.layers.find(example.valueLayer);
    const Tileset* existingSet = existing ? valueSetOf(project, *existing) : nullptr;
    std::optional<Values> values;
    if (existingSet) {
        values = valuesFromLayer(level, *existing, *existingSet);
        lesson.valueLayer = existing->id;
        lesson.valueSet = existingSet->id;
    } else {
        // The new layer lies where the shape layer does. It can collide for other layers only if that is on the
        // grid.
        const Layer placed = resolved(level, *level.layers.find(shape.id));
        values = valuesFromTiles(layers, placed.offset == Vec2{} && placed.parallax == Vec2{1, 1});
        addLearntValues(lesson, level.id, *values, *level.layers.find(shape.id));
    }
    if (!values)
        return LearnError::TooManyValues;
    lesson.values = summaryOf(*values, layers, example.cells);
    for (const LayerTiles& tiles : layers)
        learnLayer(lesson, example, tiles, *values, stop);
    if (stop.stop_requested())
        return LearnError::Cancelled;
    if (lesson.layers.empty())
        return LearnError::NoRules;
    lesson.project.levels.edit(level.id)->layers.edit(lesson.valueLayer)->visible = false;
    return lesson;
}

} // namespace
} // namespace diorama::learning

namespace diorama {

std::variant<Lesson, LearnError> learnFromExample(const Project& project, const Example& example,
                                                  const std::stop_token& stop) {
    const Level& level = *project.levels.find(example.level);
    if (level.size.x * level.size.y > learntLevelCellLimit)
        return LearnError::LevelTooLarge;
    Example clipped = example;
    clipped.cells = example.cells.movedBy({}, level.cells());
    int cellCount = 0;
    for (const CellRange& run : clipped.cells.runs())
        cellCount += run.size().x;
    if (cellCount > exampleCellLimit)
        return LearnError::ExampleTooLarge;
    return learning::learnWithinLimits(project, level, clipped, stop);
}

Project withValueNames(const Lesson& lesson, const std::vector<std::string>& names) {
    Project project = lesson.project;
    std::map<std::string, std::string> newNames;
    for (std::size_t index = 0; index < std::min(names.size(), lesson.values.size()); ++index) {
        const Tile* old = lesson.project.tilesets.find(lesson.valueSet)->tiles.find(lesson.values[index].number);
        if (!old || names[index].empty() || names[index] == old->name)
            continue;
        newNames[old->name] = names[index];
        Tileset& set = *project.tilesets.edit(lesson.valueSet);
        set.tiles.edit(old->id)->name = names[index];
        for (const TileGroup& group : lesson.project.tilesets.find(lesson.valueSet)->groups)
            if (group.name == learning::joinedGroupName(old->name))
                set.groups.edit(group.id)->name = learning::joinedGroupName(names[index]);
    }
    for (const AutoRuleSetId& id : lesson.ruleSets) {
        SharedList<AutoGroup> groups;
        for (AutoGroup group : project.autoRules.find(id)->groups) {
            const auto renamed = newNames.find(group.id.text());
            group.id = freeId(groups, renamed == newNames.end() ? group.id.text() : renamed->second);
            groups.append(group);
        }
        project.autoRules.edit(id)->groups = groups;
    }
    return project;
}

bool canLearnFrom(const Project& project, const Layer& layer) {
    return holdsTiles(layer) && !isAutoLayer(layer) && !valueSetOf(project, layer);
}

} // namespace diorama
