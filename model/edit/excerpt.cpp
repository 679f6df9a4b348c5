#include "model/edit/excerpt.h"

#include "model/edit/naming.h"
#include "model/project/resolve.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"

#include <set>
#include <utility>

namespace diorama {
namespace {

/// Copies the records that the excerpt refers to, or whose names are in `namedByRules`. Returns whether it copied
/// any.
template <class Kind>
bool copyUsedRecords(const Project& from, Project& excerpt, SharedList<Kind> Project::*list,
                     const std::set<std::string>& namedByRules = {}) {
    const std::size_t before = (excerpt.*list).size();
    for (const Kind& record : from.*list)
        if (!(excerpt.*list).find(record.id) &&
            (namedByRules.contains(record.id.text()) || containsValue(excerpt, record.id)))
            (excerpt.*list).append(record);
    return (excerpt.*list).size() > before;
}

Project withDependencies(const Project& project, Project excerpt) {
    // This repeats until nothing is added, because each copied record may refer to more.
    for (bool hasGrown = true; hasGrown;) {
        const std::set<std::string> types = namesInRulesOf(excerpt, RuleName::Kind::Type);
        hasGrown = copyUsedRecords(project, excerpt, &Project::players) ||
                   copyUsedRecords(project, excerpt, &Project::entityTypes, types) ||
                   copyUsedRecords(project, excerpt, &Project::agentTypes, types) ||
                   copyUsedRecords(project, excerpt, &Project::rigs) ||
                   copyUsedRecords(project, excerpt, &Project::autoRules) ||
                   copyUsedRecords(project, excerpt, &Project::tilesets);
    }
    copyUsedRecords(project, excerpt, &Project::variables, namesInRulesOf(excerpt, RuleName::Kind::Variable));
    return excerpt;
}

template <class Kind>
void addMissing(Project& project, const Project& excerpt, SharedList<Kind> Project::*list) {
    for (const Kind& record : excerpt.*list)
        if (!(project.*list).find(record.id))
            (project.*list).append(record);
}

/// Compares images by file name only, because each project keeps its copy of the built-in art in its own folder.
bool showsSameArt(const Tileset& a, const Tileset& b) {
    const auto nameOf = [](const ImagePath& image) { return image.text.substr(image.text.rfind('/') + 1); };
    const auto isAlike = [&](const Tile& tile) {
        const Tile* other = a.tiles.find(tile.id);
        return other && other->color == tile.color && nameOf(other->image) == nameOf(tile.image);
    };
    return nameOf(a.image) == nameOf(b.image) && (hasImage(a) ? a.tileSize == b.tileSize && a.columns == b.columns
                                                              : std::ranges::all_of(b.tiles, isAlike));
}

/// Renames the excerpt's rule sets whose names the project uses for rules that draw from another tileset.
void separateRuleSets(const Project& project, Project& excerpt) {
    for (const AutoRuleSet& set : SharedList<AutoRuleSet>(excerpt.autoRules)) {
        // An earlier paste may have added the set under a new name already.
        const auto isTaken = [&](const AutoRuleSetId& id) {
            const AutoRuleSet* own = project.autoRules.find(id);
            return (id != set.id && excerpt.autoRules.find(id)) ||
                   (own && (own->tileset != set.tileset || (id != set.id && own->groups != set.groups)));
        };
        replaceValue(excerpt, set.id, freeId<AutoRuleSet>(set.id.text(), isTaken));
    }
}

} // namespace

Project excerptOf(const Project& project, const Stamp& stamp) {
    Project excerpt;
    excerpt.stamps.append(stamp);
    return withDependencies(project, excerpt);
}

Project excerptOf(const Project& project, const Level& level, const std::vector<ObjectId>& objects) {
    const std::set<ObjectId> wanted(objects.begin(), objects.end());
    ObjectLayer copied;
    for (const Layer& layer : level.layers)
        for (Object object : layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>())
            if (wanted.contains(object.id)) {
                object.at = object.at + resolved(level, layer).offset;
                clampToRanges(object);
                copied.objects.append(object);
            }
    Layer layer;
    layer.id = LayerId("objects");
    layer.content = copied;
    Level holder;
    holder.id = level.id;
    holder.layers.append(layer);
    Project excerpt;
    excerpt.levels.append(holder);
    return withDependencies(project, excerpt);
}

Project addExcerptDependencies(Project& project, Project excerpt) {
    for (const Tileset& tileset : SharedList<Tileset>(excerpt.tilesets)) {
        const Tileset* sameName = project.tilesets.find(tileset.id);
        if (!sameName || showsSameArt(*sameName, tileset))
            continue;
        const auto sameArt = std::ranges::find_if(
            project.tilesets, [&](const Tileset& other) { return showsSameArt(other, tileset); });
        replaceValue(excerpt, tileset.id,
                     sameArt != project.tilesets.end()
                         ? sameArt->id
                         : freeId<Tileset>(tileset.id.text(), [&](const TilesetId& id) {
                               return project.tilesets.find(id) || excerpt.tilesets.find(id);
                           }));
    }
    separateRuleSets(project, excerpt);
    addMissing(project, excerpt, &Project::tilesets);
    addMissing(project, excerpt, &Project::autoRules);
    addMissing(project, excerpt, &Project::players);
    addMissing(project, excerpt, &Project::entityTypes);
    addMissing(project, excerpt, &Project::agentTypes);
    addMissing(project, excerpt, &Project::rigs);
    addMissing(project, excerpt, &Project::variables);
    return excerpt;
}

} // namespace diorama
