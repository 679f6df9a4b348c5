#include "model/edit/prefabs/copy_links.h"

#include "model/edit/naming.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_tiles.h"

#include <set>

namespace diorama {
namespace {

/// A prefab's own names never change, so that merges can rely on them. Its original has the names that the user
/// knows.
const PrefabCopy* namingCopyOf(const Project& project, const PrefabId& prefab) {
    const std::optional<PrefabCopyPlace> original = originalOf(project, prefab);
    return original ? findCopy(project, *original) : nullptr;
}

/// Returns the layer that other copies use for a layer of the prefab, or an empty id if the level has none.
LayerId usualLayerFor(const Project& project, const Level& level, const PrefabId& prefab, const Layer& part) {
    const auto layerIn = [&](const PrefabCopy* copy) {
        const PrefabLayerLink* link = copy ? copy->layers.find(PrefabPartId(part.id.text())) : nullptr;
        const Layer* layer = link ? level.layers.find(link->layer) : nullptr;
        return layer && layer->content.index() == part.content.index() ? layer : nullptr;
    };
    for (const PrefabCopy& copy : level.prefabCopies)
        if (const Layer* layer = copy.prefab == prefab ? layerIn(&copy) : nullptr)
            return layer->id;
    const Layer* namesake = layerIn(namingCopyOf(project, prefab));
    if (!namesake)
        return {};
    Piece renamed;
    renamed.layers.append(part);
    renamed.layers.editAt(0).id = namesake->id;
    return matchLayers(project, level, renamed)[namesake->id] == namesake->id ? namesake->id : LayerId();
}

} // namespace

const PrefabCopy* findCopy(const Project& project, const PrefabCopyPlace& place) {
    const Level* level = project.levels.find(place.level);
    return level ? level->prefabCopies.find(place.copy) : nullptr;
}

std::vector<PrefabCopyPlace> copiesOf(const Project& project, const PrefabId& prefab) {
    std::vector<PrefabCopyPlace> places;
    for (const Level& level : project.levels)
        for (const PrefabCopy& copy : level.prefabCopies)
            if (copy.prefab == prefab)
                places.push_back({level.id, copy.id});
    return places;
}

std::optional<PrefabCopyPlace> originalOf(const Project& project, const PrefabId& prefab) {
    for (const Level& level : project.levels)
        for (const PrefabCopy& copy : level.prefabCopies)
            if (copy.isOriginal && copy.prefab == prefab)
                return PrefabCopyPlace{level.id, copy.id};
    return std::nullopt;
}

const PrefabCopy* copyHolding(const Level& level, const ObjectId& object) {
    for (const PrefabCopy& copy : level.prefabCopies)
        if (std::ranges::find(copy.objects, object, &PrefabObjectLink::object) != copy.objects.end())
            return &copy;
    return nullptr;
}

bool liesInLevel(const Level& level, const PrefabCopy& copy) {
    return copy.cells().clippedTo(level.cells()) == copy.cells();
}

void linkLayersOf(const Project& project, Level& level, std::size_t copy, const Piece& wanted) {
    const PrefabCopy before = level.prefabCopies[copy];
    std::map<LayerId, LayerId> matches;
    Level unclaimed = level;
    const auto claim = [&](const LayerId& part, const LayerId& layer) {
        matches[part] = layer;
        unclaimed.layers.remove(layer);
    };
    for (const PrefabLayerLink& link : before.layers)
        claim(LayerId(link.id.text()), link.layer);
    Piece unmatched{wanted.size, wanted.tileSize, {}};
    for (const Layer& part : wanted.layers) {
        if (matches.contains(part.id))
            continue;
        if (const LayerId usual = usualLayerFor(project, level, before.prefab, part); unclaimed.layers.find(usual))
            claim(part.id, usual);
        else
            unmatched.layers.append(part);
    }
    matches.merge(matchLayers(project, unclaimed, unmatched));
    addMissingLayers(project, level, wanted, before.cell, matches);
    for (const Layer& part : wanted.layers)
        if (const PrefabPartId id(part.id.text());
            matches.contains(part.id) && !level.prefabCopies[copy].layers.find(id)) {
            PrefabLayerLink link = coveringLink(project, level, copy, id, matches.at(part.id));
            level.prefabCopies.editAt(copy).layers.append(std::move(link));
        }
}

void linkObjectsOf(const Project& project, Level& level, std::size_t copy, const std::vector<ObjectId>& parts) {
    if (parts.empty())
        return;
    ObjectNames names(level);
    const PrefabCopy* found = namingCopyOf(project, level.prefabCopies[copy].prefab);
    const SharedList<PrefabObjectLink> known = found ? found->objects : SharedList<PrefabObjectLink>();
    for (const ObjectId& part : parts)
        if (const PrefabPartId id(part.text()); !level.prefabCopies[copy].objects.find(id))
            level.prefabCopies.editAt(copy).objects.append(
                {id, names.take((known.find(id) ? known.find(id)->object : part).text())});
}

void adoptLayer(const Prefab& prefab, PrefabCopy& copy, const LayerId& layer) {
    const auto isTaken = [&](const PrefabPartId& id) {
        return copy.layers.find(id) || prefab.layers.find(LayerId(id.text()));
    };
    if (std::ranges::count(copy.layers, layer, &PrefabLayerLink::layer) == 0)
        copy.layers.append({freeId<PrefabPart>(layer.text(), isTaken), layer});
}

void adoptObjects(const Prefab& prefab, Level& level, std::size_t copy, const std::vector<ObjectId>& objects) {
    PrefabCopy links = level.prefabCopies[copy];
    const Level parts = levelOf(pieceOf(prefab));
    const auto isTaken = [&](const PrefabPartId& id) {
        return links.objects.find(id) || parts.findObject(ObjectId(id.text()));
    };
    for (const ObjectId& object : objects)
        links.objects.append({freeId<PrefabPart>(object.text(), isTaken), object});
    const std::vector<ObjectId> ids = linkedObjectsOf(links);
    const std::set<ObjectId> linked(ids.begin(), ids.end());
    for (const Layer& layer : level.layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>();
            content && std::ranges::any_of(content->objects,
                                           [&](const Object& object) { return linked.contains(object.id); }))
            adoptLayer(prefab, links, layer.id);
    if (links != level.prefabCopies[copy])
        level.prefabCopies.editAt(copy) = links;
}

} // namespace diorama
