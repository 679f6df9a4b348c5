#include "model/edit/autotile/layer_edits.h"

#include "model/autotile/plain_layers.h"
#include "model/edit/layers.h"
#include "model/edit/naming.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

LayerId addNamedLayer(Level& level, const TileLayer& content, const std::string& name, const LayerId& behind) {
    LayerId id = freeId(level.layers, name);
    level.layers.edit(addLayer(level, content, behind))->id = id;
    return id;
}

} // namespace

LayerId addValueLayer(Level& level, const TilesetId& values, const LayerId& behind) {
    TileLayer content;
    content.tilesets = {values};
    return addNamedLayer(level, content, "values", behind);
}

LayerId addAutoLayer(const Project& project, Level& level, const AutoTiling& tiling, const LayerId& behind) {
    const AutoRuleSet* rules = project.autoRules.find(tiling.rules);
    if (rules && std::ranges::any_of(rules->groups, [](const AutoGroup& group) { return !group.rules.empty(); }))
        for (const LayerId& source : tiling.sources)
            if (const Layer* layer = level.layers.find(source); layer && valueSetOf(project, *layer))
                level.layers.edit(source)->visible = false;
    TileLayer content;
    content.collides = false;
    content.tiling = tiling;
    return addNamedLayer(level, content, "auto", behind);
}

AutoRuleSetId suitableRuleSet(const Project& project, const Level& level, const Layer& source) {
    std::set<AutoRuleSetId> used;
    std::set<AutoRuleSetId> usedForSameValues;
    for (const Level& other : project.levels)
        for (const Layer& layer : other.layers) {
            if (!isAutoLayer(layer))
                continue;
            const AutoTiling& tiling = layer.as<TileLayer>()->tiling;
            const Layer* read = tiling.sources.empty() ? nullptr : other.layers.find(tiling.sources[0]);
            used.insert(tiling.rules);
            if (read && valueSetOf(project, *read) == valueSetOf(project, source))
                usedForSameValues.insert(tiling.rules);
        }
    for (const LayerId& reader : autoLayersReading(level, source.id))
        usedForSameValues.erase(findTiles(level, reader)->tiling.rules);
    for (const AutoRuleSet& rules : project.autoRules)
        if (usedForSameValues.contains(rules.id))
            return rules.id;
    for (const AutoRuleSet& rules : project.autoRules)
        if (!used.contains(rules.id))
            return rules.id;
    return {};
}

AutoRuleSetId addRuleSet(Project& project, const TilesetId& tileset) {
    AutoRuleSet rules;
    rules.id = freeId(project.autoRules, tileset.empty() ? "rules" : tileset.text());
    rules.tileset = tileset;
    project.autoRules.append(rules);
    return rules.id;
}

AutoRuleSetId duplicateRuleSet(Project& project, const AutoRuleSetId& id) {
    AutoRuleSet copy = *project.autoRules.find(id);
    copy.id = freeId(project.autoRules, id.text());
    project.autoRules.insert(*project.autoRules.indexOf(id) + 1, copy);
    return copy.id;
}

void removeRuleSet(Project& project, const AutoRuleSetId& id) {
    const Project before = project;
    for (std::size_t index = 0; index < before.levels.size(); ++index)
        for (const Layer& layer : before.levels[index].layers)
            if (holdsTiles(layer) && layer.as<TileLayer>()->tiling.rules == id)
                bakeAutoLayer(before, project.levels.editAt(index), layer.id);
    changeValuesIf<AutoTiling>(
        project.prefabs, [&](const AutoTiling& tiling) { return tiling.rules == id; },
        [](AutoTiling& tiling) { tiling = {}; });
    project.autoRules.remove(id);
}

std::vector<LayerId> autoLayersReading(const Level& level, const LayerId& source) {
    std::vector<LayerId> readers;
    for (const Layer& layer : level.layers)
        if (isAutoLayer(layer) && std::ranges::count(layer.as<TileLayer>()->tiling.sources, source) > 0)
            readers.push_back(layer.id);
    return readers;
}

bool canRead(const Level& level, const LayerId& reader, const Layer& layer) {
    std::set<LayerId> needed;
    for (std::vector<LayerId> open{layer.id}; !open.empty();) {
        const LayerId id = open.back();
        open.pop_back();
        if (const TileLayer* tiles = findTiles(level, id); needed.insert(id).second && tiles) {
            open.insert(open.end(), tiles->tiling.sources.begin(), tiles->tiling.sources.end());
            open.push_back(tiles->tiling.clearedUnder);
        }
    }
    return holdsTiles(layer) && !needed.contains(reader);
}

const Layer* readerOutside(const Level& level, const LayerId& layer, const std::vector<LayerId>& removedToo) {
    const auto stays = [&](const Layer& reader) {
        return !isWithin(level, reader, layer) && std::ranges::none_of(removedToo, [&](const LayerId& other) {
            return isWithin(level, reader, other);
        });
    };
    for (const Layer& removed : level.layers)
        if (isWithin(level, removed, layer))
            for (const LayerId& reader : autoLayersReading(level, removed.id))
                if (stays(*level.layers.find(reader)))
                    return level.layers.find(reader);
    return nullptr;
}

void removeLayer(const Project& project, Level& level, const LayerId& id) {
    const Level before = level;
    removeLayer(level, id);
    for (const Layer& layer : before.layers) {
        if (!level.layers.find(layer.id))
            continue;
        if (valueSetOf(project, layer) && !autoLayersReading(before, layer.id).empty() &&
            autoLayersReading(level, layer.id).empty())
            level.layers.edit(layer.id)->visible = true;
        if (isAutoLayer(layer) && !level.layers.find(layer.as<TileLayer>()->tiling.clearedUnder))
            editTiles(level, layer.id)->tiling.clearedUnder = {};
    }
}

void copyAutoLayerSetup(const Project& project, const Level& model, Level& level) {
    std::set<LayerId> wanted;
    for (const Layer& layer : model.layers) {
        if (isAutoLayer(layer)) {
            const AutoTiling& tiling = layer.as<TileLayer>()->tiling;
            wanted.insert(tiling.sources.begin(), tiling.sources.end());
            wanted.insert(tiling.clearedUnder);
        }
        if (isAutoLayer(layer) || valueSetOf(project, layer))
            wanted.insert(layer.id);
    }
    for (const Layer& layer : model.layers)
        if (wanted.contains(layer.id))
            for (const Layer* group : parentGroupsOf(model, layer))
                wanted.insert(group->id);
    for (Layer layer : model.layers) {
        if (!wanted.contains(layer.id) || !(holdsTiles(layer) || layer.as<GroupLayer>()))
            continue;
        if (TileLayer* tiles = layer.as<TileLayer>()) {
            *tiles = {tiles->collides, tiles->tilesets, {}, tiles->order, tiles->tiling};
            tiles->tiling.origin = {};
            const AutoRuleSet* rules = project.autoRules.find(tiles->tiling.rules);
            const Property* biomes = rules ? model.properties.find(PropertyId(rules->biomeProperty)) : nullptr;
            if (biomes && !level.properties.find(biomes->id))
                level.properties.append(*biomes);
        }
        layer.locked = false;
        level.layers.append(layer);
    }
}

} // namespace diorama
