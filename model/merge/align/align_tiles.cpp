#include "model/merge/align/align_tiles.h"

#include "model/core/text.h"
#include "model/edit/tiles/tilesets.h"
#include "model/merge/align/new_numbers.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

void separateNewTiles(Versions<Project>& versions, const TilesetId& id) {
    if (const NewNumbers numbers = newNumbersIn(versions, id, &Tileset::tiles); !numbers.empty())
        renumberTiles(versions.theirs, id, numbers);
}

/// Counts the cells, the auto-layer rules and the entries of the tileset that differ between two projects.
std::size_t countDifferences(const Project& before, const Project& after, const TilesetId& tileset) {
    const ProjectChange change = changeBetween(before, after);
    std::size_t count = 0;
    forEachValue<TileGrid>(change.from, [&](const TileGrid& cells) { count += cells.filledCount(); });
    forEachValue<AutoRule>(change.from, [&](const AutoRule&) { ++count; });
    if (const Tileset* changed = change.from.tilesets.find(tileset))
        count += changed->tiles.size();
    return count;
}

bool hasPaintedWith(const Project& base, const Project& side, const TilesetId& tileset) {
    const Project changed = changeBetween(base, side).to;
    bool found = false;
    forEachValue<TileLayer>(changed,
                            [&](const TileLayer& layer) { found = found || hasCellsFrom(layer, tileset); });
    for (const AutoRuleSet& set : changed.autoRules)
        if (side.autoRules.find(set.id)->tileset == tileset)
            forEachValue<AutoVariant>(set, [&](const AutoVariant&) { found = true; });
    return found;
}

/// Handles a side that changed a tileset's number of columns, which makes each tile number represent different
/// art.
void followNewColumns(Versions<Project>& versions, const TilesetId& id, Side changer) {
    Project& other = versions.of(opposite(changer));
    const int before = versions.base.tilesets.find(id)->columns;
    const int after = versions.of(changer).tilesets.find(id)->columns;
    if (after == before || other.tilesets.find(id)->columns != before)
        return;
    if (before > 0 && after > before) {
        Project widened = versions.base;
        widenTileset(widened, id, after);
        if (countDifferences(widened, versions.of(changer), id) <
            countDifferences(versions.base, versions.of(changer), id)) {
            versions.base = widened;
            widenTileset(other, id, after);
            return;
        }
    }
    if (!hasPaintedWith(versions.base, other, id))
        return;
    Project incoming = versions.ours;
    incoming.tilesets.edit(id)->columns = versions.theirs.tilesets.find(id)->columns;
    versions.ours.conflicts.append(conflictOf("tileset " + inQuotes(id.text()) + ": " + nameOf(changer) +
                                                  " changed its columns, and the other painted with it",
                                              changeBetween(versions.ours, incoming)));
    for (Project* version : {&versions.base, &versions.theirs})
        version->tilesets.edit(id)->columns = versions.ours.tilesets.find(id)->columns;
}

} // namespace

void alignTiles(Versions<Project>& versions) {
    for (const Tileset& tileset : SharedList<Tileset>(versions.base.tilesets)) {
        const Tileset* ours = versions.ours.tilesets.find(tileset.id);
        const Tileset* theirs = versions.theirs.tilesets.find(tileset.id);
        if (!ours || !theirs)
            continue;
        if (!hasImage(*ours) && !hasImage(*theirs))
            separateNewTiles(versions, tileset.id);
        else
            for (const Side side : bothSides)
                followNewColumns(versions, tileset.id, side);
    }
}

} // namespace diorama
