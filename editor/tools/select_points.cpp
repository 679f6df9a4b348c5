#include "editor/tools/path_tool.h"
#include "editor/tools/select_tool.h"
#include "model/project/objects/object_parts.h"

namespace diorama {

// This file has the part of SelectTool that edits the points of a path.

PathPoints SelectTool::selectedPoints() const {
    const std::optional<Object> object = selectedPoints_.empty() ? std::nullopt : onlySelected();
    PathPoints points;
    if (object && object->id == pointsOwner_)
        for (const auto& [point, at] : pathPointsOf(*object))
            if (selectedPoints_.contains(point))
                points.insert(point);
    return points;
}

void SelectTool::selectPoints(const PathPoints& points) {
    pointsOwner_ = onlySelected()->id;
    selectedPoints_ = points;
}

Vec2 SelectTool::pointAt(const Object& object, const Pointer& pointer) const {
    const Level& level = *workspace().tabs().level();
    if (traitsOf(object).path != PathKind::Route)
        return polygonPointAt(pointer, level);
    const Transform frame = frameOfPoints(object);
    return frame.map(snappedTo(frame.unmap(pointer.at), snaps(pointer) ? toVec2(level.tileSize) / 2 : Vec2{1, 1}));
}

void SelectTool::dragPoints(const ObjectHandles::Handle& handle, const Pointer& start) {
    PathPoints points = selectedPoints();
    if (start.shift()) {
        if (points.erase(handle.point) == 0)
            points.insert(handle.point);
        selectPoints(points);
        return;
    }
    if (!points.contains(handle.point))
        points = {handle.point};
    selectPoints(points);
    startDragFrom(start, points.size() > 1 ? tr("Move points") : tr("Move point"),
                  [this, points, from = handle.at, object = *onlySelected()](const Pointer& now) {
                      gesture().update(operations().editOfObjects(
                          [&](Object& edited) { movePathPoints(edited, points, pointAt(object, now) - from); }));
                  });
}

void SelectTool::insertPoint(const ObjectHandles::Handle& handle, const Pointer& start) {
    const Object object = *onlySelected();
    const std::size_t own = pointsOf(object)->size();
    if ((handle.point.ring == 0 ? own : pathPointsOf(object).size() - own) >= limits::polygonPoints) {
        workspace().notices().show(tr("An object can have at most %1 points.").arg(limits::polygonPoints));
        return;
    }
    selectPoints({handle.point});
    const auto putAt = [this, point = handle.point, frame = frameOfPoints(object)](Vec2 at) {
        gesture().update(operations().editOfObjects([&](Object& edited) {
            std::vector<Vec2>& ring = *ringsOf(edited)[point.ring];
            ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(point.index), roundedTo(frame.unmap(at), 2));
        }));
    };
    startDragFrom(start, tr("Insert point"),
                  [this, putAt, object](const Pointer& now) { putAt(pointAt(object, now)); });
    putAt(handle.at);
}

void SelectTool::removePoints(const PathPoints& points) {
    if (Object trial = *onlySelected(); !removePathPoints(trial, points)) {
        workspace().notices().show(
            tr("This object cannot have fewer points. To remove the whole object, click it and press Delete."));
    } else if (operations().mayEditObjects()) {
        selectedPoints_.clear();
        workspace().document().apply(tr("Delete point"), operations().editOfObjects([&](Object& edited) {
            removePathPoints(edited, points);
        }));
    }
}

void SelectTool::rightClick(const Pointer& pointer) {
    if (const std::optional<ObjectHandles::Handle> handle = handles(pointer.pixel).handleAt(pointer);
        handle && handle->kind == ObjectHandles::Kind::Point)
        removePoints({handle->point});
    else if (!wiring_.removeAt(pointer))
        requestMenu(pointer);
}

void SelectTool::requestMenu(const Pointer& pointer) {
    if (const std::optional<Object> under = wiring_.objectUnder(pointer);
        under && !workspace().selection().objectSet().contains(under->id))
        workspace().select(ObjectsPlace{workspace().tabs().level()->id, {under->id}});
    else if (!under && workspace().selection().cells().empty())
        selectCopyAt(pointer);
    emit workspace().selection().menuRequested(pointer.at);
}

bool SelectTool::cancel() {
    selectedPoints_.clear();
    wiring_.cancel();
    return Tool::cancel();
}

} // namespace diorama
