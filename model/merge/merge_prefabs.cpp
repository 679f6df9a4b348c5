#include "model/merge/merge_prefabs.h"

#include "model/edit/prefabs/copy_links.h"
#include "model/edit/prefabs/copy_updates.h"
#include "model/edit/prefabs/prefab_size.h"
#include "model/merge/record_merger.h"

namespace diorama {

void alignPrefabCopies(Versions<Project>& versions) {
    const Versions<Project> before = versions;
    if (before.ours.prefabs == before.base.prefabs && before.theirs.prefabs == before.base.prefabs)
        return;
    Versions<Project> lists;
    lists.base.prefabs = before.base.prefabs;
    for (const Side side : bothSides)
        lists.of(side).prefabs = before.of(side).prefabs;
    const Project merged = RecordMerger(Side::Current).mergeProjects(lists);
    for (const Prefab& prefab : merged.prefabs) {
        if (!before.base.prefabs.find(prefab.id) || !before.ours.prefabs.find(prefab.id) ||
            !before.theirs.prefabs.find(prefab.id))
            continue;
        // If both sides have edited the same original, a clash shows there, and resolving it updates the prefab.
        const std::optional<PrefabCopyPlace> original = originalOf(before.base, prefab.id);
        const bool sharesOriginal = original && originalOf(before.ours, prefab.id) == original &&
                                    originalOf(before.theirs, prefab.id) == original;
        const auto follows = [&](const Level& level, const PrefabCopy& copy) {
            const PrefabCopyPlace place{level.id, copy.id};
            return findCopy(before.base, place) && !(sharesOriginal && place == original);
        };
        for (Project* version : versions.all()) {
            if (const Prefab own = *version->prefabs.find(prefab.id); own != prefab)
                updateCopies(*version, own, prefab, follows, NewParts::Skip);
            if (sharesOriginal)
                *version->prefabs.edit(prefab.id) = prefab;
        }
    }
}

void updateNewPrefabCopies(const Versions<Project>& versions, Project& merged) {
    for (const Prefab& prefab : SharedList<Prefab>(merged.prefabs))
        for (const Side side : bothSides)
            if (const Prefab* own = versions.of(side).prefabs.find(prefab.id); own && *own != prefab)
                updateAndResizeCopies(merged, *own, prefab, [&](const Level& level, const PrefabCopy& copy) {
                    const PrefabCopyPlace place{level.id, copy.id};
                    return findCopy(versions.of(side), place) && !findCopy(versions.of(opposite(side)), place);
                });
}

} // namespace diorama
