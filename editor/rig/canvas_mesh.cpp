#include "editor/rig/canvas_mesh.h"

#include "model/edit/rigs/rigs.h"
#include "model/geometry/part_regions.h"
#include "model/rig/skinning.h"
#include "render/qt_types.h"

namespace diorama {

CanvasMesh::CanvasMesh(const CanvasSkeleton& skeleton, const Part& part)
    : mesh_(*part.mesh), points_(skinnedPoints(skeleton.rig(), restPose(skeleton.rig()), skeleton.pose(), part)) {}

std::span<const Vec2> CanvasMesh::outline() const {
    return {points_.data(), std::min(points_.size(), static_cast<std::size_t>(mesh_.outline))};
}

std::optional<std::size_t> CanvasMesh::pointAt(const Pointer& pointer) const {
    const auto nearest =
        std::ranges::min_element(points_, {}, [&](Vec2 point) { return distance(point, pointer.at); });
    return nearest != points_.end() && pointer.isNear(*nearest)
               ? std::optional(static_cast<std::size_t>(nearest - points_.begin()))
               : std::nullopt;
}

void CanvasMesh::paintEdges(Overlay& overlay) const {
    for (const auto& [a, b, c] : trianglesOf(mesh_))
        overlay.polygon(std::array{points_[a], points_[b], points_[c]}, QColor(255, 255, 255, 120),
                        QColor(0, 0, 0, 50), 1);
    overlay.polygon(outline(), theme().accent);
}

void paintMaskEdge(Overlay& overlay, const CanvasSkeleton& skeleton, const Part& part) {
    const Rig& rig = skeleton.rig();
    const std::optional<std::size_t> mask = part.mask.empty() ? std::nullopt : rig.parts.indexOf(part.mask);
    if (!mask)
        return;
    if (isMeshed(rig.parts[*mask]))
        overlay.polygon(CanvasMesh(skeleton, rig.parts[*mask]).outline(), theme().text, Qt::transparent, 1);
    else
        for (const std::vector<Vec2>& piece : regionOfPart(rig, skeleton.pose(), *mask))
            overlay.polygon(piece, theme().text, Qt::transparent, 1);
}

bool requireEditable(Workspace& workspace, const Part& part) {
    const bool mayChange = isEditable(*workspace.tabs().rig(), part);
    if (!mayChange)
        workspace.notices().show(
            Tool::tr("“%1” or its bone is hidden or locked. Show and unlock it first.").arg(toQt(part.id)));
    return mayChange;
}

} // namespace diorama
