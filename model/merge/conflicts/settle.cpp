#include "model/merge/conflicts/settle.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/level_map.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_updates.h"
#include "model/edit/prefabs/originals.h"
#include "model/merge/align/name_scopes.h"
#include "model/project/change.h"

#include <unordered_set>

namespace diorama {

namespace {

const NamedRecord* findNamed(const std::vector<NamedRecord>& records, std::string_view name) {
    const auto found = std::ranges::find(records, name, &NamedRecord::name);
    return found == records.end() ? nullptr : &*found;
}

std::string freeNameIn(const std::vector<NamedRecord>& records, const std::vector<NamedRecord>& others,
                       std::string_view wanted) {
    const auto isTaken = [&](const Id<NamedRecord>& id) {
        return findNamed(records, id.text()) || findNamed(others, id.text());
    };
    return freeId<NamedRecord>(std::string(wanted), isTaken).text();
}

bool takeIncomingName(Project& project, const Conflict& conflict) {
    bool isDone = false;
    forEachNameScope(*conflict.current, [&](const NameScope& scope) {
        const std::vector<NamedRecord> current = scope.recordsIn(*conflict.current);
        const std::vector<NamedRecord> incoming = scope.recordsIn(*conflict.incoming);
        if (current.size() != 1 || incoming.size() != 1 || current[0].name == incoming[0].name)
            return;
        const std::vector<NamedRecord> records = scope.recordsIn(project);
        isDone = findNamed(records, current[0].name) != nullptr;
        if (isDone)
            scope.rename(project, {{std::string(current[0].name), freeNameIn(records, {}, incoming[0].name)}});
    });
    return isDone || conflict.current == conflict.incoming;
}

/// Renames incoming records whose names are no longer free. Since the merge, the user may have given such a name
/// to something else.
void freeIncomingNames(const Project& project, const Project& current, Project& incoming) {
    forEachNameScope(incoming, [&](const NameScope& scope) {
        const Project original = incoming;
        const std::vector<NamedRecord> known = scope.recordsIn(current);
        std::unordered_set<std::string_view> knownNames;
        for (const NamedRecord& record : known)
            knownNames.insert(record.name);
        std::vector<NamedRecord> added = scope.recordsIn(original);
        std::erase_if(added, [&](const NamedRecord& record) { return knownNames.contains(record.name); });
        const std::vector<NamedRecord> records = added.empty() ? added : scope.recordsIn(project);
        for (const NamedRecord& record : added)
            if (const NamedRecord* sameName = findNamed(records, record.name);
                sameName && !scope.areEqual(*sameName, record))
                scope.rename(incoming, {{std::string(record.name),
                                         freeNameIn(records, scope.recordsIn(incoming), record.name)}});
    });
}

/// Updates both halves of the change for objects that have moved to another layer since the merge.
void followObjectsToTheirLayers(const Project& project, ProjectChange& change) {
    for (const Level& named : SharedList<Level>(change.from.levels)) {
        const Level* level = project.levels.find(named.id);
        for (const Object& object : level ? allObjects(named) : SharedList<Object>()) {
            const Layer* home = level->layerOf(object.id);
            if (!home || home->id == named.layerOf(object.id)->id)
                continue;
            for (Project* half : {&change.from, &change.to}) {
                Level* holder = half->levels.edit(named.id);
                const Object* found = holder ? holder->findObject(object.id) : nullptr;
                const std::optional<Object> moved = found ? std::optional(*found) : std::nullopt;
                if (holder && !holder->layers.find(home->id))
                    holder->layers.append(shellOf(*home));
                if (moved && holder->layers.find(home->id)->as<ObjectLayer>()) {
                    removeObjects(*holder, {object.id});
                    editObjectsOn(*holder, home->id).append(*moved);
                }
            }
        }
    }
}

bool takeIncomingStrips(Project& project, const Conflict& conflict) {
    const Level* level =
        conflict.current->levels.empty() ? nullptr : project.levels.find(conflict.current->levels[0].id);
    if (!level)
        return false;
    const LevelId id = level->id;
    const Vec2i wholeSize = conflict.current->levels[0].size;
    const LevelMap toWhole = inverseOf(mapToSide(conflict.strips, wholeSize, Side::Current));
    const LevelMap toIncoming = mapToSide(conflict.strips, wholeSize, Side::Incoming);
    if (level->size != Vec2i{toWhole.columns.oldSize(), toWhole.rows.oldSize()} ||
        std::min(toIncoming.columns.newSize(), toIncoming.rows.newSize()) == 0)
        return false;
    remapLevel(project, id, toWhole);
    // The result is ignored. A layer or object in the strips may have been deleted since the merge, but the rest
    // should still be applied.
    applyChange(project, *conflict.current, *conflict.incoming);
    remapLevel(project, id, toIncoming);
    return true;
}

bool takeIncoming(Project& project, const Conflict& conflict) {
    if (conflict.isRename)
        return takeIncomingName(project, conflict);
    if (!conflict.strips.empty())
        return takeIncomingStrips(project, conflict);
    ProjectChange change{*conflict.current, *conflict.incoming};
    for (const Level& incoming : conflict.incoming->levels) {
        const Level* current = change.from.levels.find(incoming.id);
        const Level* level = project.levels.find(incoming.id);
        if (!current || !level)
            continue;
        // The stored cell coordinates are valid only for a level of the same size.
        if (current->size != level->size)
            return false;
        if (current->tileSize != incoming.tileSize && current->layers.empty())
            setTileSize(project, incoming.id, incoming.tileSize);
    }
    freeIncomingNames(project, change.from, change.to);
    followObjectsToTheirLayers(project, change);
    return applyChange(project, change.from, change.to);
}

} // namespace

bool settleConflict(Project& project, std::size_t index, Side side) {
    const Conflict conflict = project.conflicts[index];
    Project settled = project;
    settled.conflicts.removeAt(index);
    if (side == Side::Incoming && !takeIncoming(settled, conflict))
        return false;
    if (!conflict.isRename)
        followChangedPrefabs(project, settled);
    updatePrefabs(project, settled);
    updateAutoLayers(project, settled);
    project = std::move(settled);
    return true;
}

} // namespace diorama
