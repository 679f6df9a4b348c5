#include "editor/rig/deform_tool.h"

#include "editor/document/mesh_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/rig/part_import.h"
#include "model/edit/rigs/deform.h"
#include "model/geometry/polygon.h"
#include "render/qt_types.h"

namespace diorama {

const Part* DeformTool::meshedPart() const {
    const Part* selected = workspace().selection().inRig<Part>();
    return !selected ? lastMeshedPart(workspace()) : isMeshed(*selected) ? selected : nullptr;
}

DeformTool::Points DeformTool::selectedPoints() const {
    const Part* part = workspace().tabs().rig() ? meshedPart() : nullptr;
    return part && selectedOn_ == Place(PartPlace{workspace().tabs().rig()->id, part->id}) &&
                   pointsWhenSelected_ == part->mesh->points
               ? selected_
               : Points();
}

void DeformTool::selectPoints(Points points) {
    selected_ = std::move(points);
    selectedOn_ = PartPlace{workspace().tabs().rig()->id, meshedPart()->id};
    pointsWhenSelected_ = meshedPart()->mesh->points;
}

std::vector<double> DeformTool::sharesOfMove(const CanvasMesh& mesh) const {
    const double radius = workspace().rigEditing().view().meshBrush.softRadius * pixel_;
    std::vector<double> shares(mesh.points().size());
    for (const std::size_t selected : selectedPoints()) {
        shares[selected] = 1;
        for (std::size_t point = 0; radius > 0 && point < shares.size(); ++point) {
            const double near =
                std::max(0.0, 1 - distance(mesh.points()[point], mesh.points()[selected]) / radius);
            shares[point] = std::max(shares[point], near * near * (3 - 2 * near));
        }
    }
    return shares;
}

std::function<Edit(Vec2)> DeformTool::mover() const {
    const CanvasSkeleton skeleton(workspace());
    const Part& part = *meshedPart();
    return [&workspace = workspace(), rig = skeleton.rig(), pose = skeleton.pose(), part,
            offsets = editedOffsets(workspace(), part.id),
            shares = sharesOfMove(CanvasMesh(skeleton, part))](Vec2 move) {
        std::vector<Vec2> moves;
        for (const double share : shares)
            moves.push_back(move * share);
        return editOfOffsets(workspace, part.id, withPointsMoved(rig, pose, part, offsets, moves));
    };
}

void DeformTool::press(const Pointer& pointer) {
    workspace().rigEditing().pause();
    RigOperations(workspace()).selectKeys({});
    pixel_ = pointer.pixel;
    if (!meshedPart()) {
        clickPart(pointer);
        return;
    }
    const CanvasMesh mesh(CanvasSkeleton(workspace()), *meshedPart());
    const std::optional<std::size_t> point = mesh.pointAt(pointer);
    const bool extends = pointer.control() || pointer.shift();
    Points points = extends || (point && selectedPoints().contains(*point)) ? selectedPoints() : Points();
    if (!point) {
        selectPoints(points);
        band_ = Box{pointer.at, pointer.at};
        startDragFrom(pointer, tr("Select points"), [this, mesh, points, start = pointer.at](const Pointer& now) {
            band_ = Box::between(start, now.at);
            selected_ = points;
            for (std::size_t index = 0; index < mesh.points().size(); ++index)
                if (band_->contains(mesh.points()[index]))
                    selected_.insert(index);
        });
        return;
    }
    if (!points.insert(*point).second && extends)
        points.erase(*point);
    selectPoints(points);
    workspace().select(selectedOn_);
    if (points.contains(*point) && requireEditable(workspace(), *meshedPart()))
        startDragFrom(pointer, tr("Deform mesh"), [this, moved = mover(), start = pointer.at](const Pointer& now) {
            gesture().update(moved(roundedTo(now.at - start, 2)));
        });
}

void DeformTool::release(const Pointer& pointer) {
    Tool::release(pointer);
    const std::optional<Box> band = std::exchange(band_, std::nullopt);
    if (!band || !meshedPart())
        return;
    if (band->size() != Vec2{} ||
        encloses(CanvasMesh(CanvasSkeleton(workspace()), *meshedPart()).outline(), pointer.at))
        workspace().select(selectedOn_);
    else
        clickPart(pointer);
}

void DeformTool::clickPart(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const std::optional<std::size_t> hit = skeleton.partAt(pointer);
    if (!hit)
        return;
    const Part& part = skeleton.rig().parts[*hit];
    const Part* selected = workspace().selection().inRig<Part>();
    if (!isImage(part))
        workspace().notices().show(tr("Only image parts can have a mesh. Click an image."));
    else if (!selected || selected->id != part.id)
        workspace().select(PartPlace{skeleton.rig().id, part.id});
    else if (!part.mesh)
        makeMesh(workspace(), defaultMeshPoints);
}

void DeformTool::resetPoints(const Points& points) {
    if (!requireEditable(workspace(), *meshedPart()))
        return;
    workspace().rigEditing().pause();
    const PartId part = meshedPart()->id;
    MeshOffsets offsets = editedOffsets(workspace(), part);
    for (const std::size_t point : points)
        if (point < offsets.size())
            offsets[point] = {};
    workspace().document().apply(tr("Reset mesh points"), editOfOffsets(workspace(), part, tidyOffsets(offsets)));
}

void DeformTool::rightClick(const Pointer& pointer) {
    if (const std::optional<std::size_t> point =
            meshedPart() ? CanvasMesh(CanvasSkeleton(workspace()), *meshedPart()).pointAt(pointer) : std::nullopt)
        resetPoints(selectedPoints().contains(*point) ? selectedPoints() : Points{*point});
}

bool DeformTool::cancel() {
    band_.reset();
    if (Tool::cancel())
        return true;
    const bool hadPoints = !selectedPoints().empty();
    selected_.clear();
    return hadPoints;
}

bool DeformTool::handlesKey(const QKeyEvent& key) const {
    if (!meshedPart() || isDragging())
        return false;
    // While keys are selected in the Timeline, Delete belongs to them.
    const bool resets = key.matches(QKeySequence::Delete) && workspace().rigEditing().selectedKeys().empty();
    return key.matches(QKeySequence::SelectAll) || key.key() == Qt::Key_BracketLeft ||
           key.key() == Qt::Key_BracketRight ||
           (!selectedPoints().empty() && (resets || arrowDirection(key) != Vec2{}));
}

void DeformTool::pressKey(const QKeyEvent& key) {
    if (key.matches(QKeySequence::SelectAll)) {
        Points all;
        while (all.size() < meshedPart()->mesh->points.size())
            all.insert(all.size());
        selectPoints(all);
    } else if (key.matches(QKeySequence::Delete)) {
        resetPoints(selectedPoints());
    } else if (arrowDirection(key) == Vec2{}) {
        workspace().rigEditing().changeView([&](RigView& view) {
            double& radius = view.meshBrush.softRadius;
            radius =
                std::clamp(radius + (key.key() == Qt::Key_BracketLeft ? -20 : 20), 0.0, MeshBrush::largestRadius);
        });
    } else if (requireEditable(workspace(), *meshedPart())) {
        workspace().rigEditing().pause();
        const double step = key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        workspace().document().apply(tr("Deform mesh"), mover()(arrowDirection(key) * step));
    }
}

void DeformTool::paintOverlay(Overlay& overlay) {
    pixel_ = 1 / overlay.view().scale;
    if (!meshedPart() || workspace().rigEditing().view().playing)
        return;
    const CanvasMesh mesh(CanvasSkeleton(workspace()), *meshedPart());
    mesh.paintEdges(overlay);
    const std::vector<double> shares = sharesOfMove(mesh);
    const std::size_t none = mesh.points().size();
    const std::size_t hovered = pointer() && !band_ ? mesh.pointAt(*pointer()).value_or(none) : none;
    for (std::size_t point = 0; point < shares.size(); ++point) {
        overlay.handle(mesh.points()[point], Overlay::Handle::Small, point == hovered);
        if (shares[point] == 0)
            continue;
        overlay.dot(mesh.points()[point], 3.5 + 2.5 * shares[point], Qt::black);
        overlay.dot(mesh.points()[point], 2 + 2.5 * shares[point], theme().warning);
    }
    if (const double radius = workspace().rigEditing().view().meshBrush.softRadius; hovered != none && radius > 0)
        overlay.shape({{mesh.points()[hovered]}, radius * pixel_}, theme().warning, Qt::transparent, 1);
    if (band_)
        overlay.shape(ConvexShape::box(*band_), theme().accent, withAlpha(theme().accent, 30), 1);
}

QString DeformTool::hint() const {
    if (!meshedPart()) {
        const Part* selected = workspace().selection().inRig<Part>();
        return selected && isImage(*selected)
                   ? tr("“%1” has no mesh yet. Click it to create one.").arg(toQt(selected->id))
                   : tr("Click the image that you want to deform");
    }
    return (workspace().tabs().clip() ? tr("Drag points to key them")
                                      : tr("Drag points to bend the mesh at rest")) +
           tr(" · drag a box or Ctrl-click to select several · right-click resets · [ ] soft radius");
}

} // namespace diorama
