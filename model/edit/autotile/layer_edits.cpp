#include "model/edit/autotile/layer_edits.h"

#include "model/autotile/plain_layers.h"
#include "model/edit/layers.h"
#include "model/edit/naming.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"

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
    project.autoRules.remove(id);
}

std::vector<LayerId> autoLayersReading(const Level& level, const LayerId& source) {
    std::vector<LayerId> readers;
    for (const Layer& layer : level.layers)
        if (isAutoLayer(layer) && std::ranges::count(layer.as<TileLayer>()->tiling.sources, source) > 0)
            readers.push_back(layer.id);
    return readers;
}

SharedList<Layer> emptyAutoLayersOf(const Project& project, const Level& level) {
    std::set<LayerId> wanted;
    for (const Layer& layer : level.layers) {
        if (isAutoLayer(layer)) {
            const AutoTiling& tiling = layer.as<TileLayer>()->tiling;
            wanted.insert(tiling.sources.begin(), tiling.sources.end());
            wanted.insert(tiling.clearedUnder);
        }
        if (isAutoLayer(layer) || valueSetOf(project, layer))
            wanted.insert(layer.id);
    }
    for (const Layer& layer : level.layers)
        if (wanted.contains(layer.id))
            for (const Layer* group : parentGroupsOf(level, layer))
                wanted.insert(group->id);
    SharedList<Layer> copies;
    for (Layer layer : level.layers) {
        if (!wanted.contains(layer.id) || !(holdsTiles(layer) || layer.as<GroupLayer>()))
            continue;
        if (TileLayer* tiles = layer.as<TileLayer>()) {
            *tiles = {tiles->collides, tiles->tilesets, {}, tiles->order, tiles->tiling};
            tiles->tiling.origin = {};
        }
        layer.locked = false;
        copies.append(layer);
    }
    return copies;
}

} // namespace diorama
