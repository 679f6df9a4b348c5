#include "model/edit/merge/align_names.h"

#include "model/edit/naming.h"
#include "model/edit/objects.h"

#include <functional>
#include <unordered_map>

namespace diorama {

namespace {

/// A list whose ids are unique, as it is found in any version.
template <class Kind>
struct NameScope {
    std::function<SharedList<Kind>(const Project&)> list;
    std::function<void(Project&, const Id<Kind>&, const Id<Kind>&)> rename;
};

template <class Kind>
class NameIndex {
public:
    explicit NameIndex(SharedList<Kind> records) : records_(std::move(records)) {
        for (const Kind& record : records_)
            byId_.emplace(record.id, &record);
    }

    const SharedList<Kind>& records() const { return records_; }

    const Kind* find(const Id<Kind>& id) const { return byId_.contains(id) ? byId_.at(id) : nullptr; }

    SharedList<Kind> notIn(const NameIndex& other) const {
        return records_.only([&](const Kind& record) { return !other.find(record.id); });
    }

private:
    SharedList<Kind> records_;
    std::unordered_map<Id<Kind>, const Kind*> byId_;
};

template <class Kind>
bool differsOnlyInName(const Kind& before, const Kind& after) {
    if constexpr (std::is_same_v<Kind, Object>)
        if (before.at != after.at)
            return false;
    Kind renamed = before;
    renamed.id = after.id;
    if constexpr (std::is_same_v<Kind, Object>)
        if (before.template as<Area>() && after.template as<Area>())
            renamed.template as<Area>()->stream = after.template as<Area>()->stream;
    return renamed == after;
}

/// The one among `added` that is `gone` under another name. Null unless there is exactly one.
template <class Kind>
const Kind* twinOf(const Kind& gone, const SharedList<Kind>& added) {
    const auto isTwin = [&](const Kind& record) { return differsOnlyInName(gone, record); };
    return std::ranges::count_if(added, isTwin) == 1 ? &*std::ranges::find_if(added, isTwin) : nullptr;
}

class NameAligner {
public:
    NameAligner(Versions<Project>& versions, Conflicts& conflicts) : versions_(versions), conflicts_(conflicts) {}

    void run() {
        // A rename changes what refers to it, so there may be more to find afterwards.
        for (const Pass pass : {Pass::FollowRenames, Pass::PartClashes})
            for (pass_ = pass, hasRenamed_ = true; std::exchange(hasRenamed_, false);)
                visitAll();
    }

private:
    enum class Pass { FollowRenames, PartClashes };

    void visitAll() {
        visitTop(&Project::tilesets);
        visitTop(&Project::rigs);
        visitTop(&Project::players);
        visitTop(&Project::entityTypes);
        visitTop(&Project::agentTypes);
        visitTop(&Project::levels);
        for (const RigId& rig : sharedIds(&Project::rigs)) {
            visitInner(&Project::rigs, rig, &Rig::bones);
            visitInner(&Project::rigs, rig, &Rig::skins);
            visitInner(&Project::rigs, rig, &Rig::parts);
            visitInner(&Project::rigs, rig, &Rig::constraints);
            visitInner(&Project::rigs, rig, &Rig::clips);
        }
        for (const LevelId& level : sharedIds(&Project::levels)) {
            visitInner(&Project::levels, level, &Level::layers);
            visit<Object>({[&](const Project& project) { return allObjects(*project.levels.find(level)); },
                           [&](Project& project, const ObjectId& from, const ObjectId& to) {
                               rename(project, level, from, to);
                           }});
        }
        for (const TilesetId& tileset : sharedIds(&Project::tilesets))
            visitTerrains(tileset);
    }

    /// Nothing refers to these by name.
    void visitTerrains(const TilesetId& tileset) {
        const auto setsIn = [&](const Project& project) { return project.tilesets.find(tileset)->terrainSets; };
        visit<TerrainSet>({setsIn, [&](Project& project, const TerrainSetId& from, const TerrainSetId& to) {
                               project.tilesets.edit(tileset)->terrainSets.edit(from)->id = to;
                           }});
        for (const TerrainSet& set : setsIn(versions_.base))
            if (setsIn(versions_.ours).find(set.id) && setsIn(versions_.theirs).find(set.id))
                visit<Terrain>(
                    {[&](const Project& project) { return setsIn(project).find(set.id)->terrains; },
                     [&](Project& project, const TerrainId& from, const TerrainId& to) {
                         project.tilesets.edit(tileset)->terrainSets.edit(set.id)->terrains.edit(from)->id = to;
                     }});
    }

    template <class Kind>
    std::vector<Id<Kind>> sharedIds(SharedList<Kind> Project::*list) const {
        std::vector<Id<Kind>> ids;
        for (const Kind& record : versions_.base.*list)
            if ((versions_.ours.*list).find(record.id) && (versions_.theirs.*list).find(record.id))
                ids.push_back(record.id);
        return ids;
    }

    template <class Kind>
    void visitTop(SharedList<Kind> Project::*list) {
        visit<Kind>(
            {[list](const Project& project) { return project.*list; },
             [](Project& project, const Id<Kind>& from, const Id<Kind>& to) { rename(project, from, to); }});
    }

    template <class Owner, class Kind>
    void visitInner(SharedList<Owner> Project::*owners, const Id<Owner>& owner, SharedList<Kind> Owner::*list) {
        visit<Kind>({[&](const Project& project) { return (project.*owners).find(owner)->*list; },
                     [&](Project& project, const Id<Kind>& from, const Id<Kind>& to) {
                         rename(project, owner, from, to);
                     }});
    }

    template <class Kind>
    void visit(const NameScope<Kind>& scope) {
        if (pass_ == Pass::PartClashes)
            partClashes(scope);
        else
            for (const Side side : {Side::Ours, Side::Theirs})
                followRenames(scope, side);
    }

    template <class Kind>
    void followRenames(const NameScope<Kind>& scope, Side side) {
        const auto [renamer, other] = sideAndOther(versions_, side);
        const NameIndex<Kind> base(scope.list(versions_.base));
        const NameIndex<Kind> renamed(scope.list(renamer));
        const NameIndex<Kind> others(scope.list(other));
        const SharedList<Kind> added = renamed.notIn(base);
        const SharedList<Kind> gone = base.notIn(renamed);
        const SharedList<Kind> othersAdded = others.notIn(base);
        for (const Kind& record : gone) {
            const Kind* twin = twinOf(record, added);
            if (!twin || twinOf(*twin, gone) != &record)
                continue;
            const Kind* counterpart =
                others.find(record.id) ? others.find(record.id) : twinOf(record, othersAdded);
            if (others.find(twin->id) && others.find(twin->id) != counterpart)
                continue;
            const ConflictSite site = ConflictSite().within(*twin, inQuotes(twin->id.text()));
            if (!counterpart) {
                report(site.conflict(idKey, "one side renamed it, and the other deleted it"));
                // As something new it stays, and as something old it goes.
                if (side == Side::Ours)
                    continue;
            } else if (counterpart->id != twin->id) {
                if (counterpart->id != record.id)
                    report(site.conflict(idKey, "each side gave it another name"));
                scope.rename(other, counterpart->id, twin->id);
            }
            scope.rename(versions_.base, record.id, twin->id);
            hasRenamed_ = true;
        }
    }

    template <class Kind>
    Id<Kind> freeName(const NameScope<Kind>& scope, const Id<Kind>& like) const {
        const std::array indexes{NameIndex<Kind>(scope.list(versions_.base)),
                                 NameIndex<Kind>(scope.list(versions_.ours)),
                                 NameIndex<Kind>(scope.list(versions_.theirs))};
        return freeId<Kind>(like.text(), [&](const Id<Kind>& id) {
            return std::ranges::any_of(indexes,
                                       [&](const NameIndex<Kind>& index) { return index.find(id) != nullptr; });
        });
    }

    template <class Kind>
    void partClashes(const NameScope<Kind>& scope) {
        const NameIndex<Kind> base(scope.list(versions_.base));
        const NameIndex<Kind> ours(scope.list(versions_.ours));
        for (const Kind& record : NameIndex<Kind>(scope.list(versions_.theirs)).notIn(base))
            if (const Kind* our = ours.find(record.id); our && *our != record) {
                scope.rename(versions_.theirs, record.id, freeName(scope, record.id));
                hasRenamed_ = true;
            }
    }

    void report(const Conflict& conflict) {
        if (std::ranges::count(conflicts_, conflict.message, &Conflict::message) == 0)
            conflicts_.push_back(conflict);
    }

    Versions<Project>& versions_;
    Conflicts& conflicts_;
    Pass pass_ = Pass::FollowRenames;
    bool hasRenamed_ = false;
};

} // namespace

void alignNames(Versions<Project>& versions, Conflicts& conflicts) {
    NameAligner(versions, conflicts).run();
}

} // namespace diorama
