#include "editor/rig/rig_path_tool.h"

#include "editor/document/rig_operations.h"
#include "model/edit/rigs/rigs.h"
#include "model/geometry/polygon.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

Vec2 storedPathPoint(const Transform& frame, Vec2 inRig) {
    return roundedTo(Box().grown(limits::coordinate).clamp(frame.unmap(inRig)), 2);
}

} // namespace

std::optional<std::size_t> RigPathTool::selectedPath() const {
    const Constraint* constraint = workspace().selection().inRig<Constraint>();
    return constraint && constraint->as<PathConstraint>()
               ? workspace().tabs().rig()->constraints.indexOf(constraint->id)
               : std::nullopt;
}

bool RigPathTool::selectPathAt(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    for (std::size_t index = 0; index < rig.constraints.size(); ++index)
        if (rig.constraints[index].as<PathConstraint>() && CanvasPath(skeleton, index).placeAt(pointer)) {
            workspace().select(ConstraintPlace{rig.id, rig.constraints[index].id});
            return true;
        }
    return false;
}

Edit RigPathTool::editOfPath(const std::function<void(PathConstraint&)>& change) const {
    return RigOperations(workspace()).editOfRig([change, index = selectedPath().value()](Rig& rig) {
        change(*rig.constraints.editAt(index).as<PathConstraint>());
    });
}

void RigPathTool::press(const Pointer& pointer) {
    workspace().rigEditing().pause();
    const CanvasSkeleton skeleton(workspace());
    if (selectedPath()) {
        const CanvasPath path(skeleton, *selectedPath());
        const std::optional<Vec2> slider = path.slider(pointer.pixel);
        const std::optional<double> place = path.placeAt(pointer);
        if (slider && pointer.isNear(*slider))
            slideChain(pointer, path);
        else if (const std::optional<std::size_t> point = path.pointAt(pointer))
            dragPoint(pointer, path, *point, std::nullopt);
        else if (place && path.points().size() < limits::polygonPoints)
            dragPoint(pointer, path, path.spline().pointBefore(*place) + 1, path.pointOf(*place));
    }
    if (isDragging() || selectPathAt(pointer))
        return;
    stroke_ = {pointer.at};
    startDragFrom(pointer, tr("Draw path"), [this](const Pointer& now) { stroke_.push_back(now.at); });
}

void RigPathTool::dragPoint(const Pointer& start, const CanvasPath& path, std::size_t point,
                            std::optional<Vec2> inserted) {
    const auto moveTo = [this, point, frame = path.frame(), isNew = inserted.has_value(),
                         constraint = selectedPath()](Vec2 to) {
        if (selectedPath() != constraint)
            return;
        gesture().update(editOfPath([&](PathConstraint& edited) {
            if (isNew)
                edited.points.emplace(edited.points.begin() + static_cast<std::ptrdiff_t>(point));
            edited.points[point] = storedPathPoint(frame, to);
        }));
    };
    const Vec2 from = inserted ? *inserted : path.points()[point];
    startDragFrom(start, tr("Edit path"), [=](const Pointer& now) { moveTo(from + now.at - start.at); });
    if (inserted)
        moveTo(from);
}

void RigPathTool::slideChain(const Pointer& start, const CanvasPath& path) {
    const Vec2 grip = path.pointOf(path.position() * path.spline().length()) - start.at;
    startDragFrom(start, tr("Move along path"),
                  [this, path, grip, index = selectedPath().value(), position = path.position(),
                   localPose = workspace().rigEditing().localPose()](const Pointer& now) mutable {
                      const double wanted =
                          path.spline().nearestPlace(path.frame().unmap(now.at + grip)) / path.spline().length();
                      // On a closed path, the position counts whole laps, so that keys can take the chain all the
                      // way round.
                      position = roundedTo(path.isClosed() ? wanted + std::round(position - wanted) : wanted, 3);
                      localPose.constraints[index].position = position;
                      const RigOperations operations(workspace());
                      gesture().update(workspace().tabs().clip()
                                           ? operations.editOfLocalPose(localPose)
                                           : operations.editOfRig([&](Rig& rig) {
                                                 rig.constraints.editAt(index).as<PathConstraint>()->position =
                                                     position;
                                             }));
                  });
}

void RigPathTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    const std::vector<Vec2> stroke = std::exchange(stroke_, {});
    if (stroke.size() > 1) {
        finishStroke(stroke, pointer.pixel);
        return;
    }
    if (stroke.empty())
        return;
    const CanvasSkeleton skeleton(workspace());
    if (selectedPath()) {
        const Vec2 point = storedPathPoint(CanvasPath(skeleton, *selectedPath()).frame(), stroke[0]);
        workspace().document().apply(tr("Edit path"), editOfPath([&](PathConstraint& path) {
                                         if (path.points.size() < limits::polygonPoints)
                                             path.points.push_back(point);
                                     }));
    } else if (const std::optional<CanvasSkeleton::BoneHit> hit = skeleton.boneHitAt(pointer)) {
        workspace().select(BonePlace{skeleton.rig().id, skeleton.rig().bones[hit->bone].id});
    }
}

void RigPathTool::finishStroke(const std::vector<Vec2>& stroke, double pixel) {
    const CanvasSkeleton skeleton(workspace());
    if (!selectedPath() && !RigOperations(workspace()).requireBone())
        return;
    std::vector<Vec2> points = simplified(stroke, 6 * pixel);
    const bool isClosed = points.size() > 3 && distance(points.front(), points.back()) < 16 * pixel;
    points.resize(std::min<std::size_t>(points.size() - (isClosed ? 1 : 0), limits::polygonPoints));
    const Transform frame = selectedPath() ? CanvasPath(skeleton, *selectedPath()).frame() : Transform();
    for (Vec2& point : points)
        point = storedPathPoint(frame, point);

    ConstraintPlace place{skeleton.rig().id, {}};
    if (selectedPath())
        place.id = skeleton.rig().constraints[*selectedPath()].id;
    RigOperations(workspace()).change(tr("Draw path"), [&](Rig& rig) {
        if (place.id.empty())
            place.id = addConstraint(rig, rig.bones[*skeleton.selectedBone()].id, PathConstraint());
        PathConstraint& path = *rig.constraints.edit(place.id)->as<PathConstraint>();
        path.points = points;
        path.isClosed = isClosed;
    });
    workspace().select(place);
}

void RigPathTool::rightClick(const Pointer& pointer) {
    if (!selectedPath())
        return;
    const CanvasPath path(CanvasSkeleton(workspace()), *selectedPath());
    const std::optional<std::size_t> point = path.pointAt(pointer);
    if (point && path.points().size() <= 2)
        workspace().notices().show(tr("A path needs at least two points."));
    else if (point)
        workspace().document().apply(tr("Edit path"), editOfPath([&](PathConstraint& edited) {
                                         edited.points.erase(edited.points.begin() +
                                                             static_cast<std::ptrdiff_t>(*point));
                                     }));
}

bool RigPathTool::cancel() {
    stroke_.clear();
    return Tool::cancel();
}

void RigPathTool::paintOverlay(Overlay& overlay) {
    if (stroke_.size() > 1)
        overlay.path(stroke_, theme().accent, 2);
    if (!selectedPath() || workspace().rigEditing().view().playing)
        return;
    const CanvasPath path(CanvasSkeleton(workspace()), *selectedPath());
    path.paint(overlay, theme().accent);
    const std::optional<Vec2> slider = path.slider(1 / overlay.view().scale);
    const bool isOnSlider = slider && pointer() && pointer()->isNear(*slider);
    if (slider) {
        overlay.line(path.pointOf(path.position() * path.spline().length()), *slider, theme().accent, 1.5);
        overlay.handle(*slider, Overlay::Handle::Square, isOnSlider);
    }
    const std::optional<std::size_t> hovered = pointer() && !isOnSlider ? path.pointAt(*pointer()) : std::nullopt;
    for (std::size_t point = 0; point < path.points().size(); ++point)
        overlay.handle(path.points()[point], Overlay::Handle::Round, point == hovered);
    if (!pointer() || isDragging() || isOnSlider || hovered)
        return;
    if (const std::optional<double> place = path.placeAt(*pointer()))
        overlay.handle(path.pointOf(*place), Overlay::Handle::Small, true);
    else if (!path.points().empty())
        overlay.line(path.points().back(), pointer()->at, withAlpha(theme().accent, 130), 1, Qt::DotLine);
}

QString RigPathTool::hint() const {
    if (selectedPath())
        return tr("Drag a point · click to add one · right-click removes one · drag the square to slide the bones "
                  "· drag elsewhere to redraw");
    if (const Bone* bone = workspace().selection().inRig<Bone>())
        return tr("Drag to draw a path for the chain that ends with “%1” · click a path to edit it")
            .arg(toQt(bone->id));
    return tr("Click the last bone of a chain to draw a path for it · click a path to edit it");
}

} // namespace diorama
