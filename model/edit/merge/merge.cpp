#include "model/edit/merge/merge.h"

#include "model/edit/merge/align_levels.h"
#include "model/edit/merge/align_names.h"
#include "model/edit/merge/record_merger.h"
#include "model/edit/objects.h"

#include <unordered_map>

namespace diorama {

namespace {

using ObjectIndex = std::unordered_map<ObjectId, std::pair<LayerId, const Object*>>;

ObjectIndex indexOfObjects(const Level& level) {
    ObjectIndex index;
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>())
            for (const Object& object : content->objects)
                index.try_emplace(object.id, layer.id, &object);
    return index;
}

/// A file may have two layers of one id.
void dropObject(Level& level, const LayerId& layer, const ObjectId& id) {
    for (std::size_t index = 0; index < level.layers.size(); ++index)
        if (level.layers[index].id == layer && level.layers[index].as<ObjectLayer>())
            level.layers.editAt(index).as<ObjectLayer>()->objects.remove(id);
}

/// Layers are merged one by one, so an object that went to another is settled first.
void settleMovedObjects(Versions<Level>& level, const ConflictSite& site, Conflicts& conflicts) {
    const Versions<Level> before = level;
    const ObjectIndex ours = indexOfObjects(before.ours);
    const ObjectIndex theirs = indexOfObjects(before.theirs);
    for (const Layer& layer : before.base.layers)
        for (const Object& base :
             layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : SharedList<Object>()) {
            const auto our = ours.find(base.id);
            const auto their = theirs.find(base.id);
            const bool weMoved = our != ours.end() && our->second.first != layer.id;
            const bool theyMoved = their != theirs.end() && their->second.first != layer.id;
            if (!weMoved && !theyMoved)
                continue;
            const ConflictSite own =
                site.within(our != ours.end() ? *our->second.second : base, inQuotes(base.id.text()));
            if (our == ours.end() || their == theirs.end()) {
                conflicts.push_back(
                    own.conflict(idKey, "one side deleted it, and the other moved it to another layer"));
            } else {
                const Object merged =
                    RecordMerger(conflicts).merge(base, *our->second.second, *their->second.second, own, idKey);
                // If the base has the id twice, theirs may have been dropped already.
                for (Level* version : {&level.base, &level.ours, &level.theirs})
                    if (Object* object = version->editObject(base.id))
                        *object = merged;
                if (!weMoved || !theyMoved || our->second.first == their->second.first)
                    continue;
                conflicts.push_back(own.conflict(idKey, "each side moved it to another layer"));
            }
            if (theyMoved)
                dropObject(level.theirs, their->second.first, base.id);
        }
}

/// With other columns, the numbers that the other side painted may stand for other tiles.
void checkRenumbering(Versions<Project>& versions, Side side, Conflicts& conflicts) {
    const auto [changed, other] = sideAndOther(versions, side);
    const auto layersUsing = [](const Project& project, const TilesetId& tileset) {
        std::vector<TileLayer> layers;
        forEachValue<TileLayer>(project, [&](const TileLayer& layer) {
            if (std::ranges::count(layer.tilesets, tileset) > 0)
                layers.push_back(layer);
        });
        return layers;
    };
    for (const Tileset& tileset : changed.tilesets) {
        const Tileset* base = versions.base.tilesets.find(tileset.id);
        const Tileset* others = other.tilesets.find(tileset.id);
        if (base && others && tileset.columns != base->columns && others->columns == base->columns &&
            layersUsing(other, tileset.id) != layersUsing(versions.base, tileset.id))
            conflicts.push_back(
                ConflictSite()
                    .within(tileset, inQuotes(tileset.id.text()))
                    .conflict(
                        "columns",
                        "one side changed its columns while the other painted with it; look over those tiles"));
    }
}

} // namespace

Merged mergeProjects(Versions<Project> versions) {
    Conflicts conflicts;
    const ConflictSite whole{"", versions.ours.source};
    // A replay holds only for the very project that it was played on.
    if (versions.ours.replay && versions.ours != versions.base && versions.theirs != versions.base &&
        versions.ours != versions.theirs)
        return {versions.ours, {whole.conflict("replay", "both sides changed this replay")}};

    alignNames(versions, conflicts);
    for (const Side side : {Side::Ours, Side::Theirs})
        checkRenumbering(versions, side, conflicts);
    for (const Level& base : SharedList<Level>(versions.base.levels)) {
        const Level* ours = versions.ours.levels.find(base.id);
        const Level* theirs = versions.theirs.levels.find(base.id);
        if (!ours || !theirs || *ours == base || *theirs == base || *ours == *theirs)
            continue;
        Versions<Level> level{base, *ours, *theirs};
        const ConflictSite site = whole.within(*ours, inQuotes(base.id.text()));
        alignLevels(level, site, conflicts);
        settleMovedObjects(level, site, conflicts);
        *versions.base.levels.edit(base.id) = level.base;
        *versions.ours.levels.edit(base.id) = level.ours;
        *versions.theirs.levels.edit(base.id) = level.theirs;
    }
    Project merged = RecordMerger(conflicts).merge(versions.base, versions.ours, versions.theirs, whole, {});
    std::ranges::stable_sort(conflicts, {}, &Conflict::line);
    return {std::move(merged), std::move(conflicts)};
}

} // namespace diorama
