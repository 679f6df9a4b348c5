#include "editor/rig/mesh_tools.h"

#include "editor/document/mesh_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/rig/part_import.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/deform.h"
#include "model/edit/rigs/meshes.h"
#include "model/edit/rigs/weights.h"
#include "model/geometry/polygon.h"
#include "model/rig/skinning.h"
#include "render/qt_types.h"

#include <QKeyEvent>

namespace diorama {

namespace {

/// Returns the index at which a new point would be inserted into the outline, or nothing if the pointer is not on
/// an edge.
std::optional<std::size_t> meshEdgeAt(std::span<const Vec2> outline, const Pointer& pointer) {
    for (std::size_t index = 0; index < outline.size(); ++index)
        if (pointer.isNear(nearestOnSegment(pointer.at, outline[index], outline[(index + 1) % outline.size()])))
            return index + 1;
    return std::nullopt;
}

QColor weightColor(double weight, int alpha) {
    return withAlpha(QColor::fromHsvF(static_cast<float>(0.66 * (1 - std::clamp(weight, 0.0, 1.0))), 0.85F, 1),
                     alpha);
}

} // namespace

const Part* MeshTool::meshedPart() const {
    const Part* part = workspace().selection().inRig<Part>();
    return part && isMeshed(*part) ? part : nullptr;
}

bool MeshTool::dragPoint(const CanvasSkeleton& skeleton, const Part& part, const Pointer& start) {
    const CanvasMesh shown(skeleton, part);
    const std::optional<std::size_t> existing = shown.pointAt(start);
    const std::optional<std::size_t> edge = existing ? std::nullopt : meshEdgeAt(shown.outline(), start);
    if (!existing && !edge && !encloses(shown.outline(), start.at))
        return false;
    if (!requireEditable(workspace(), part))
        return true;
    const std::size_t point = existing.value_or(edge.value_or(shown.points().size()));
    Mesh mesh = *part.mesh;
    if (!existing) {
        // The mesh may be bent, so the place on the image is found through its triangles.
        const Vec2 at = edge ? nearestOnSegment(start.at, shown.outline()[point - 1],
                                                shown.outline()[point % shown.outline().size()])
                             : start.at;
        if (!insertMeshPoint(mesh, part.size, point, interpolatedInMesh(mesh, shown.points(), at, mesh.points),
                             edge.has_value()))
            return false;
    }
    const auto show = [this, id = part.id,
                       inserted = existing ? std::nullopt : std::optional(mesh)](const Mesh& moved) {
        gesture().update(RigOperations(workspace()).editOfRig([&](Rig& rig) {
            if (inserted)
                replaceMesh(rig, id, *inserted);
            rig.parts.edit(id)->mesh->points = moved.points;
            rig.parts.edit(id)->mesh->triangles = moved.triangles;
        }));
    };
    startDragFrom(
        start, tr("Edit mesh"),
        [=, size = part.size, from = mesh.points[point],
         frame = undeformedMeshFrame(skeleton.rig(), skeleton.pose(), part)](const Pointer& now) mutable {
            if (moveMeshPoint(mesh, size, point, from + frame.unmapDirection(now.at - start.at)))
                show(mesh);
        });
    show(mesh);
    return true;
}

void MeshTool::press(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    const Rig& rig = skeleton.rig();
    if (meshedPart() && dragPoint(skeleton, Part(*meshedPart()), pointer))
        return;
    const std::optional<std::size_t> hit = skeleton.partAt(pointer);
    if (!hit || !isImage(rig.parts[*hit])) {
        workspace().notices().show(tr("Only image parts can have a mesh. Click an image."));
        return;
    }
    workspace().select(PartPlace{rig.id, rig.parts[*hit].id});
    if (!meshedPart())
        makeMesh(workspace(), defaultMeshPoints);
}

void MeshTool::rightClick(const Pointer& pointer) {
    const std::optional<std::size_t> point =
        meshedPart() ? CanvasMesh(CanvasSkeleton(workspace()), *meshedPart()).pointAt(pointer) : std::nullopt;
    if (!point || !requireEditable(workspace(), *meshedPart()))
        return;
    Part part = *meshedPart();
    if (removeMeshPoint(*part.mesh, part.size, *point))
        RigOperations(workspace()).change(tr("Edit mesh"), [&](Rig& rig) {
            replaceMesh(rig, part.id, *part.mesh);
        });
    else
        workspace().notices().show(
            tr("This point cannot be removed, because the outline must enclose all other points."));
}

void MeshTool::paintOverlay(Overlay& overlay) {
    if (!meshedPart())
        return;
    const CanvasMesh mesh(CanvasSkeleton(workspace()), *meshedPart());
    mesh.paintEdges(overlay);
    const std::optional<std::size_t> hovered = pointer() ? mesh.pointAt(*pointer()) : std::nullopt;
    for (std::size_t point = 0; point < mesh.points().size(); ++point)
        overlay.handle(mesh.points()[point], Overlay::Handle::Small, point == hovered);
}

QString MeshTool::hint() const {
    return meshedPart() ? tr("Drag a point to move it · click on or inside the outline to add a point · "
                             "right-click removes a point")
                        : tr("Click an image to give it a mesh, so that it bends with the bones inside it");
}

const Part* WeightTool::meshedPart() const {
    return lastMeshedPart(workspace());
}

const Bone* WeightTool::paintedBone() const {
    const Bone* selected = workspace().selection().inRig<Bone>();
    return selected || !meshedPart() ? selected : workspace().tabs().rig()->bones.find(meshedPart()->bone);
}

void WeightTool::press(const Pointer& pointer) {
    if (!meshedPart() || !paintedBone()) {
        workspace().notices().show(hint());
        return;
    }
    if (!requireEditable(workspace(), *meshedPart()))
        return;
    // The brush uses the points' positions from the start of the stroke, because changing a weight moves the point
    // away from the brush.
    const std::vector<Vec2> points = CanvasMesh(CanvasSkeleton(workspace()), *meshedPart()).points();
    const auto dab = [this, points, part = meshedPart()->id, bone = paintedBone()->id](const Pointer& at) {
        const WeightMode mode = at.control() ? WeightMode::Smooth
                                : at.shift() ? WeightMode::Subtract
                                             : brush().mode;
        const double strength = mode == WeightMode::Subtract ? -brush().strength : brush().strength;
        std::vector<double> amounts;
        for (const Vec2 point : points)
            amounts.push_back(
                strength * std::max(0.0, 1 - std::pow(distance(point, at.at) / (brush().radius * at.pixel), 2)));
        gesture().extend(RigOperations(workspace()).editOfRig([&](Rig& rig) {
            if (mode == WeightMode::Smooth)
                smoothWeights(rig, part, amounts);
            else
                brushWeights(rig, part, bone, amounts);
        }));
    };
    startDrag(tr("Paint weights"), [this, dab, last = pointer.at](const Pointer& now) mutable {
        const double spacing = brush().radius * now.pixel / 4;
        for (Pointer step = now; distance(last, now.at) >= spacing; dab(step))
            step.at = last = last + withLength(now.at - last, spacing);
    });
    dab(pointer);
}

void WeightTool::rightClick(const Pointer& pointer) {
    const CanvasSkeleton skeleton(workspace());
    if (const std::optional<std::size_t> part = skeleton.partAt(pointer);
        part && isMeshed(skeleton.rig().parts[*part]))
        workspace().select(PartPlace{skeleton.rig().id, skeleton.rig().parts[*part].id});
    if (const std::optional<std::size_t> bone = skeleton.nearestBone(pointer.at))
        workspace().select(BonePlace{skeleton.rig().id, skeleton.rig().bones[*bone].id});
}

bool WeightTool::handlesKey(const QKeyEvent& key) const {
    return key.key() == Qt::Key_BracketLeft || key.key() == Qt::Key_BracketRight;
}

void WeightTool::pressKey(const QKeyEvent& key) {
    workspace().rigEditing().changeView([&](RigView& view) {
        double& radius = view.meshBrush.radius;
        radius = std::clamp(std::round(radius * (key.key() == Qt::Key_BracketLeft ? 0.8 : 1.25)),
                            MeshBrush::smallestRadius, MeshBrush::largestRadius);
    });
}

void WeightTool::paintOverlay(Overlay& overlay) {
    if (!meshedPart() || !paintedBone())
        return;
    const Mesh& mesh = *meshedPart()->mesh;
    const CanvasSkeleton skeleton(workspace());
    const CanvasMesh shown(skeleton, *meshedPart());
    const std::vector<Vec2>& points = shown.points();
    const auto weightAt = [&](std::size_t point) { return weightOf(mesh, paintedBone()->id, point); };
    for (const auto& [a, b, c] : trianglesOf(mesh))
        overlay.polygon(std::array{points[a], points[b], points[c]}, QColor(0, 0, 0, 50),
                        weightColor((weightAt(a) + weightAt(b) + weightAt(c)) / 3, 150), 1);
    skeleton.highlight(overlay, *skeleton.rig().bones.indexOf(paintedBone()->id));
    for (std::size_t point = 0; point < points.size(); ++point) {
        overlay.dot(points[point], 4, Qt::black);
        overlay.dot(points[point], 3, weightColor(weightAt(point), 255));
    }
    if (!pointer())
        return;
    overlay.shape({{pointer()->at}, brush().radius * pointer()->pixel}, theme().text, Qt::transparent, 1);
    if (const std::optional<std::size_t> point = shown.pointAt(*pointer()))
        overlay.tag(points[*point], tr("%1%").arg(std::round(100 * weightAt(*point))), theme().panel);
}

QString WeightTool::hint() const {
    if (!meshedPart())
        return tr("There is no mesh yet. Press E and click an image.");
    if (!paintedBone())
        return tr("Right-click a bone to paint its weights");
    return tr("Paint weights for “%1” (red is full, blue is none) · Shift subtracts · Ctrl smooths · right-click "
              "picks a bone · "
              "[ ] brush size")
        .arg(toQt(paintedBone()->id));
}

} // namespace diorama
