#include "model/merge/align/name_scopes.h"

#include "model/edit/naming.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

/// Says where the records of one `NameScope` are in a project.
template <class Kind>
struct TypedScope {
    /// The text that names the list's owners at the start of a message, such as `level "cave", `.
    std::string owners;
    /// Returns the scope's records in a project. Objects come in a separate list for each layer that holds some.
    /// The result is empty if the project lacks the list's owner, such as the level.
    std::function<std::vector<SharedList<Kind>>(const Project&)> lists;
    std::function<void(Project&, const NewNames<Kind>&)> rename;
    /// Returns a project that holds only this record, inside empty copies of its owners (see `shellOf`).
    std::function<Project(const Project& whole, const Kind&)> wrap;

    SharedList<Kind> records(const Project& project) const {
        SharedList<Kind> all;
        for (const SharedList<Kind>& list : lists(project))
            all.appendAll(list);
        return all;
    }
};

template <class Kind>
TypedScope<Kind> scopeInProject(SharedList<Kind> Project::*list) {
    return {"", [list](const Project& project) { return std::vector{project.*list}; },
            [](Project& project, const NewNames<Kind>& names) { renameAll(project, names); },
            [list](const Project&, const Kind& record) {
                Project project;
                (project.*list).append(record);
                return project;
            }};
}

template <class Owner, class Kind>
TypedScope<Kind> scopeInOwner(SharedList<Owner> Project::*owners, const Id<Owner>& id,
                              SharedList<Kind> Owner::*list) {
    return {lowerCase(Schema<Owner>::title) + ' ' + inQuotes(id.text()) + ", ",
            [=](const Project& project) {
                const Owner* owner = (project.*owners).find(id);
                return owner ? std::vector{owner->*list} : std::vector<SharedList<Kind>>();
            },
            [id](Project& project, const NewNames<Kind>& names) { renameAll(project, id, names); },
            [=](const Project& whole, const Kind& record) {
                Owner owner = shellOf(*(whole.*owners).find(id));
                (owner.*list).append(record);
                return scopeInProject(owners).wrap(whole, owner);
            }};
}

TypedScope<Object> scopeOfObjects(const LevelId& level) {
    const TypedScope<Layer> layers = scopeInOwner(&Project::levels, level, &Level::layers);
    return {layers.owners,
            [layers](const Project& project) {
                std::vector<SharedList<Object>> lists;
                for (const SharedList<Layer>& list : layers.lists(project)) {
                    // This empty list makes sure that a level with no object layer still has the scope.
                    lists.emplace_back();
                    for (const Layer& layer : list)
                        if (const ObjectLayer* content = layer.as<ObjectLayer>())
                            lists.push_back(content->objects);
                }
                return lists;
            },
            [level](Project& project, const NewNames<Object>& names) { renameAll(project, level, names); },
            [layers, level](const Project& whole, const Object& object) {
                Layer layer = shellOf(*whole.levels.find(level)->layerOf(object.id));
                layer.as<ObjectLayer>()->objects.append(object);
                return layers.wrap(whole, layer);
            }};
}

TypedScope<Terrain> scopeOfTerrains(const TilesetId& tileset, const TerrainSetId& set) {
    const TypedScope<TerrainSet> sets = scopeInOwner(&Project::tilesets, tileset, &Tileset::terrainSets);
    return {sets.owners,
            [sets, set](const Project& project) {
                const SharedList<TerrainSet> all = sets.records(project);
                return all.find(set) ? std::vector{all.find(set)->terrains} : std::vector<SharedList<Terrain>>();
            },
            [tileset, set](Project& project, const NewNames<Terrain>& names) {
                renameAll(project, tileset, set, names);
            },
            [sets, set](const Project& whole, const Terrain& terrain) {
                TerrainSet owner = shellOf(*sets.records(whole).find(set));
                owner.terrains.append(terrain);
                return sets.wrap(whole, owner);
            }};
}

template <class Kind>
class ScopeOf final : public NameScope {
public:
    explicit ScopeOf(TypedScope<Kind> scope) : scope_(std::move(scope)) {}

    std::string describe(std::string_view name) const override {
        return scope_.owners + lowerCase(Schema<Kind>::title) + ' ' + inQuotes(name);
    }

    bool holdsContainers() const override { return Container<Kind>; }

    bool needsMerging(const Versions<Project>& versions) const override {
        const Versions<std::vector<SharedList<Kind>>> lists{
            scope_.lists(versions.base), scope_.lists(versions.ours), scope_.lists(versions.theirs)};
        return !lists.ours.empty() && !lists.theirs.empty() &&
               (lists.ours != lists.base || lists.theirs != lists.base);
    }

    std::vector<NamedRecord> recordsIn(const Project& project) const override {
        const std::vector<SharedList<Kind>> lists = scope_.lists(project);
        std::vector<NamedRecord> records;
        for (std::size_t list = 0; list < lists.size(); ++list)
            for (std::size_t index = 0; index < lists[list].size(); ++index) {
                NamedRecord& entry = records.emplace_back(namedRecordOf(lists[list][index]));
                entry.isLast = index + 1 == lists[list].size();
                entry.list = list;
            }
        return records;
    }

    bool areEqual(const NamedRecord& first, const NamedRecord& second) const override {
        if constexpr (mayHold<DrawnTiles, Kind>)
            return undrawnRecordAt(first.address) == undrawnRecordAt(second.address);
        else
            return recordAt(first.address) == recordAt(second.address);
    }

    void rename(Project& project, const Renames& names) const override {
        NewNames<Kind> ids;
        for (const auto& [from, to] : names)
            ids.emplace(Id<Kind>(from), Id<Kind>(to));
        scope_.rename(project, ids);
    }

    Project shellIn(const Project& project, const std::string& name) const override {
        return scope_.wrap(project, shellOf(*scope_.records(project).find(Id<Kind>(name))));
    }

    void markAsChanged(Project& project, const NamedRecord& record) const override {
        Kind marked = recordAt(record.address);
        const Project before = scope_.wrap(project, marked);
        marked.source.unknown.push_back({"renamed", "true"});
        applyChange(project, before, scope_.wrap(project, marked));
    }

private:
    static const Kind& recordAt(const void* address) { return *static_cast<const Kind*>(address); }

    /// Two auto-layers with the same settings are the same layer, whatever each side's values made it draw.
    static Kind undrawnRecordAt(const void* address) {
        Kind record = recordAt(address);
        changeValuesIf<DrawnTiles>(record, &DrawnTiles::isKnown, [](DrawnTiles& tiles) { tiles = {}; });
        return record;
    }

    static Features featuresAt(const void* address) {
        Kind nameless = recordAt(address);
        nameless.id = {};
        return FeatureFinder::of(nameless);
    }

    static NamedRecord namedRecordOf(const Kind& record) {
        NamedRecord entry{.name = record.id.text(), .address = &record, .featuresAt = &featuresAt};
        if constexpr (requires { record.body; })
            entry.type = kindKey(record.body);
        if constexpr (std::is_same_v<Kind, Layer> || std::is_same_v<Kind, Property>)
            entry.type = kindKey(record.content);
        if constexpr (std::is_same_v<Kind, Object>)
            entry.at = record.at;
        // Rules are dragged from group to group, which would look as if the groups had swapped names.
        entry.isKnownByName = std::is_same_v<Kind, AutoGroup>;
        return entry;
    }

    TypedScope<Kind> scope_;
};

} // namespace

void forEachNameScope(const Project& project, const std::function<void(const NameScope&)>& visit) {
    visit(ScopeOf(scopeInProject(&Project::variables)));
    visit(ScopeOf(scopeInProject(&Project::tilesets)));
    visit(ScopeOf(scopeInProject(&Project::autoRules)));
    visit(ScopeOf(scopeInProject(&Project::rigs)));
    visit(ScopeOf(scopeInProject(&Project::players)));
    visit(ScopeOf(scopeInProject(&Project::entityTypes)));
    visit(ScopeOf(scopeInProject(&Project::agentTypes)));
    visit(ScopeOf(scopeInProject(&Project::prefabs)));
    visit(ScopeOf(scopeInProject(&Project::levels)));
    for (const EntityType& type : SharedList<EntityType>(project.entityTypes))
        visit(ScopeOf(scopeInOwner(&Project::entityTypes, type.id, &EntityType::properties)));
    for (const AutoRuleSet& set : SharedList<AutoRuleSet>(project.autoRules))
        visit(ScopeOf(scopeInOwner(&Project::autoRules, set.id, &AutoRuleSet::groups)));
    for (const Rig& rig : SharedList<Rig>(project.rigs)) {
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::bones)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::skins)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::parts)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::constraints)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::clips)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::attachments)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::states)));
        visit(ScopeOf(scopeInOwner(&Project::rigs, rig.id, &Rig::transitions)));
    }
    for (const Level& level : SharedList<Level>(project.levels)) {
        visit(ScopeOf(scopeInOwner(&Project::levels, level.id, &Level::layers)));
        visit(ScopeOf(scopeOfObjects(level.id)));
        visit(ScopeOf(scopeInOwner(&Project::levels, level.id, &Level::prefabCopies)));
    }
    for (const Tileset& tileset : SharedList<Tileset>(project.tilesets)) {
        visit(ScopeOf(scopeInOwner(&Project::tilesets, tileset.id, &Tileset::terrainSets)));
        for (const TerrainSet& set : SharedList<TerrainSet>(project.tilesets.find(tileset.id)->terrainSets))
            visit(ScopeOf(scopeOfTerrains(tileset.id, set.id)));
    }
}

} // namespace diorama
