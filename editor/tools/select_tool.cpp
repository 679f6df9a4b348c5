#include "editor/tools/select_tool.h"

#include "editor/canvas/level_stage.h"
#include "editor/tools/area_tool.h"
#include "model/edit/objects.h"
#include "model/project/walk.h"
#include "render/qt_types.h"

#include <set>

namespace diorama {

using HandleKind = ObjectHandles::Kind;

const Object* SelectTool::onlySelected() const {
    const std::vector<ObjectId> selected = workspace().selectedObjects();
    return selected.size() == 1 ? workspace().level()->findObject(selected[0]) : nullptr;
}

std::optional<std::size_t> SelectTool::chosenPoint() const {
    const Object* object = onlySelected();
    const bool holds = object && chosenPoint_ && chosenPoint_->area == object->id && object->as<Area>() &&
                       chosenPoint_->index < object->as<Area>()->points.size();
    return holds ? std::optional(chosenPoint_->index) : std::nullopt;
}

std::optional<ObjectHandles::Handle> SelectTool::handleUnder(const Pointer& pointer) const {
    const Object* object = onlySelected();
    return object ? ObjectHandles(workspace().project(), *object, pointer.pixel).under(pointer) : std::nullopt;
}

std::optional<ObjectId> SelectTool::objectUnder(const Pointer& pointer) const {
    return picker_.of(workspace()).at(pointer.at, pointer.reach() / 2);
}

bool SelectTool::mayEditSelection() {
    for (const ObjectId& id : workspace().selectedObjects())
        if (const Layer* layer = workspace().level()->layerOf(id); layer && layer->locked) {
            workspace().notify(tr("“%1” is on the locked layer “%2”.").arg(toQt(id), toQt(layer->id)));
            return false;
        }
    return true;
}

Edit SelectTool::editOfSelection(const ObjectEdit& edit) const {
    const std::vector<ObjectId> ids = workspace().selectedObjects();
    return [edit, level = workspace().level()->id, selected = std::set(ids.begin(), ids.end())](Project& project) {
        editObjects(
            *project.levels.edit(level), [&](const Object& object) { return selected.contains(object.id); },
            [&](Object& object) {
                edit(object);
                clampToRanges(object);
            });
    };
}

void SelectTool::selectObjects(const std::vector<ObjectId>& objects) {
    if (objects.empty())
        workspace().selectNothing();
    else
        workspace().select(ObjectsPlace{workspace().level()->id, objects});
}

void SelectTool::press(const Pointer& pointer) {
    chosenPoint_.reset();
    box_.reset();
    if (const std::optional<ObjectHandles::Handle> handle = handleUnder(pointer)) {
        if (mayEditSelection())
            dragHandle(*handle, pointer);
        return;
    }
    const std::optional<ObjectId> hit = objectUnder(pointer);
    if (!hit) {
        dragBox(pointer);
        return;
    }
    std::vector<ObjectId> selected = workspace().selectedObjects();
    if (pointer.shift()) {
        if (std::erase(selected, *hit) == 0)
            selected.push_back(*hit);
        selectObjects(selected);
        return;
    }
    if (std::ranges::count(selected, *hit) == 0)
        selectObjects({*hit});
    if (mayEditSelection())
        dragSelection(pointer);
}

void SelectTool::dragBox(const Pointer& start) {
    const std::vector<ObjectId> kept = start.shift() ? workspace().selectedObjects() : std::vector<ObjectId>();
    selectObjects(kept);
    startDragFrom(start, {}, [this, start, kept](const Pointer& now) {
        box_ = Box::between(start.at, now.at);
        std::vector<ObjectId> selected = kept;
        for (const ObjectId& id : picker_.of(workspace()).touching(*box_))
            if (std::ranges::count(kept, id) == 0)
                selected.push_back(id);
        selectObjects(selected);
    });
}

void SelectTool::dragSelection(const Pointer& start) {
    const Level& level = *workspace().level();
    const bool standsOnTiles = std::ranges::any_of(workspace().selectedObjects(), [&](const ObjectId& id) {
        return level.findObject(id)->as<Platformer>() || level.findObject(id)->as<Goal>();
    });
    const Vec2 gridStep = toVec2(level.tileSize) / (standsOnTiles ? 1 : 2);
    startDragFrom(start, tr("Move"), [this, start, gridStep](const Pointer& now) {
        const Vec2 step = now.control() ? Vec2{1, 1} : gridStep;
        const Vec2 moved = now.at - start.at;
        const Vec2 offset = scaled(roundedTo({moved.x / step.x, moved.y / step.y}, 0), step);
        gesture().update(editOfSelection([&](Object& object) { object.at = object.at + offset; }));
    });
}

void SelectTool::dragHandle(const ObjectHandles::Handle& handle, const Pointer& start) {
    if (handle.kind == HandleKind::Scale) {
        dragCorner(start);
    } else if (handle.kind == HandleKind::Turn) {
        Object object = *onlySelected();
        startDragFrom(
            start, tr("Turn"),
            [this, turn = TurnTracker(object.at, start.at, *angleOfObject(object))](const Pointer& now) mutable {
                const double angle = roundedTo(shortestTurn(turn.follow(now)), 1);
                gesture().update(editOfSelection([&](Object& turned) {
                    if (double* own = angleOfObject(turned))
                        *own = angle;
                }));
            });
    } else {
        dragPoint(handle, start);
    }
}

void SelectTool::dragPoint(const ObjectHandles::Handle& handle, const Pointer& start) {
    const bool inserts = handle.kind == HandleKind::Edge;
    if (inserts && onlySelected()->as<Area>()->points.size() >= limits::polygonPoints) {
        workspace().notify(tr("An area has at most %1 points.").arg(limits::polygonPoints));
        return;
    }
    const std::size_t index = handle.index + (inserts ? 1 : 0);
    chosenPoint_ = {onlySelected()->id, index};
    const auto putAt = [this, inserts, index](Vec2 point) {
        gesture().update(editOfSelection([&](Object& object) {
            Area& area = *object.as<Area>();
            if (inserts)
                area.points.emplace(area.points.begin() + static_cast<std::ptrdiff_t>(index));
            area.points[index] = roundedTo(areaFrame(object, area).unmap(point), 2);
        }));
    };
    startDragFrom(start, inserts ? tr("Insert point") : tr("Move point"),
                  [this, putAt](const Pointer& now) { putAt(polygonPointAt(now, *workspace().level())); });
    if (inserts)
        putAt(handle.at);
}

void SelectTool::dragCorner(const Pointer& start) {
    const Object& object = *onlySelected();
    const Transform turned = Transform::place(object.at, object.as<Area>()->angle);
    startDragFrom(start, tr("Scale"), [this, turned, from = turned.unmap(start.at)](const Pointer& now) {
        const Vec2 to = turned.unmap(now.at);
        const auto ratio = [](double after, double before) {
            return before == 0 ? 1 : std::max(after / before, 0.05);
        };
        const double evenly = ratio(dot(to, from), dot(from, from));
        const Vec2 factors = now.shift() ? Vec2{evenly, evenly} : Vec2{ratio(to.x, from.x), ratio(to.y, from.y)};
        gesture().update(editOfSelection([&](Object& edited) {
            edited.as<Area>()->scale = roundedTo(scaled(edited.as<Area>()->scale, factors), 3);
        }));
    });
}

void SelectTool::removePoint(std::size_t index) {
    if (onlySelected()->as<Area>()->points.size() <= 3) {
        workspace().notify(
            tr("An area keeps at least three points. Click inside it and press Delete to remove it whole."));
    } else if (mayEditSelection()) {
        chosenPoint_.reset();
        workspace().document().apply(tr("Delete point"), editOfSelection([&](Object& object) {
                                         std::vector<Vec2>& points = object.as<Area>()->points;
                                         points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
                                     }));
    }
}

void SelectTool::rightClick(const Pointer& pointer) {
    if (const std::optional<ObjectHandles::Handle> handle = handleUnder(pointer);
        handle && handle->kind == HandleKind::Point)
        removePoint(handle->index);
}

bool SelectTool::claims(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
        return chosenPoint().has_value();
    return arrowDirection(key) != Vec2{} && workspace().selected<ObjectsPlace>();
}

void SelectTool::pressKey(const QKeyEvent& key) {
    const Vec2 arrow = arrowDirection(key);
    const std::optional<std::size_t> point = chosenPoint();
    if (arrow == Vec2{}) {
        removePoint(*point);
    } else if (mayEditSelection()) {
        const Vec2 offset = key.modifiers().testFlag(Qt::ShiftModifier)
                                ? scaled(arrow, toVec2(workspace().level()->tileSize))
                                : arrow;
        workspace().document().apply(tr("Nudge"), editOfSelection([&](Object& object) {
                                         if (!point) {
                                             object.at = object.at + offset;
                                             return;
                                         }
                                         Area& area = *object.as<Area>();
                                         const Transform frame = areaFrame(object, area);
                                         area.points[*point] =
                                             roundedTo(frame.unmap(frame.map(area.points[*point]) + offset), 2);
                                     }));
    }
}

void SelectTool::paintOverlay(Overlay& overlay) {
    const bool hovering = pointer() && !isDragging();
    const std::optional<ObjectHandles::Handle> lit = hovering ? handleUnder(*pointer()) : std::nullopt;
    if (const std::optional<ObjectId> hit = hovering && !lit ? objectUnder(*pointer()) : std::nullopt) {
        const Object& object = *workspace().level()->findObject(*hit);
        paintObjectOutline(overlay, workspace().project(), object, withAlpha(theme().accent, 130));
        if (&object != onlySelected())
            overlay.tag(pointer()->at, toQt(*hit), theme().accent);
    }
    if (const Object* object = onlySelected())
        ObjectHandles(workspace().project(), *object, 1 / overlay.view().scale).paint(overlay, lit, chosenPoint());
    if (box_ && isDragging())
        overlay.shape(ConvexShape::box(*box_), theme().accent, withAlpha(theme().accent, 35), 1);
}

QString SelectTool::hint() const {
    if (isDragging())
        return tr("Release to finish · Esc cancels");
    if (const std::optional<ObjectHandles::Handle> handle = pointer() ? handleUnder(*pointer()) : std::nullopt) {
        const std::array<QString, 4> hints{
            tr("Drag to move this point · Ctrl snaps to the grid · right-click deletes it"),
            tr("Click or drag to insert a point here"), tr("Drag to scale · Shift keeps the proportions"),
            tr("Drag to turn · Shift for steps of 15°")};
        return hints.at(static_cast<std::size_t>(handle->kind));
    }
    if (onlySelected() && onlySelected()->as<Area>())
        return tr(
            "Drag a point, an edge for a new point, a square to scale, the knob to turn, or the inside to move");
    if (workspace().selected<ObjectsPlace>())
        return tr("Drag to move · Ctrl ignores the grid · arrows nudge · Delete removes");
    return tr("Click an object or drag a box to select · Shift adds to the selection");
}

Qt::CursorShape SelectTool::cursor() const {
    if (!pointer() || isDragging())
        return Qt::ArrowCursor;
    return handleUnder(*pointer())   ? Qt::PointingHandCursor
           : objectUnder(*pointer()) ? Qt::SizeAllCursor
                                     : Qt::ArrowCursor;
}

} // namespace diorama
