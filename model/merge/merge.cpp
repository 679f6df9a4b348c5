#include "model/merge/merge.h"

#include "model/edit/level_map.h"
#include "model/merge/align/align_auto_rules.h"
#include "model/merge/align/align_levels.h"
#include "model/merge/align/align_names.h"
#include "model/merge/align/align_tiles.h"
#include "model/merge/conflicts/broken_references.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/merge/conflicts/old_conflicts.h"
#include "model/merge/conflicts/split_change.h"
#include "model/merge/merge_drawn_tiles.h"
#include "model/merge/merge_prefabs.h"
#include "model/merge/record_merger.h"
#include "model/project/schema/record_kinds.h"

namespace diorama {

namespace {

/// If the sides clash, this merges twice, once with each side as the winner. Each difference between the two
/// results becomes a conflict.
Project mergeRecords(const Versions<Project>& versions, SharedList<Conflict>& conflicts) {
    RecordMerger favouringOurs(Side::Current);
    Project merged = favouringOurs.mergeProjects(versions);
    if (!favouringOurs.hasClashed())
        return merged;
    for (const ProjectChange& change :
         splitChange(merged, RecordMerger(Side::Incoming).mergeProjects(versions), Split::ByPosition)) {
        const ChangeSummary summary = summarize(change.from, change.to);
        conflicts.append(conflictOf(summary.subject + ": " + summary.cause, change));
    }
    return merged;
}

/// Until now the merge has kept the strips of both sides. This removes the incoming side's strips from the level
/// and records them in a conflict.
void dropIncomingStrips(Project& merged, const ContestedStrips& contested) {
    const Level whole = *merged.levels.find(contested.level);
    const LevelMap map = mapToSide(contested.strips, whole.size, Side::Current);
    remapLevel(merged, whole.id, map);
    Level restored = *merged.levels.find(whole.id);
    remapLevel(restored, inverseOf(map));
    ProjectChange change = changeBetween(projectOf(restored), projectOf(whole));
    if (restored == whole)
        change.from = change.to = projectOf(shellOf(whole));
    Conflict conflict = conflictOf(contested.message, change);
    conflict.strips = contested.strips;
    merged.conflicts.append(conflict);
}

} // namespace

MergeResult mergeProjects(Versions<Project> versions) {
    if (versions.theirs == versions.base || versions.theirs == versions.ours)
        return {versions.ours};
    if (versions.ours == versions.base)
        return {versions.theirs};
    // A replay is valid only for the exact project that it was played on, so it cannot be merged.
    if (versions.ours.replay)
        return {versions.ours, {"the project: both sides changed this replay"}};

    // The steps below append the conflicts that they find to `versions.ours.conflicts`, so that each later step
    // updates those conflicts too.
    const std::size_t ourOldCount = versions.ours.conflicts.size();
    alignNames(versions);
    const Versions<Project> withDrawnTiles = versions;
    for (Project* version : versions.all())
        *version = withoutDrawnTiles(*version);
    alignTiles(versions);
    alignAutoRules(versions);
    const LevelAlignment alignment = alignLevels(versions);
    reopenConflictsSettledDifferently(versions);
    SharedList<Conflict> found;
    for (std::size_t index = ourOldCount; index < versions.ours.conflicts.size(); ++index)
        found.append(versions.ours.conflicts[index]);
    while (versions.ours.conflicts.size() > ourOldCount)
        versions.ours.conflicts.removeAt(versions.ours.conflicts.size() - 1);
    const SharedList<Conflict> old = unsettledConflicts(versions);
    for (Project* version : versions.all())
        version->conflicts = {};

    const Versions<Project> withOwnPrefabs = versions;
    alignPrefabCopies(versions);
    MergeResult merged{mergeRecords(versions, found)};
    updateNewPrefabCopies(withOwnPrefabs, merged.project);
    revertBrokenReferences(merged.project, versions, found);
    for (const Ambiguity& ambiguity : alignment.ambiguities) {
        Project other = merged.project;
        applyChange(other, ambiguity.change.from, ambiguity.change.to);
        if (other != merged.project)
            found.append(conflictOf(ambiguity.message, changeBetween(merged.project, other)));
    }
    merged.project.conflicts = old;
    merged.project.conflicts.appendAll(found);
    for (const ContestedStrips& contested : alignment.strips)
        if (merged.project.levels.find(contested.level))
            dropIncomingStrips(merged.project, contested);
    mergeDrawnTiles(withDrawnTiles, merged.project);
    for (std::size_t index = old.size(); index < merged.project.conflicts.size(); ++index)
        merged.newConflicts.push_back(merged.project.conflicts[index].message);
    return merged;
}

} // namespace diorama
