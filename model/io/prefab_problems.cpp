#include "model/io/prefab_problems.h"

#include <set>

namespace diorama {
namespace {

// A level plays without its links, so a broken link is only a warning.
void checkPrefabLink(ProblemList& list, const ProblemSubject& subject, const PrefabCopy& copy,
                     const Project& project) {
    const Prefab* prefab = project.prefabs.find(copy.prefab);
    if (!prefab)
        list.add(Severity::Warning, subject, "prefab",
                 "there is no prefab " + inQuotes(copy.prefab.text()) +
                     suggestionFor(copy.prefab.text(), idTextsOf(project.prefabs)));
    else if (copy.size != (copy.isRotated ? Vec2i{prefab->size.y, prefab->size.x} : prefab->size))
        list.add(Severity::Warning, subject, "size",
                 "its size is not that of its prefab; unlink it, or delete it and place it again");
}

template <class Link>
void checkPrefabParts(ProblemList& list, const ProblemSubject& copy, const SharedList<Link>& links) {
    std::map<PrefabPartId, int> seen;
    for (const Link& link : links) {
        ProblemSubject own = subjectOf(link, copy.place);
        own.name += " of " + copy.name;
        list.checkUnique(own, link.id, seen);
        list.checkKeys(own, link);
    }
}

} // namespace

void findPrefabProblems(ProblemList& list, const Project& project,
                        const std::function<void(const ProblemSubject&, const TileLayer&)>& checkTiles) {
    const auto inProject = [](const auto&) { return Place(ProjectPlace()); };
    list.checkEach(project.prefabs, inProject, [&](const Prefab& prefab, const ProblemSubject& subject) {
        std::map<LayerId, int> layers;
        std::map<ObjectId, int> objects;
        const auto partOf = [&](const auto& record) {
            ProblemSubject part = subjectOf(record, ProjectPlace());
            part.name += " of " + subject.name;
            list.checkKeys(part, record);
            return part;
        };
        for (const Layer& layer : prefab.layers) {
            const ProblemSubject own = partOf(layer);
            list.checkUnique(own, layer.id, layers);
            if (const TileLayer* tiles = layer.as<TileLayer>())
                checkTiles(own, *tiles);
            if (const ObjectLayer* content = layer.as<ObjectLayer>())
                for (const Object& object : content->objects)
                    list.checkUnique(partOf(object), object.id, objects);
        }
    });
    std::set<PrefabId> haveOriginals;
    for (const Level& level : project.levels) {
        std::set<ObjectId> linked;
        const auto inLevel = [&](const PrefabCopyId& id) { return Place(PrefabCopyPlace{level.id, id}); };
        list.checkEach(level.prefabCopies, inLevel, [&](const PrefabCopy& copy, const ProblemSubject& subject) {
            checkPrefabLink(list, subject, copy, project);
            checkPrefabParts(list, subject, copy.layers);
            checkPrefabParts(list, subject, copy.objects);
            if (copy.isOriginal && !haveOriginals.insert(copy.prefab).second)
                list.add(Severity::Warning, subject, "original",
                         "its prefab has another original, and an edit of either changes both");
            for (const PrefabObjectLink& link : copy.objects)
                if (!linked.insert(link.object).second)
                    list.add(Severity::Warning, subject, "objects",
                             "the object " + inQuotes(link.object.text()) + " is linked twice");
            for (const PrefabLayerLink& link : copy.layers)
                checkTiles(
                    {"layer " + inQuotes(link.id.text()) + " of " + subject.name, subject.place, &link.source},
                    {false, link.tilesets, link.cells});
        });
    }
}

} // namespace diorama
