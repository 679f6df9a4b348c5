#include "model/merge/align/align_names.h"

#include "model/edit/rigs/states.h"
#include "model/merge/align/name_scopes.h"

#include <unordered_set>

namespace diorama {

namespace {

/// Generates names that none of the versions uses.
class FreeNames {
public:
    void reserve(const std::string& name) { taken_.insert(name); }

    std::string takeLike(const std::string& name) {
        const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
        int& number = lastNumbers_.try_emplace(stem, 1).first->second;
        while (!taken_.insert(stem + std::to_string(++number)).second) {
        }
        return stem + std::to_string(number);
    }

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumbers_;
};

/// One record in each version. The pointer is null for a version that lacks the record.
using RecordVersions = Versions<const NamedRecord*>;
using RecordsByName = std::unordered_map<std::string_view, const NamedRecord*>;

/// Aligns the names in one scope.
class ScopeAligner {
public:
    ScopeAligner(Versions<Project>& versions, const NameScope& scope)
        : versions_(versions), scope_(scope), original_(versions) {}

    /// Loads the records. Returns false if there is nothing to align, or if a duplicate name makes matching
    /// impossible.
    bool prepare() {
        if (!scope_.needsMerging(original_))
            return false;
        records_ = {scope_.recordsIn(original_.base), scope_.recordsIn(original_.ours),
                    scope_.recordsIn(original_.theirs)};
        for (std::size_t version = 0; version < records_.all().size(); ++version)
            for (const NamedRecord& record : *records_.all().at(version))
                if (!byName_.all().at(version)->emplace(record.name, &record).second)
                    return false;
        return true;
    }

    void followRenames() {
        const Versions<std::vector<const NamedRecord*>> now{
            {}, counterparts(Side::Current), counterparts(Side::Incoming)};
        std::vector<RecordVersions> records;
        for (std::size_t index = 0; index < records_.base.size(); ++index)
            records.push_back({&records_.base[index], now.ours[index], now.theirs[index]});
        const auto isRenamed = [](const RecordVersions& record) {
            return isRenamedBy(record, Side::Current) || isRenamedBy(record, Side::Incoming);
        };
        if (std::ranges::none_of(records, isRenamed) && !hasReplaced(records))
            return;
        addNewRecords(records, now);

        // When names collide, a name chosen by the current side wins, then one chosen by the incoming side, and
        // last one that neither side changed.
        std::ranges::stable_sort(records, {}, [](const RecordVersions& record) {
            return hasChosenName(record, Side::Current) ? 0 : hasChosenName(record, Side::Incoming) ? 1 : 2;
        });
        std::unordered_set<std::string> claimed;
        std::vector<std::pair<std::string, std::string>> namedTwice;
        std::unordered_set<std::string> renamedAndDeleted;
        for (const RecordVersions& record : records) {
            std::string name(hasChosenName(record, Side::Current)    ? record.ours->name
                             : hasChosenName(record, Side::Incoming) ? record.theirs->name
                                                                     : record.base->name);
            if (!claimed.insert(name).second)
                name = freeNameLike(name);
            noteName(record, name);
            if (isRenamedBy(record, Side::Current) && isRenamedBy(record, Side::Incoming) &&
                record.theirs->name != name)
                namedTwice.emplace_back(name, record.theirs->name);
            else if (isRenamed(record) && (!record.ours || !record.theirs))
                renamedAndDeleted.insert(name);
        }
        renameInAll();
        for (const auto& [ours, theirs] : namedTwice)
            addRenameConflict(ours, theirs);
        markAsChanged(renamedAndDeleted);
    }

    /// If both sides added different records with the same name, this renames the incoming one. Returns true if it
    /// renamed anything.
    bool separateNewRecords() {
        for (const NamedRecord& theirs : records_.theirs) {
            if (byName_.base.contains(theirs.name) || !byName_.ours.contains(theirs.name))
                continue;
            // Two equal objects on different layers are still two separate objects.
            if (const NamedRecord& ours = *byName_.ours.at(theirs.name);
                !scope_.areEqual(ours, theirs) || ours.list != theirs.list)
                newNames_.theirs.emplace(theirs.name, freeNameLike(theirs.name));
        }
        renameInAll();
        return !newNames_.theirs.empty();
    }

private:
    static bool isRenamedBy(const RecordVersions& record, Side side) {
        return record.base && record.of(side) && record.of(side)->name != record.base->name;
    }

    static bool hasChosenName(const RecordVersions& record, Side side) {
        return record.base ? isRenamedBy(record, side) : record.of(side) != nullptr;
    }

    /// Returns whether one side deleted a record that the other side kept, and then gave its name to a new record.
    bool hasReplaced(const std::vector<RecordVersions>& records) const {
        return std::ranges::any_of(bothSides, [&](Side side) {
            return std::ranges::any_of(records, [&](const RecordVersions& record) {
                return !record.of(side) && record.of(opposite(side)) &&
                       byName_.of(side).contains(record.base->name);
            });
        });
    }

    /// Returns the side's version of each record of the base, or null for a record that the side deleted.
    std::vector<const NamedRecord*> counterparts(Side side) const {
        const std::vector<NamedRecord>& records = records_.of(side);
        const auto areEqual = [&](std::size_t old, std::size_t now) {
            return scope_.areEqual(records_.base[old], records[now]);
        };
        std::vector<const NamedRecord*> found;
        for (const std::optional<std::size_t> index :
             matchRecords({records_.base, records, areEqual, scope_.holdsContainers()}))
            found.push_back(index ? &records[*index] : nullptr);
        return found;
    }

    /// Adds the records that the base lacks. Two new records with the same name count as one for now. They are
    /// compared after all renames have been followed.
    void addNewRecords(std::vector<RecordVersions>& records,
                       const Versions<std::vector<const NamedRecord*>>& old) const {
        std::unordered_map<std::string_view, std::size_t> added;
        for (const Side side : bothSides) {
            const std::unordered_set<const NamedRecord*> isOld(old.of(side).begin(), old.of(side).end());
            for (const NamedRecord& record : records_.of(side))
                if (!isOld.contains(&record)) {
                    const std::size_t index = added.try_emplace(record.name, records.size()).first->second;
                    records.resize(std::max(records.size(), index + 1));
                    records[index].of(side) = &record;
                }
        }
    }

    std::string freeNameLike(std::string_view name) {
        if (!freeNames_) {
            freeNames_.emplace();
            for (const std::vector<NamedRecord>* version : records_.all())
                for (const NamedRecord& record : *version)
                    freeNames_->reserve(std::string(record.name));
        }
        return freeNames_->takeLike(std::string(name));
    }

    void noteName(RecordVersions record, const std::string& name) {
        for (std::size_t version = 0; version < record.all().size(); ++version)
            if (const NamedRecord* own = *record.all().at(version); own && own->name != name)
                newNames_.all().at(version)->emplace(own->name, name);
    }

    void renameInAll() {
        for (std::size_t version = 0; version < newNames_.all().size(); ++version)
            if (const Renames& names = *newNames_.all().at(version); !names.empty())
                scope_.rename(*versions_.all().at(version), names);
    }

    void addRenameConflict(const std::string& ours, const std::string& theirs) {
        const Project current = scope_.shellIn(versions_.ours, ours);
        Project incoming = current;
        scope_.rename(incoming, {{ours, theirs}});
        Conflict conflict =
            conflictOf(scope_.describe(ours) + ": each side gave it another name", {current, incoming});
        conflict.isRename = true;
        versions_.ours.conflicts.append(conflict);
    }

    /// Makes these records of the base differ from both sides. The base now has the new names too, which would
    /// hide that one side renamed a record that the other deleted. The base's records never reach the result, so
    /// changing them is safe.
    void markAsChanged(const std::unordered_set<std::string>& names) {
        if (names.empty())
            return;
        const Project renamed = versions_.base;
        for (const NamedRecord& record : scope_.recordsIn(renamed))
            if (names.contains(std::string(record.name)))
                scope_.markAsChanged(versions_.base, record);
    }

    Versions<Project>& versions_;
    const NameScope& scope_;
    /// The versions before this scope's renames. They own the records that `records_` refers to.
    Versions<Project> original_;
    Versions<std::vector<NamedRecord>> records_;
    Versions<RecordsByName> byName_;
    Versions<Renames> newNames_;
    std::optional<FreeNames> freeNames_;
};

/// If both sides have edited a rig's automatic state machine, that machine is what they both started from.
/// Otherwise every state would count as added twice.
void storeAutomaticStatesInBase(Versions<Project>& versions) {
    const auto hasOwnStates = [](const Project& project, const RigId& rig) {
        return project.rigs.find(rig) && !project.rigs.find(rig)->states.empty();
    };
    for (const Rig& rig : SharedList<Rig>(versions.base.rigs))
        if (rig.states.empty() && hasOwnStates(versions.ours, rig.id) && hasOwnStates(versions.theirs, rig.id))
            takeOverStateMachine(*versions.base.rigs.edit(rig.id));
}

} // namespace

void alignNames(Versions<Project>& versions) {
    storeAutomaticStatesInBase(versions);
    forEachNameScope(versions.base, [&](const NameScope& scope) {
        if (ScopeAligner aligner(versions, scope); aligner.prepare())
            aligner.followRenames();
    });
    // A rename also changes the records that refer to the renamed one. Two new records that were equal may
    // therefore differ afterwards, so this repeats.
    for (bool hasRenamed = true; std::exchange(hasRenamed, false);)
        forEachNameScope(versions.base, [&](const NameScope& scope) {
            if (ScopeAligner aligner(versions, scope); aligner.prepare())
                hasRenamed = aligner.separateNewRecords() || hasRenamed;
        });
}

} // namespace diorama
