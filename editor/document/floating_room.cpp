#include "editor/document/floating_room.h"

#include "model/autotile/auto_layers.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/edit/prefabs/originals.h"
#include "model/edit/unique_ids.h"

#include <set>

namespace diorama {
namespace {

/// The rooms that a document's latest moves left floating. There is one for each undo step, so that a room still
/// floats after an undo or a redo.
struct FloatingRoomHistory : QObject {
    struct Entry {
        Project project;
        CellSet cells;
        FloatingRoom room;
    };

    static std::vector<Entry>& of(Document& document) {
        for (QObject* child : document.children())
            if (auto* history = dynamic_cast<FloatingRoomHistory*>(child))
                return history->entries;
        auto* history = new FloatingRoomHistory;
        history->setParent(&document);
        connect(&document, &Document::replaced, history, [history] { history->entries.clear(); });
        return history->entries;
    }

    std::vector<Entry> entries;
};

} // namespace

FloatingRoom::FloatingRoom(const Workspace& workspace, Region region)
    : start_(workspace.project()),
      level_(workspace.tabs().level()->id),
      region_(std::move(region)),
      path_{region_.cells.bounds(), region_.cells.bounds().min} {}

std::optional<FloatingRoom> FloatingRoom::find(Workspace& workspace, const Region& region) {
    const auto& entries = FloatingRoomHistory::of(workspace.document());
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (entry->room.level_ == workspace.tabs().level()->id && entry->room.region_.layers == region.layers &&
            entry->cells == region.cells && entry->project == workspace.project())
            return entry->room;
    return std::nullopt;
}

void FloatingRoom::remember(Workspace& workspace) const {
    FloatingRoomHistory::of(workspace.document()).push_back({workspace.project(), cells(), *this});
}

void FloatingRoom::dropAll(Workspace& workspace) {
    FloatingRoomHistory::of(workspace.document()).clear();
}

std::vector<ObjectId> FloatingRoom::objects(const Level& shown) const {
    if (!copy_)
        return objectsIn(start_, level(), region_);
    std::set<ObjectId> earlier;
    level().forEachObject([&](const Object& object) { earlier.insert(object.id); });
    std::vector<ObjectId> added;
    shown.forEachObject([&](const Object& object) {
        if (!earlier.contains(object.id))
            added.push_back(object.id);
    });
    return added;
}

FloatingRoom FloatingRoom::followedBy(const RoomMap& step) const {
    FloatingRoom room = *this;
    room.path_ = path_.followedBy(step);
    return room;
}

FloatingRoom FloatingRoom::copyAbove(const Project& project) const {
    FloatingRoom room = *this;
    if (!copy_) {
        room.copy_ = capturePiece(start_, level(), region_);
        room.links_ = captureLinks(start_, level(), region_);
    }
    room.start_ = project;
    return room;
}

void FloatingRoom::placeIn(Project& project, Level& level, bool erases) const {
    Region covered{region_.layers, erases ? cells() : CellSet()};
    if (copy_) {
        Piece piece = *copy_;
        for (const StampTransform transform : path_.transforms)
            piece = transformedPiece(project, piece, transform);
        SharedList<PrefabCopy> links;
        for (const PrefabCopy& link : links_)
            links.append(carriedLink(project, link, {{{}, copy_->size}, {}, path_.transforms}));
        eraseTiles(level, covered);
        const Level before = level;
        placeLinks(project, before, links, placePiece(project, level, piece, path_.corner), path_.corner);
    } else if (!path_.changesNothing()) {
        for (const CellRange& run : region_.cells.runs())
            covered.cells.remove(run);
        eraseTiles(level, covered);
        rearrangeAlong(project, level, region_, objects(level), path_);
    }
}

Project FloatingRoom::edited(const std::function<void(Project&, Level&)>& edit) const {
    Project project = start_;
    edit(project, *project.levels.edit(level_));
    // A gesture would compare the result with the last move, and so lose what that move had covered.
    updatePrefabs(start_, project);
    separateIids(start_, project);
    updateAutoLayers(start_, project);
    return project;
}

Project FloatingRoom::placed(bool erases) const {
    return edited([&](Project& project, Level& level) { placeIn(project, level, erases); });
}

Project FloatingRoom::withoutRoom() const {
    return copy_ ? start_ : edited([&](Project& project, Level& level) { clearRegion(project, level, region_); });
}

Level FloatingRoom::alone() const {
    Level shown = *placed(true).levels.find(level_);
    const std::vector<ObjectId> ids = objects(shown);
    const std::set<ObjectId> own(ids.begin(), ids.end());
    std::vector<ObjectId> others = objectsIn(start_, shown, {region_.layers, cells()});
    std::erase_if(others, [&](const ObjectId& id) { return own.contains(id); });
    removeObjects(shown, others);
    const SharedList<PrefabCopy> carried =
        copy_ ? SharedList<PrefabCopy>() : captureLinks(start_, level(), region_);
    shown.prefabCopies.removeIf(
        [&](const PrefabCopy& copy) { return level().prefabCopies.find(copy.id) && !carried.find(copy.id); });
    return shown;
}

} // namespace diorama
