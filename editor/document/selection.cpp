#include "editor/document/selection.h"

#include "editor/document/remap.h"
#include "model/edit/objects/objects.h"
#include "model/project/resolve.h"

namespace diorama {

std::optional<RigItem> rigItemAt(const Place& place) {
    if (const auto* bone = std::get_if<BonePlace>(&place))
        return bone->id;
    if (const auto* part = std::get_if<PartPlace>(&place))
        return part->id;
    return std::nullopt;
}

Place placeOf(const RigId& rig, const RigItem& item) {
    return std::visit([&]<class Kind>(const Id<Kind>& id) { return Place(RigPlace<Kind>{rig, id}); }, item);
}

std::vector<RigItem> Selection::rigItems() const {
    std::vector<RigItem> items = earlierRigItems_;
    if (const std::optional<RigItem> last = rigItemAt(place_))
        items.push_back(*last);
    return items;
}

std::vector<ObjectId> Selection::objects() const {
    return as<ObjectsPlace>() ? as<ObjectsPlace>()->objects : std::vector<ObjectId>();
}

std::unordered_set<ObjectId> Selection::objectSet() const {
    const std::vector<ObjectId> ids = objects();
    return {ids.begin(), ids.end(), 4 * ids.size()};
}

const Selection::ObjectCache& Selection::cachedObjects() const {
    const auto* selected = as<ObjectsPlace>();
    if (!selected || !tabs_.level() || tabs_.level()->id != selected->level)
        return objectCache_ = {};
    if (objectCache_.revision == document_.revision() && objectCache_.place == *selected)
        return objectCache_;
    const std::unordered_set<ObjectId> ids = objectSet();
    Level chosen = *tabs_.level();
    for (std::size_t index = 0; index < chosen.layers.size(); ++index)
        if (ObjectLayer* content = chosen.layers.editAt(index).as<ObjectLayer>())
            content->objects =
                content->objects.filtered([&](const Object& object) { return ids.contains(object.id); });
    return objectCache_ = {document_.revision(), *selected, allObjects(chosen),
                           allObjects(resolved(document_.project(), chosen))};
}

const CellSet& Selection::cells() const {
    static const CellSet none;
    return tabs_.all().empty() ? none : tabs_.all()[tabs_.currentIndex()].cells;
}

void Selection::selectCells(const CellSet& cells) {
    tabs_.setCells(cells);
    if (!cells.empty() && (as<ObjectsPlace>() || as<PrefabCopyPlace>()))
        place_ = tabs_.place();
    emitChanges();
    emit cellsChanged();
}

void Selection::recordCellMove(const CellSet& before) {
    if (before != cells())
        cellMoves_.push_back({document_.stepsDone(), document_.project(), before, cells()});
}

void Selection::restoreCells(const Project& before, const Project& after) {
    if (!tabs_.level())
        return;
    for (const CellMove& move : cellMoves_) {
        const bool isUndone = document_.stepsDone() + 1 == move.step && before == move.after && cells() == move.to;
        const bool isRedone = document_.stepsDone() == move.step && after == move.after && cells() == move.from;
        if (isUndone || isRedone) {
            selectCells(isUndone ? move.from : move.to);
            return;
        }
    }
}

void Selection::setPlace(const Place& place, std::vector<RigItem> earlierRigItems) {
    place_ = place;
    earlierRigItems_ = std::move(earlierRigItems);
    placeTracker_.forget();
}

void Selection::reset() {
    cellMoves_.clear();
    setPlace(ProjectPlace());
}

void Selection::updateAfterEdit(const Project& before, const Project& after) {
    const std::vector<RigItem> items = rigItems();
    const Place old = std::exchange(place_, remapped(before, after, place_).value_or(tabs_.place()));
    if (items.size() < 2)
        return;
    const RigId rig =
        std::holds_alternative<BonePlace>(old) ? std::get<BonePlace>(old).rig : std::get<PartPlace>(old).rig;
    earlierRigItems_.clear();
    for (const RigItem& item : items)
        if (const std::optional<Place> now = remapped(before, after, placeOf(rig, item))) {
            place_ = *now;
            earlierRigItems_.push_back(rigItemAt(*now).value());
        }
    if (earlierRigItems_ != items)
        placeTracker_.forget();
    if (!earlierRigItems_.empty())
        earlierRigItems_.pop_back();
}

void Selection::emitChanges() {
    if (placeTracker_.update(place_))
        emit placeChanged();
}

} // namespace diorama
