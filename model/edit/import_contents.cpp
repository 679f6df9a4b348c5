#include "model/edit/import_contents.h"

#include "model/edit/naming.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

/// Renames the other project's records, so that an id means the same in both projects. Returns the new ids.
template <class Kind>
std::vector<Id<Kind>> alignImportedIds(const Project& project, Project& other, SharedList<Kind> Project::*list) {
    const SharedList<Kind>& own = project.*list;
    std::vector<Id<Kind>> ids;
    for (std::size_t index = 0; index < (other.*list).size(); ++index) {
        const Id<Kind> id = (other.*list)[index].id;
        const auto equalRecord = std::ranges::find_if(own, [&](const Kind& candidate) {
            Kind renamed = (other.*list)[index];
            renamed.id = candidate.id;
            // An earlier import may have renamed the record. Two variables with equal values are still unrelated.
            const bool mayBeRenamed =
                !std::is_same_v<Kind, Variable> && own.find(id) && !(other.*list).find(candidate.id);
            return !std::is_same_v<Kind, Level> && renamed == candidate && (candidate.id == id || mayBeRenamed);
        });
        ids.push_back(
            equalRecord != own.end() ? equalRecord->id : freeId<Kind>(id.text(), [&](const Id<Kind>& wanted) {
                return own.find(wanted) || (wanted != id && (other.*list).find(wanted));
            }));
        if (ids.back() != id)
            rename(other, id, ids.back());
    }
    return ids;
}

/// Returns only what an entity type does in play: its rules, health and the like.
EntityType behaviourOfType(EntityType type) {
    const EntityType blank;
    type.id = {};
    type.size = blank.size;
    type.color = blank.color;
    type.icon.reset();
    type.properties = {};
    type.source = {};
    return type;
}

/// Renames the other project's entity types that cannot be combined with the project's, because they would then
/// play differently.
void separateEntityTypes(const Project& project, Project& other) {
    for (std::size_t index = 0; index < other.entityTypes.size(); ++index) {
        const EntityTypeId id = other.entityTypes[index].id;
        const EntityType behaviour = behaviourOfType(other.entityTypes[index]);
        const EntityType* own = project.entityTypes.find(id);
        if (own && behaviour != EntityType() && behaviour != behaviourOfType(*own))
            rename(other, id, freeId<EntityType>(id.text(), [&](const EntityTypeId& wanted) {
                       return project.entityTypes.find(wanted) || other.entityTypes.find(wanted);
                   }));
    }
}

template <class Kind>
void appendNewRecords(Project& project, const Project& other, SharedList<Kind> Project::*list) {
    for (const Kind& record : other.*list)
        if (!(project.*list).find(record.id))
            (project.*list).append(record);
}

/// Returns a level of `other` with the rules of that whole project in front of its own, so that they run in the
/// imported levels only.
Level withProjectRules(Level level, const Project& other, const Project& project) {
    Rules rules = other.rules.filtered([&](const Rule& rule) {
        // A project starts once in a run, so its `start` rules go to its start level only.
        return std::ranges::count(project.rules, rule) == 0 &&
               (rule.when != When::Start || startLevelOf(other)->id == level.id);
    });
    rules.appendAll(level.rules);
    level.rules = rules;
    return level;
}

} // namespace

ImportedIds importProjectContents(Project& project, Project other) {
    // Nothing is added until everything is renamed, because rules and doors refer to records of every kind.
    ImportedIds imported;
    alignImportedIds(project, other, &Project::variables);
    imported.levels = alignImportedIds(project, other, &Project::levels);
    imported.tilesets = alignImportedIds(project, other, &Project::tilesets);
    alignImportedIds(project, other, &Project::autoRules);
    imported.rigs = alignImportedIds(project, other, &Project::rigs);
    alignImportedIds(project, other, &Project::players);
    alignImportedIds(project, other, &Project::agentTypes);
    separateEntityTypes(project, other);
    alignImportedIds(project, other, &Project::prefabs);
    // A prefab that the project has already keeps its own original.
    changeValuesIf<PrefabCopy>(
        other, [&](const PrefabCopy& copy) { return project.prefabs.find(copy.prefab) != nullptr; },
        [](PrefabCopy& copy) { copy.isOriginal = false; });

    appendNewRecords(project, other, &Project::variables);
    appendNewRecords(project, other, &Project::tilesets);
    appendNewRecords(project, other, &Project::autoRules);
    appendNewRecords(project, other, &Project::rigs);
    appendNewRecords(project, other, &Project::players);
    appendNewRecords(project, other, &Project::agentTypes);
    appendNewRecords(project, other, &Project::entityTypes);
    appendNewRecords(project, other, &Project::prefabs);
    for (const EntityType& type : other.entityTypes)
        for (const Property& property : type.properties)
            if (!project.entityTypes.find(type.id)->properties.find(property.id))
                project.entityTypes.edit(type.id)->properties.append(property);
    for (const Level& level : other.levels)
        project.levels.append(withProjectRules(level, other, project));
    return imported;
}

} // namespace diorama
