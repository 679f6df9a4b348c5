#include "model/io/auto_layer_problems.h"

#include "model/autotile/stale_cells.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {
namespace {

/// Returns the layers that must be drawn before an auto-layer.
std::vector<LayerId> inputLayersOf(const AutoTiling& tiling) {
    std::vector<LayerId> inputs = tiling.sources;
    if (!tiling.clearedUnder.empty())
        inputs.push_back(tiling.clearedUnder);
    return inputs;
}

/// Returns whether `wanted` is `start`, or a layer that `start` reads, however indirectly.
bool leadsToLayer(const Level& level, const LayerId& start, const LayerId& wanted) {
    std::set<LayerId> seen{start};
    for (std::vector<LayerId> open{start}; !open.empty();) {
        const TileLayer* tiles = findTiles(level, open.back());
        open.pop_back();
        if (tiles && isAutoLayer(*tiles))
            for (const LayerId& input : inputLayersOf(tiles->tiling))
                if (seen.insert(input).second)
                    open.push_back(input);
    }
    return seen.contains(wanted);
}

class AutoLayerChecker {
public:
    AutoLayerChecker(ProblemList& list, const Project& project,
                     const std::function<bool(const Tileset&, int)>& hasTile)
        : list_(list), project_(project), hasTile_(hasTile) {}

    void run() {
        for (const Tileset& tileset : project_.tilesets)
            checkGroupsOf(tileset);
        for (const Level& level : project_.levels)
            for (const Layer& layer : level.layers)
                if (holdsTiles(layer))
                    checkLayer(level, layer);
        const auto inProject = [](const auto&) { return Place(ProjectPlace()); };
        list_.checkEach(project_.autoRules, inProject, std::bind_front(&AutoLayerChecker::checkSet, this));
    }

private:
    void addMissing(const ProblemSubject& subject, std::string_view key, const std::string& use, int number,
                    const Tileset& tileset) {
        list_.add(Severity::Warning, subject, key,
                  use + ' ' + std::to_string(number) + ", which tileset " + inQuotes(tileset.id.text()) +
                      " does not have",
                  ProblemKind::MissingTile);
    }

    void checkGroupsOf(const Tileset& tileset) {
        std::map<int, int> seen;
        for (const TileGroup& group : tileset.groups) {
            const ProblemSubject subject{"group " + std::to_string(group.id) + " of tileset " +
                                             inQuotes(tileset.id.text()),
                                         tileset.id, &group.source};
            list_.checkUnique(subject, group.id, seen);
            list_.checkKeys(subject, group);
            for (const int tile : group.tiles)
                if (!hasTile_(tileset, tile))
                    addMissing(subject, "tiles", tileset.holdsValues ? "holds value" : "holds tile", tile,
                               tileset);
        }
    }

    void checkLayer(const Level& level, const Layer& layer) {
        const AutoTiling& tiling = layer.as<TileLayer>()->tiling;
        ProblemSubject subject = subjectOf(layer, LayerPlace{level.id, layer.id});
        subject.source = &tiling.source;
        list_.checkKeys(subject, tiling);
        if (!isAutoLayer(layer)) {
            if (!tiling.sources.empty())
                list_.add(Severity::Warning, subject, "sources",
                          "it has sources but no `rules`, so it is not an auto-layer");
            return;
        }
        if (std::ssize(tiling.sources) > limits::autoSources)
            list_.add(Severity::Warning, subject, "sources",
                      "patterns can read only its first " + std::to_string(limits::autoSources) + " sources");
        list_.checkName(subject, "rules", tiling.rules, project_.autoRules);
        list_.checkName(subject, "tileset", tiling.tileset, project_.tilesets);
        for (const LayerId& source : tiling.sources)
            checkInput(subject, "sources", level, layer.id, source);
        checkInput(subject, "cleared_under", level, layer.id, tiling.clearedUnder);
        const AutoRuleSet* set = project_.autoRules.find(tiling.rules);
        if (!set)
            return;
        for (const AutoGroupId& group : tiling.optionalGroups)
            if (!set->groups.find(group))
                list_.add(Severity::Warning, subject, "groups",
                          "rule set " + inQuotes(set->id.text()) + " has no group " + inQuotes(group.text()) +
                              suggestionFor(group.text(), idTextsOf(set->groups)));
        for (std::size_t index = 0; index < tiling.sources.size(); ++index)
            if (const TileLayer* source = findTiles(level, tiling.sources[index]))
                if (const Tileset* tileset = patternTilesetOf(project_, *source))
                    tilesetsRead_[{set->id, static_cast<int>(index)}].insert(tileset->id);
        checkSourceCount(subject, *set, tiling);
    }

    void checkInput(const ProblemSubject& subject, std::string_view key, const Level& level, const LayerId& reader,
                    const LayerId& input) {
        list_.checkName(subject, key, input, level.layers);
        if (!level.layers.find(input))
            return;
        if (!findTiles(level, input))
            list_.add(Severity::Error, subject, key,
                      "it reads " + inQuotes(input.text()) + ", which is not a tile layer");
        else if (input == reader)
            list_.add(Severity::Error, subject, key, "an auto-layer cannot read itself");
        else if (leadsToLayer(level, input, reader))
            list_.add(Severity::Error, subject, key,
                      "it reads " + inQuotes(input.text()) + ", which in turn depends on this layer");
    }

    /// Reports only the first rule, because all the others have the same cure.
    void checkSourceCount(const ProblemSubject& subject, const AutoRuleSet& set, const AutoTiling& tiling) {
        for (const AutoGroup& group : set.groups) {
            if (group.isOptional && std::ranges::count(tiling.optionalGroups, group.id) == 0)
                continue;
            for (const AutoRule& rule : group.rules)
                for (const AutoPattern& pattern : rule.patterns)
                    if (pattern.sourceIndex >= std::ssize(tiling.sources))
                        return list_.add(Severity::Warning, subject, "sources",
                                         "it has too few sources: rule " + std::to_string(rule.id) +
                                             " of rule set " + inQuotes(set.id.text()) + " needs " +
                                             std::to_string(pattern.sourceIndex + 1),
                                         ProblemKind::MissingTile);
        }
    }

    void checkSet(const AutoRuleSet& set, ProblemSubject subject) {
        subject.ruleSet = set.id;
        list_.checkName(subject, "tileset", set.tileset, project_.tilesets);
        if (set.tileset.empty() && !set.groups.empty())
            list_.add(Severity::Warning, subject, idKey, "it has no tileset to draw from");
        std::map<AutoGroupId, int> groups;
        std::map<int, int> rules;
        for (const AutoGroup& group : set.groups) {
            const ProblemSubject own{"group " + inQuotes(group.id.text()) + " of " + subject.name,
                                     subject.place,
                                     &group.source,
                                     {},
                                     set.id};
            list_.checkUnique(own, group.id, groups);
            list_.checkKeys(own, group);
            if (!group.biomes.empty() && set.biomeProperty.empty())
                list_.add(Severity::Warning, own, "biomes",
                          "it never draws, because it asks for biomes and its set has no biome property");
            for (const AutoRule& rule : group.rules) {
                const ProblemSubject ofRule{"rule " + std::to_string(rule.id) + " of " + subject.name,
                                            subject.place,
                                            &rule.source,
                                            {},
                                            set.id,
                                            rule.id};
                list_.checkUnique(ofRule, rule.id, rules);
                const std::size_t first = list_.size();
                checkRule(ofRule, set, rule);
                list_.dropRepeatsFrom(first);
            }
        }
    }

    void checkRule(const ProblemSubject& subject, const AutoRuleSet& set, const AutoRule& rule) {
        list_.checkKeys(subject, rule);
        if (rule.randomOffsetMin.x > rule.randomOffsetMax.x || rule.randomOffsetMin.y > rule.randomOffsetMax.y)
            list_.add(Severity::Warning, subject, "random_offset_min",
                      "its smallest random offset is larger than its largest");
        for (const AutoPattern& pattern : rule.patterns) {
            ProblemSubject own = subject;
            own.source = &pattern.source;
            list_.checkKeys(own, pattern);
            for (const TilesetId& read : tilesetsRead_[{set.id, pattern.sourceIndex}])
                checkPattern(own, pattern, *project_.tilesets.find(read));
        }
        const Tileset* tileset = project_.tilesets.find(set.tileset);
        for (const AutoVariant& variant : rule.variants) {
            ProblemSubject own = subject;
            own.source = &variant.source;
            list_.checkKeys(own, variant);
            for (const Cell cell : variant.tiles.cells)
                if (tileset && !cell.empty() && !hasTile_(*tileset, cell.tile()))
                    addMissing(own, "tiles", "draws tile", cell.tile(), *tileset);
        }
    }

    void checkPattern(const ProblemSubject& subject, const AutoPattern& pattern, const Tileset& tileset) {
        const std::string asksForTile = tileset.holdsValues ? "asks for value" : "asks for tile";
        for (const CellTest& test : pattern.cells.tests)
            if (test.kind == CellTest::Kind::Value && !hasTile_(tileset, test.number))
                addMissing(subject, "cells", asksForTile, test.number, tileset);
            else if (test.kind == CellTest::Kind::Group && !tileset.groups.find(test.number))
                addMissing(subject, "cells", "asks for group", test.number, tileset);
        if (hasOutsideValue(pattern) && !hasTile_(tileset, pattern.outsideValue))
            addMissing(subject, "outside_value", "fills the outside with value", pattern.outsideValue, tileset);
    }

    ProblemList& list_;
    const Project& project_;
    const std::function<bool(const Tileset&, int)>& hasTile_;
    /// The tilesets in which the patterns of each rule set and source index look.
    std::map<std::pair<AutoRuleSetId, int>, std::set<TilesetId>> tilesetsRead_;
};

} // namespace

void findAutoLayerProblems(ProblemList& list, const Project& project,
                           const std::function<bool(const Tileset&, int)>& hasTile) {
    AutoLayerChecker(list, project, hasTile).run();
}

std::vector<Problem> findStaleAutoLayers(const Project& project) {
    ProblemList list;
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers) {
            if (!isAutoLayer(layer) || !project.autoRules.find(layer.as<TileLayer>()->tiling.rules))
                continue;
            const auto [count, example] = staleCellsOf(project, level, *layer.as<TileLayer>());
            if (count > 0)
                list.add(Severity::Warning, subjectOf(layer, LayerPlace{level.id, layer.id}), "drawn",
                         "the drawn tiles do not follow from its rules in " +
                             (count == 1 ? std::string() : std::to_string(count) + " cells, such as ") + "cell " +
                             std::to_string(example.x) + ", " + std::to_string(example.y) +
                             "; `diorama convert --retile` redraws them");
        }
    return list.take();
}

} // namespace diorama
