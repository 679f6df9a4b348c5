#include "editor/tools/select_tool.h"

#include "editor/canvas/jump_arcs.h"
#include "editor/canvas/level_guides.h"
#include "editor/canvas/object_marks.h"
#include "editor/document/prefab_operations.h"
#include "editor/widgets/theme.h"
#include "model/edit/objects/objects.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <map>
#include <set>

namespace diorama {
namespace {

QString hintForHandle(ObjectHandles::Kind kind) {
    switch (kind) {
    case ObjectHandles::Kind::Point:
        return Tool::tr("Drag to move this point · Shift-click selects several · Ctrl "
                        "toggles snapping · right-click deletes it");
    case ObjectHandles::Kind::Edge:
        return Tool::tr("Click or drag to insert a point here");
    case ObjectHandles::Kind::Scale:
        return Tool::tr("Drag to resize · Shift keeps the proportions");
    case ObjectHandles::Kind::Rotate:
        return Tool::tr("Drag to rotate · Shift snaps to 15°");
    }
    return {};
}

} // namespace

using HandleKind = ObjectHandles::Kind;

std::optional<Object> SelectTool::onlySelected() const {
    const SharedList<Object> selected = workspace().selection().shownObjects();
    return selected.size() == 1 ? std::optional(selected[0]) : std::nullopt;
}

std::optional<ObjectId> SelectTool::objectUnder(const Pointer& pointer) const {
    const std::optional<ObjectId> moving =
        workspace().activeTool().movingObjectAt(pointer.at, pointer.reach() * 0.7);
    return moving ? moving
                  : picker_.of(workspace().project(), workspace().tabs()).at(pointer.at, pointer.reach() * 0.7);
}

Edit SelectTool::editAsShown(const std::function<void(Object&)>& change) const {
    std::map<ObjectId, Vec2> offsets;
    for (const Layer& layer : workspace().tabs().level()->layers)
        if (const Vec2 offset = resolved(*workspace().tabs().level(), layer).offset;
            layer.as<ObjectLayer>() && offset != Vec2{})
            for (const Object& object : layer.as<ObjectLayer>()->objects)
                offsets[object.id] = offset;
    return operations().editOfObjects([offsets, change](Object& object) {
        const Vec2 offset = offsets.contains(object.id) ? offsets.at(object.id) : Vec2{};
        object.at = object.at + offset;
        change(object);
        object.at = object.at - offset;
    });
}

void SelectTool::selectObjects(const std::vector<ObjectId>& objects) {
    if (objects.empty())
        workspace().selectNothing();
    else
        workspace().select(ObjectsPlace{workspace().tabs().level()->id, objects});
}

void SelectTool::press(const Pointer& pointer) {
    box_.reset();
    const std::optional<ObjectHandles::Handle> handle = handles(pointer.pixel).handleAt(pointer);
    if (!handle && wiring_.startAtHandle(pointer)) {
        startDrag({}, [](const Pointer&) {});
        return;
    }
    if (!handle || handle->kind != HandleKind::Point)
        selectedPoints_.clear();
    if (handle) {
        if (!operations().mayEditObjects())
            return;
        if (handle->kind == HandleKind::Scale)
            dragFrame(*handle, pointer);
        else if (handle->kind == HandleKind::Rotate)
            dragRotateHandle(pointer);
        else if (handle->kind == HandleKind::Edge)
            insertPoint(*handle, pointer);
        else
            dragPoints(*handle, pointer);
        return;
    }
    if (const std::optional<PrefabCopyPlace> copy = copyToDragAt(pointer))
        return dragCopy(*copy, pointer);
    const std::optional<ObjectId> hit = objectUnder(pointer);
    if (!hit) {
        dragBox(pointer);
        if (!pointer.shift())
            selectCopyAt(pointer);
        return;
    }
    std::vector<ObjectId> selected = workspace().selection().objects();
    if (pointer.shift()) {
        if (std::erase(selected, *hit) == 0)
            selected.push_back(*hit);
        selectObjects(selected);
        return;
    }
    if (std::ranges::count(selected, *hit) == 0)
        selectObjects({*hit});
    if (operations().mayEditObjects())
        dragSelection(pointer);
}

void SelectTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    wiring_.finish(pointer);
}

void SelectTool::dragBox(const Pointer& start) {
    const std::vector<ObjectId> kept = start.shift() ? workspace().selection().objects() : std::vector<ObjectId>();
    const std::optional<Object> path = onlySelected();
    selectObjects(kept);
    startDragFrom(
        start, {}, [this, start, kept, path, isKept = std::set(kept.begin(), kept.end())](const Pointer& now) {
            box_ = Box::between(start.at, now.at);
            // If the box surrounds some but not all of the selected path's points, it selects those
            // points instead of objects.
            const std::vector<std::pair<PathPoint, Vec2>> points =
                path ? pathPointsOf(*path) : std::vector<std::pair<PathPoint, Vec2>>();
            selectedPoints_.clear();
            for (const auto& [point, at] : points)
                if (box_->contains(at))
                    selectedPoints_.insert(point);
            if (!selectedPoints_.empty() && selectedPoints_.size() < points.size()) {
                pointsOwner_ = path->id;
                selectObjects({path->id});
                return;
            }
            selectedPoints_.clear();
            std::vector<ObjectId> selected = kept;
            for (const ObjectId& id : picker_.of(workspace().project(), workspace().tabs()).touching(*box_))
                if (!isKept.contains(id))
                    selected.push_back(id);
            selectObjects(selected);
        });
}

void SelectTool::dragSelection(const Pointer& start) {
    const bool movesByWholeTiles =
        std::ranges::any_of(workspace().selection().shownObjects(),
                            [](const Object& object) { return traitsOf(object).editing.movesByWholeTiles; });
    const Vec2 gridStep = toVec2(workspace().tabs().level()->tileSize) / (movesByWholeTiles ? 1 : 2);
    startDragFrom(start, tr("Move"), [this, start, gridStep](const Pointer& now) {
        const Vec2 offset = snappedTo(now.at - start.at, snaps(now) ? gridStep : Vec2{1, 1});
        gesture().update(operations().editOfObjects([&](Object& object) { object.at = object.at + offset; }));
    });
}

void SelectTool::dragRotateHandle(const Pointer& start) {
    const std::optional<Object> only = onlySelected();
    const double before = only ? *angleOfObject(*only) : 0;
    const Vec2 pivot = handles(start.pixel).pivot();
    startDragFrom(
        start, tr("Rotate"),
        [this, pivot, before, turn = RotationTracker(pivot, start.at, before)](const Pointer& now) mutable {
            const double angle = turn.follow(now) - before;
            gesture().update(editAsShown([&](Object& object) { rotateObject(object, pivot, angle); }));
        });
}

void SelectTool::dragFrame(const ObjectHandles::Handle& handle, const Pointer& start) {
    const ObjectHandles frame = handles(start.pixel);
    const std::optional<Object> only = onlySelected();
    const bool isBox = only && sizeOf(*only);
    const Vec2 side = toVec2(handle.side);
    // The point that stays fixed is the opposite side for a box, the origin for a path, and the centre for a
    // group.
    const Vec2 anchor =
        isBox ? frame.box().centre() - scaled(side, frame.box().size() / 2) : frame.axes().unmap(frame.pivot());
    startDragFrom(start, isBox ? tr("Resize") : tr("Scale"),
                  [this, frame, isBox, side, anchor, from = frame.axes().unmap(start.at)](const Pointer& now) {
                      const Vec2 step = snaps(now) ? toVec2(workspace().tabs().level()->tileSize) / 4 : Vec2{1, 1};
                      const Vec2 before = isBox ? frame.box().size() : from - anchor;
                      const Vec2 moved = frame.axes().unmap(now.at) - from;
                      const Vec2 after = isBox ? before + scaled(snappedTo(moved, step), side) : before + moved;
                      const auto ratio = [&](double to, double was) {
                          return was == 0 ? 1 : std::max(to / was, isBox ? std::min(1.0, 1 / was) : 0.05);
                      };
                      const double evenly = std::max(dot(after, before) / dot(before, before), 0.05);
                      const Vec2 factors = now.shift() ? Vec2{evenly, evenly}
                                                       : Vec2{ratio(after.x, before.x), ratio(after.y, before.y)};
                      gesture().update(editAsShown(
                          [&](Object& object) { stretchObject(object, frame.axes(), anchor, factors); }));
                  });
}

bool SelectTool::handlesKey(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
        return !selectedPoints().empty();
    return arrowDirection(key) != Vec2{} &&
           (workspace().selection().as<ObjectsPlace>() || workspace().selection().as<PrefabCopyPlace>());
}

void SelectTool::pressKey(const QKeyEvent& key) {
    const Vec2 arrow = arrowDirection(key);
    const PathPoints points = selectedPoints();
    if (arrow == Vec2{}) {
        removePoints(points);
    } else if (workspace().selection().as<PrefabCopyPlace>()) {
        PrefabOperations(workspace()).nudge(cellAt(arrow, {1, 1}));
    } else if (operations().mayEditObjects()) {
        const Vec2 offset = key.modifiers().testFlag(Qt::ShiftModifier)
                                ? scaled(arrow, toVec2(workspace().tabs().level()->tileSize))
                                : arrow;
        workspace().document().apply(tr("Nudge"), operations().editOfObjects([&](Object& object) {
            if (points.empty())
                object.at = object.at + offset;
            else
                movePathPoints(object, points, offset);
        }));
    }
}

void SelectTool::paintOverlay(Overlay& overlay) {
    const bool hovering = pointer() && !isDragging();
    if (const std::optional<Object> only = hovering ? onlySelected() : std::nullopt;
        only && only->as<Platformer>())
        paintJumpArcs(overlay, workspace().project(), *workspace().tabs().level(), *only->as<Platformer>(),
                      pointer()->at);
    const ObjectHandles shown = handles(1 / overlay.view().scale);
    const std::optional<ObjectHandles::Handle> hovered = hovering ? shown.handleAt(*pointer()) : std::nullopt;
    if (const std::optional<ObjectId> hit = hovering && !hovered ? objectUnder(*pointer()) : std::nullopt) {
        paintObjectOutline(overlay, workspace().project(),
                           *resolved(workspace().project(), *workspace().tabs().level()).findObject(*hit),
                           withAlpha(theme().accent, 130));
        if (workspace().selection().objects() != std::vector{*hit})
            overlay.tag(pointer()->at, toQt(*hit), theme().accent);
    }
    if (box_ && isDragging())
        overlay.shape(ConvexShape::box(*box_), theme().accent, withAlpha(theme().accent, 35), 1);
    if (!box_ || !isDragging() || !selectedPoints_.empty()) {
        wiring_.paint(overlay, pointer());
        shown.paint(overlay, hovered, selectedPoints());
    }
    if (const std::optional<Object> area = isDragging() && !box_ ? onlySelected() : std::nullopt;
        area && area->as<Area>() && pointer())
        overlay.tag(pointer()->at, describeSize(*area, *workspace().tabs().level()), theme().accent);
}

QString SelectTool::hint() const {
    if (wiring_.isActive(isDragging() ? std::nullopt : pointer()))
        return wiring_.hint(pointer());
    if (isDragging())
        return tr("Release to finish · Esc cancels");
    if (const std::optional<ObjectHandles::Handle> handle =
            pointer() ? handles(pointer()->pixel).handleAt(*pointer()) : std::nullopt) {
        return hintForHandle(handle->kind);
    }
    if (workspace().selection().as<PrefabCopyPlace>() || (pointer() && copyToDragAt(*pointer())))
        return tr("Drag to move the whole copy · Ctrl-drag duplicates it · X and Y flip it · Z rotates it");
    if (QString text = wiring_.hint(pointer()); !text.isEmpty())
        return text;
    if (const std::optional<Object> object = onlySelected(); object && pointsOf(*object))
        return tr("Drag the object or a point to move it · drag a box to select points · small dots add points · "
                  "squares resize");
    if (workspace().selection().as<ObjectsPlace>())
        return tr("Drag to move · Ctrl toggles snapping · arrow keys nudge · Delete removes");
    return tr("Click an object or drag a box to select · Shift adds to the selection");
}

Qt::CursorShape SelectTool::cursor() const {
    if (!pointer() || isDragging())
        return Qt::ArrowCursor;
    if (const std::optional<ObjectHandles::Handle> handle = handles(pointer()->pixel).handleAt(*pointer()))
        return handle->kind == HandleKind::Scale ? resizeCursor(handle->side) : Qt::PointingHandCursor;
    if (wiring_.isActive(pointer()))
        return Qt::PointingHandCursor;
    return objectUnder(*pointer()) || copyToDragAt(*pointer()) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace diorama
